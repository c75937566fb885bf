"""Armour: converts injury into wear, one box for one, at the wearer's choice."""

from assistant.engine.actions.sheet_updates import validate_amount
from assistant.engine.commands import Access, ActionRegistry
from assistant.engine.errors import CommandRejectedError
from assistant.engine.formatting import format_number
from assistant.engine.pbta import harm, hooks
from assistant.engine.pbta.context import HarmInstance, create_event_context
from assistant.engine.questions import ALWAYS, SOAK_QUESTION_KEY
from assistant.games.root import gear
from assistant.games.root.pack_schema import SOAKING, RootHook
from assistant.games.root.sheet import RootContext, RootSheet
from assistant.games.root.sheet_schema import Item

ACTIONS = ActionRegistry()

EXTRA_WEAR = "extra-wear"
_SOLE_ARMOUR_LABEL = "Armour"
_SOAK_ANSWER_WORDS = ("armour", "armor", "soak", "soaks", "wear", "decay")


def get_worn_armour(sheet: RootSheet) -> dict[str, Item]:
    """Return the armour that `sheet` has in use, by item key.

    Temporary items sort first, because using them costs nothing permanent.
    """
    armour_items = [
        (item_key, item)
        for item_key, item in gear.get_items(sheet).items()
        if item.kind == "armour"
    ]
    return {
        item_key: item
        for item_key, item in sorted(armour_items, key=lambda pair: not pair[1].lasts)
        if item.in_use
    }


def can_absorb_harm(victim: RootSheet, harm_instance: HarmInstance) -> bool:
    """Return True if `victim` has armour that applies to `harm_instance`."""
    rules = victim.pack.fighting
    if harm_instance.ignores_armour or harm_instance.track != rules.armour_stops:
        return False
    return bool(
        get_worn_armour(victim) if victim.is_pc else victim.get_track(rules.wear_track).free_count
    )


def absorb_harm(victim: RootSheet, harm_instance: HarmInstance) -> int:
    """Offer to soak `harm_instance` with the armour of `victim`; return the amount soaked."""
    context = victim.context
    if not can_absorb_harm(victim, harm_instance):
        if harm_instance.should_soak:
            emit = context.emit_speech if victim.is_pc else context.emit_gm_text
            emit(f"{victim.name} has no armour for that")
        return 0
    # Harm reported outside a move prompts for armour only if it would overflow the track.
    is_fatal = (
        victim.is_pc and harm_instance.amount > victim.get_track(harm_instance.track).free_count
    )
    if not (
        harm_instance.source_move
        or harm_instance.should_soak
        or is_fatal
        or context.get_default_answer(SOAK_QUESTION_KEY, victim) == ALWAYS
    ):
        return 0
    if not victim.is_pc:
        return _soak_for_npc(victim, harm_instance)
    remaining, worn_armour = harm_instance.amount, get_worn_armour(victim)
    for key, item in worn_armour.items():
        if remaining:
            remaining -= _soak_for_vagabond(
                victim,
                harm_instance,
                remaining,
                key,
                item.name if len(worn_armour) > 1 else _SOLE_ARMOUR_LABEL,
            )
    return harm_instance.amount - remaining


def _get_extra_wear(victim: RootSheet, harm_instance: HarmInstance) -> int:
    source = harm_instance.source_move
    return source.adjustments[EXTRA_WEAR] if source and source.target == victim.id else 0


def _soak_for_npc(npc: RootSheet, harm_instance: HarmInstance) -> int:
    """Offer the GM the armour of `npc`, and return the amount soaked."""
    context, track = npc.context, npc.pack.fighting.wear_track
    soaked = min(harm_instance.amount, npc.get_track(track).free_count)
    is_answered = context.has_prior_answer(SOAK_QUESTION_KEY) or not context.defers_offers
    if not harm_instance.should_soak:
        harm_text = harm.format_track_amounts(npc.pack, {harm_instance.track: harm_instance.amount})
        is_group = context.read_derived("group", lambda: bool(npc.group_size), default=False)
        text = f"GM, {'do' if is_group else 'does'} {npc.display_name} soak the {harm_text}?"
        soaked = context.ask_count(
            SOAK_QUESTION_KEY, text, npc, soaked, (*_SOAK_ANSWER_WORDS, harm_instance.track), text
        )
    # The wear may have been marked while an older campaign's question was waiting.
    soaked = min(soaked, npc.get_track(track).free_count)
    if soaked or is_answered:
        context.emit_speech(_format_npc_soak(npc, soaked, harm_instance.amount))
    if soaked:
        harm.mark_track(npc, track, soaked + _get_extra_wear(npc, harm_instance))
    return soaked


def _format_npc_soak(npc: RootSheet, soaked: int, amount: int) -> str:
    if not soaked:
        return f"{npc.format_clause('takes', 'take')} it all"
    share = "it all" if soaked == amount else format_number(soaked)
    free_count = npc.context.read_derived(
        "room", lambda: npc.get_track(npc.pack.fighting.armour_stops).free_count, default=amount
    )
    is_saved = amount - soaked <= free_count < amount
    return f"{npc.format_clause('soaks', 'soak')} {share}{': still in the fight' * is_saved}"


