"""Spending advances within the pack's limits."""

from collections.abc import Sequence

from assistant.engine.actions.sheet_updates import validate_amount
from assistant.engine.commands import Access, ActionRegistry
from assistant.engine.errors import CommandRejectedError
from assistant.engine.formatting import format_number, format_quantity, format_signed
from assistant.engine.questions import Option, build_entry_options
from assistant.games.root.characters import connections, drives, traits
from assistant.games.root.characters.traits import BOX, FEAT, MOVE, SKILL, STAT, Trait
from assistant.games.root.prompts import ask_options, require_vagabond
from assistant.games.root.sheet import RootContext, RootSheet
from assistant.games.root.sheet_schema import Connection

ACTIONS = ActionRegistry()

CONNECTION = "connections"
PAIRED_KIND_NOUNS = {FEAT: "feat", SKILL: "weapon skill", CONNECTION: "connection"}
"""The kinds of which one advance buys two. The second may be chosen later."""
TRAIT_KIND_NOUNS = {
    STAT: "stat",
    MOVE: "move",
    SKILL: "weapon skill",
    FEAT: "feat",
    BOX: "harm box",
}


def _get_count_and_limit(sheet: RootSheet, kind: str) -> tuple[int, int]:
    count = len(
        connections.get_connections(sheet)
        if kind == CONNECTION
        else traits.get_learned_ids(sheet, kind)
    )
    return count, getattr(sheet.pack.advancement, kind)


def _get_count_limit_error(sheet: RootSheet, kind: str) -> str:
    count, limit = _get_count_and_limit(sheet, kind)
    return (
        f"{sheet.name} has {format_quantity(count, PAIRED_KIND_NOUNS[kind])}, the limit."
        if count >= limit
        else ""
    )


def _get_limit_error(sheet: RootSheet, trait: Trait) -> str:
    """Return the reason why a limit forbids advancing `trait`, or "" if none does."""
    pack, name = sheet.pack, traits.get_trait_name(sheet.pack, trait)
    limits = pack.advancement
    if trait.kind == STAT:
        reason = f"An advance cannot take {name} past {format_signed(limits.stat)}."
        return reason if sheet.get_stat(trait.id) >= limits.stat else ""
    if trait.kind == BOX:
        known_moves = sheet.moves
        granted_boxes = sum(pack.moves[move].grants.tracks.get(trait.id, 0) for move in known_moves)
        if limits.boxes is None or sheet.get_track(trait.id).size - granted_boxes < limits.boxes:
            return ""
        return f"Advances cannot take a track past {format_number(limits.boxes)} boxes."
    if trait.kind != MOVE:
        return _get_count_limit_error(sheet, trait.kind)
    playbook_moves = traits.get_playbook(sheet).moves
    is_own = trait.id in playbook_moves
    count = sum((move in playbook_moves) == is_own for move in sheet.moves)
    source_text = "their own playbook" if is_own else "other playbooks"
    reason = f"{sheet.name} has {format_quantity(count, 'move')} from {source_text}, the limit."
    return reason if count >= (limits.own_moves if is_own else limits.other_moves) else ""


def get_advance_error(sheet: RootSheet, kind: str) -> str:
    """Return the reason why `sheet` can buy nothing of `kind`, or "" if it may."""
    if not (sheet.advances or sheet.flag_durations[f"second:{kind}"]):
        return f"{sheet.name} has no advance to spend."
    return _get_count_limit_error(sheet, kind) if kind in PAIRED_KIND_NOUNS else ""


def _charge_advance(sheet: RootSheet, kind: str) -> None:
    """Spend an advance on `kind`, unless the second pick of an earlier advance covers it."""
    second_pick_flag = f"second:{kind}"
    if sheet.flag_durations[second_pick_flag]:
        sheet.flag_durations[second_pick_flag] = None
        return
    sheet.context.check_precondition(sheet.advances, f"{sheet.name} has no advance left for that.")
    drives.add_advances(sheet, -1)
    if kind in PAIRED_KIND_NOUNS:
        sheet.flag_durations[second_pick_flag] = "always"


def _buy_trait(sheet: RootSheet, trait: Trait) -> None:
    context, name = sheet.context, traits.get_trait_name(sheet.pack, trait)
    if trait.kind not in TRAIT_KIND_NOUNS:
        raise CommandRejectedError(f"An advance cannot buy {name}.")
    if traits.has_trait(sheet, trait):
        raise CommandRejectedError(f"{sheet.name} already has {name}.")
    reason = _get_limit_error(sheet, trait)
    context.check_precondition(not reason, reason)
    _charge_advance(sheet, trait.kind)
    if trait.kind == STAT:
        value = sheet.get_stat(trait.id) + 1
        sheet.stats.set(
            trait.id, value, message=f"{sheet.name}'s {name} is now {format_signed(value)}"
        )
    elif trait.kind == BOX:
        sheet.get_track(trait.id).resize(sheet.get_track(trait.id).size + 1)
    else:
        traits.add_trait(sheet, trait)


