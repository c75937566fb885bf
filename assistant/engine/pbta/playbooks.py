"""Creating a character from a playbook, and adding or removing playbook moves."""

from collections.abc import Mapping
from typing import Annotated

from assistant.engine.actions.roster import add_character
from assistant.engine.arguments import create_pack_id_validator
from assistant.engine.commands import Access, ActionRegistry
from assistant.engine.errors import CommandRejectedError
from assistant.engine.formatting import format_list, format_number, format_signed
from assistant.engine.pbta import hooks
from assistant.engine.pbta.context import create_event_context, get_pbta_rules
from assistant.engine.pbta.pack_schema import LEARNED, PbtaPack, Playbook
from assistant.engine.pbta.sheet import PbtaContext, PbtaSheet
from assistant.engine.questions import Question, build_entry_options
from assistant.engine.sheet import NPC
from assistant.engine.state import Json

ACTIONS = ActionRegistry()

PlaybookId = Annotated[str, create_pack_id_validator("playbooks", "playbook")]


def apply_playbook_defaults(
    pack: PbtaPack, character_data: Mapping[str, Json], sheet: dict[str, Json]
) -> dict[str, Json]:
    """Fill `sheet` from its playbook and moves. Values in `character_data` are final."""
    playbook_rule = Playbook(name="")
    if "playbook" in sheet:
        playbook_rule = pack.playbooks[sheet["playbook"]]
    sheet["moves"] = list(
        dict.fromkeys(sheet["moves"] if "moves" in character_data else playbook_rule.starts_with)
    )
    grants = [pack.moves[move].grants for move in sheet["moves"]]
    for stat in pack.stats.keys() - character_data.get("stats", {}).keys():
        sheet["stats"][stat] = min(playbook_rule.stats.get(stat, 0), pack.limits.stat)
        for move, grant in zip(sheet["moves"], grants, strict=True):
            amount = grant.stats.get(stat, 0)
            if excess := pack.limits.compute_excess(sheet["stats"][stat], amount):
                sheet.setdefault("over_cap", {}).setdefault(move, {})[stat] = excess
            sheet["stats"][stat] += amount - excess
    for track in pack.tracks.keys() - character_data.get("tracks", {}).keys():
        sheet["tracks"][track]["size"] += sum(grant.tracks.get(track, 0) for grant in grants)
        if pack.tracks[track].only == NPC:
            del sheet["tracks"][track]
    return sheet


def add_move(sheet: PbtaSheet, move: str) -> None:
    """Add `move` and its grants to `sheet`. The caller enforces any limit on the move count."""
    move_context, learned_moves = create_event_context(sheet), sheet.moves
    if move in learned_moves:
        raise CommandRejectedError(f"{sheet.name} already has {sheet.pack.moves[move].name}.")
    sheet.moves = [*learned_moves, move]
    move_context.game.apply_grants(sheet, move, is_gained=True)
    for bound_hook in hooks.find_matching_hooks(move_context, LEARNED):
        if bound_hook.source == move:
            hooks.offer_hook(move_context, bound_hook)


def remove_move(sheet: PbtaSheet, move: str) -> None:
    """Remove `move` from `sheet`, and revert its grants."""
    learned_moves = sheet.moves
    if move not in learned_moves:
        raise CommandRejectedError(f"{sheet.name} does not have {sheet.pack.moves[move].name}.")
    sheet.moves = [other for other in learned_moves if other != move]
    get_pbta_rules(sheet).apply_grants(sheet, move, is_gained=False)


def _get_playbook_move_name(context: PbtaContext, move: str) -> str:
    if not any(move in playbook.moves for playbook in context.pack.playbooks.values()):
        raise CommandRejectedError(f"{context.game.get_trigger_name(move)} is not a playbook move.")
    return context.pack.moves[move].name


@ACTIONS.register("learn_move", access=Access.PLAYER)
def learn_move(context: PbtaContext, move: str) -> None:
    """Give the actor the playbook move `move`."""
    context.emit_speech(f"{context.actor.name} has {_get_playbook_move_name(context, move)}")
    add_move(context.actor, move)


@ACTIONS.register("forget_move", access=Access.PLAYER)
def forget_move(context: PbtaContext, move: str) -> None:
    """Remove the playbook move `move` from the actor."""
    context.emit_speech(f"{context.actor.name} gives up {_get_playbook_move_name(context, move)}")
    remove_move(context.actor, move)


@ACTIONS.register("create_character", access=Access.PLAYER)
def create_character(context: PbtaContext, name: str, playbook: PlaybookId) -> None:
    """Create `name` from `playbook`. The sheet is playable before any question is answered."""
    playbook_rule = context.pack.playbooks[playbook]
    sheet = add_character(
        context, context.game.build_sheet_data({"name": name, "playbook": playbook})
    )
    context.actor_id = sheet.id
    context.emit_speech(f"{name} the {playbook_rule.name}")
    if context.pack.limits.starting_bonus:
        _ask_starting_bonus(sheet)
    if playbook_rule.picks:
        _ask_starting_moves(sheet, playbook_rule)
    context.emit_speech(f"{name} is ready")


def _ask_starting_bonus(sheet: PbtaSheet) -> None:
    context = sheet.context
    bonus, cap = context.pack.limits.starting_bonus, context.pack.limits.starting_stat
    disabled_reasons = {
        key: f"{stat.name} is already at the starting cap."
        for key, stat in context.pack.stats.items()
        if sheet.get_stat(key) + bonus > cap
    }
    options = build_entry_options(context.pack.stats, disabled_reasons)
    stat = context.ask_choice("stat", f"Which stat gets {format_signed(bonus)}?", options, sheet)
    value = sheet.get_stat(stat) + bonus
    sheet.stats.set(
        stat, value, message=f"{context.pack.get_stat_name(stat)} {format_signed(value)}"
    )


def _ask_starting_moves(sheet: PbtaSheet, playbook_rule: Playbook) -> None:
    context, moves = sheet.context, sheet.pack.moves
    learned_moves = sheet.moves
    options = tuple(
        build_entry_options(
            {key: moves[key] for key in playbook_rule.moves if key not in learned_moves}
        )
    )
    count = min(playbook_rule.picks, len(options))
    text = f"Which {format_number(count)} moves?" if count > 1 else "Which move?"
    question = Question(
        key="moves",
        text=text,
        respondent_id=sheet.id,
        options=options,
        minimum=count,
        maximum=count,
    )
    selected_ids = context.ask_question(question) if count else []
    context.emit_speech(format_list(moves[key].name for key in selected_ids))
    for move in selected_ids:
        add_move(sheet, move)