def _get_wear_cap(sheet: RootSheet, item_key: str) -> int | None:
    """Return the maximum wear that one hit costs the item, or None if no tag limits it."""
    soaking_hooks = [
        bound_hook.hook
        for bound_hook in hooks.find_matching_hooks(
            create_event_context(sheet, item=item_key), SOAKING
        )
    ]
    return next(
        (hook.cap for hook in soaking_hooks if isinstance(hook, RootHook) and hook.cap), None
    )


def _soak_for_vagabond(
    sheet: RootSheet, harm_instance: HarmInstance, amount: int, item_key: str, label: str
) -> int:
    """Ask how much of `amount` one item soaks, mark its wear, and return the amount soaked."""
    context, item, cap = (
        sheet.context,
        gear.get_items(sheet)[item_key],
        _get_wear_cap(sheet, item_key),
    )
    free_boxes = gear.get_wear_track(sheet, item_key).free_count
    maximum = amount if cap and free_boxes >= cap else min(amount, free_boxes + bool(item.lasts))
    soaked = maximum
    # Harm that could kill waits for the answer. Any other lands at once, and an answer amends it.
    is_fatal = context.read_derived(
        "fatal", lambda: amount > sheet.get_track(harm_instance.track).free_count, default=True
    )
    if maximum and not harm_instance.should_soak:
        is_answered = context.has_prior_answer(SOAK_QUESTION_KEY) and not is_fatal
        harm_text = harm.format_track_amounts(context.pack, {harm_instance.track: amount})
        text = f"{sheet.name} takes {harm_text}. {label}?"
        soaked = context.ask_count(
            SOAK_QUESTION_KEY,
            text,
            sheet,
            maximum,
            (*_SOAK_ANSWER_WORDS, *gear.get_item_aliases(item), item_key, harm_instance.track),
            offer_text="" if is_fatal else f"{label} for {sheet.name}'s {harm_text}?",
        )
        if is_answered and not soaked and label == _SOLE_ARMOUR_LABEL:
            track = sheet.get_track(harm_instance.track)
            context.emit_speech(
                f"{sheet.name} stays at {track.format_status(track.marked + amount)}"
            )
    fills_track = amount - soaked >= sheet.get_track(harm_instance.track).free_count
    if soaked == maximum < amount and not item.lasts and (fills_track or not maximum):
        stopped = amount - soaked if cap else 1
        text = (
            f"{sheet.name}, break the {item.name.lower()} to stop {format_number(stopped)} injury?"
        )
        soaked += stopped * context.ask_confirmation(
            "break-armour",
            text,
            sheet,
            yes_aliases=("break it",),
            is_optional=context.has_roll_result and not (is_fatal or soaked),
        )
    if soaked:
        gear.mark_wear(
            sheet, item_key, min(soaked, cap or soaked) + _get_extra_wear(sheet, harm_instance)
        )
    return soaked


@ACTIONS.register("soak_after", access=Access.PLAYER, answers_key=SOAK_QUESTION_KEY)
def soak_marked_injury(
    context: RootContext, amount: int | None = None, item: str | None = None
) -> None:
    """Convert `amount` of already marked injury into wear on the armour named by `item`."""
    sheet, pack = context.actor, context.pack
    injury = sheet.get_track(pack.fighting.armour_stops)
    validate_amount(amount)
    if not sheet.is_pc:
        _soak_marked_npc_injury(sheet, amount or 1)
        return
    if not get_worn_armour(sheet):
        raise CommandRejectedError(f"{sheet.name} has no armour on.")
    if (amount or 1) > injury.marked:
        raise CommandRejectedError(
            f"{sheet.name} has {injury.format_status()}, so there is not that much to soak."
        )
    item_key = gear.resolve_item(sheet, item, get_worn_armour(sheet))
    cap, free_boxes = (
        _get_wear_cap(sheet, item_key),
        gear.get_wear_track(sheet, item_key).free_count,
    )
    if amount is None:
        text = f"How much of it, {sheet.name}?"
        maximum = min(injury.marked, injury.marked if cap else max(free_boxes, 1))
        amount = (
            maximum
            if maximum == 1
            else context.ask_count("soak-how-much", text, sheet, maximum, _SOAK_ANSWER_WORDS)
        )
    moved = amount if cap else min(amount, free_boxes + 1)
    gear.mark_wear(sheet, item_key, min(moved, cap or moved))
    injury.clear(moved)


def _soak_marked_npc_injury(npc: RootSheet, amount: int) -> None:
    """Move up to `amount` injury of `npc` to its wear. An overflow counts as one box."""
    rules = npc.pack.fighting
    injury = npc.get_track(rules.armour_stops)
    overflow = int(harm.is_out(npc) and npc.overflowed_track == rules.armour_stops)
    moved = min(amount, injury.marked + overflow, npc.get_track(rules.wear_track).free_count)
    if not moved:
        raise CommandRejectedError(f"{npc.name} can soak nothing now.")
    npc.context.emit_speech(f"{npc.format_clause('soaks', 'soak')} {format_number(moved)}")
    harm.mark_track(npc, rules.wear_track, moved)
    injury.clear(moved - overflow)
    if overflow:
        npc.overflowed_track = None
        npc.context.emit_speech(f"{npc.format_clause('is', 'are')} still up")