def buy_traits(sheet: RootSheet, requested: Sequence[Trait]) -> None:
    """Spend the advances of `sheet` on the `requested` traits."""
    if named_traits := [trait for trait in requested if trait.kind not in (STAT, BOX)]:
        sheet.context.emit_speech(
            f"{sheet.name} takes {traits.format_trait_names(sheet.pack, named_traits)}"
        )
    for trait in requested:
        _buy_trait(sheet, trait)
    _emit_remaining_advances(sheet, [trait.kind for trait in requested])


def _emit_remaining_advances(sheet: RootSheet, kinds: Sequence[str]) -> None:
    for kind in (kind for kind in PAIRED_KIND_NOUNS if kind in kinds):
        if _get_count_limit_error(sheet, kind):
            count, _ = _get_count_and_limit(sheet, kind)
            sheet.context.emit_speech(
                f"That's {format_quantity(count, PAIRED_KIND_NOUNS[kind])}, the limit"
            )
            sheet.flag_durations[f"second:{kind}"] = None
        elif sheet.flag_durations[f"second:{kind}"]:
            sheet.context.emit_speech(f"A second {PAIRED_KIND_NOUNS[kind]} comes with it")
    if sheet.advances:
        sheet.context.emit_speech(f"{format_quantity(sheet.advances, 'advance')} left")


def buy_connection(sheet: RootSheet, connection: Connection) -> None:
    """Spend an advance of `sheet` on `connection`."""
    reason = _get_count_limit_error(sheet, CONNECTION)
    sheet.context.check_precondition(not reason, reason)
    _charge_advance(sheet, CONNECTION)
    connections.add_connection(sheet, connection, is_during_play=True)
    _emit_remaining_advances(sheet, [CONNECTION])


def _build_trait_options(sheet: RootSheet, kind: str) -> list[Option]:
    """Return an option for each trait of `kind` that `sheet` lacks, its playbook's moves first."""
    playbook_moves = traits.get_playbook(sheet).moves
    entries = traits.get_entries(sheet.pack, kind)
    missing = [key for key in entries if not traits.has_trait(sheet, Trait(kind, key))]
    available = {
        key: entries[key] for key in sorted(missing, key=lambda key: key not in playbook_moves)
    }
    return build_entry_options(
        available, {key: _get_limit_error(sheet, Trait(kind, key)) for key in available}
    )


@ACTIONS.register("advance", access=Access.PLAYER)
def spend_advance(
    context: RootContext, wanted: Sequence[str] = (), kind: str | None = None
) -> None:
    """Spend advances on the traits in `wanted`, or ask what to buy, starting from `kind`."""
    sheet = require_vagabond(context.actor)
    if wanted:
        buy_traits(sheet, traits.parse_traits(wanted))
        return
    context.check_precondition(sheet.advances, f"{sheet.name} has no advance to spend.")
    if kind is None:
        has_feats = bool(context.pack.advancement.feats)
        kind_options = [
            Option(id=key, label=label.capitalize())
            for key, label in TRAIT_KIND_NOUNS.items()
            if has_feats or key != FEAT
        ]
        kind_options.append(Option(id=CONNECTION, label="Connection"))
        text = f"{sheet.name}: a stat, move, skills, {'feats, ' * has_feats}box or connections?"
        kind = context.ask_choice("advance", text, kind_options, sheet, is_transient=True)
    if kind == CONNECTION:
        connection_kind = context.ask_choice(
            "kind",
            "Which kind?",
            build_entry_options(context.pack.connections),
            sheet,
            is_transient=True,
        )
        other = connections.ask_target(
            sheet, connection_kind, connections.get_other_vagabonds(sheet), is_transient=True
        )
        buy_connection(sheet, Connection(kind=connection_kind, to=other.id))
        return
    maximum = 2 if kind in PAIRED_KIND_NOUNS else 1
    text = (
        f"Which {TRAIT_KIND_NOUNS[kind]}s, up to two?"
        if maximum > 1
        else f"Which {TRAIT_KIND_NOUNS[kind]}?"
    )
    selected = ask_options(
        sheet, kind, text, _build_trait_options(sheet, kind), 1, maximum, is_transient=True
    )
    buy_traits(sheet, [Trait(kind, key) for key in selected])


def _emit_unspent_advances(sheet: RootSheet) -> None:
    count_text = format_quantity(sheet.advances, "advance") if sheet.advances else "no advances"
    sheet.context.emit_speech(f"{sheet.name} has {count_text}")


@ACTIONS.register("grant_advances", access=Access.PLAYER, tally="advance")
def grant_advances(context: RootContext, amount: int = 1, sign: int = 1) -> None:
    """Add `amount` advances to each actor, or remove them if `sign` is -1."""
    validate_amount(amount)
    for sheet in map(require_vagabond, context.actors):
        drives.add_advances(sheet, sign * amount)
        _emit_unspent_advances(sheet)


@ACTIONS.register("set_advances", access=Access.PLAYER, quantity_parameter="value", tally="advance")
def set_advances(context: RootContext, value: int) -> None:
    """Set each actor's unspent advances to `value`."""
    for sheet in map(require_vagabond, context.actors):
        sheet.advances = value
        _emit_unspent_advances(sheet)
