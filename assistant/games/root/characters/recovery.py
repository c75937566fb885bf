"""Clearing harm and wear: rest, foraging, healers and repairs."""

from collections.abc import Mapping

from assistant.engine.actions.downtime import compute_minutes, get_resting_sheets
from assistant.engine.actions.sheet_updates import validate_amount
from assistant.engine.commands import ATTEMPT_ACTION_ID, Access, ActionRegistry, Command
from assistant.engine.errors import CommandRejectedError
from assistant.engine.formatting import format_list, format_number, format_quantity
from assistant.engine.pack_schema import MAX_NUMBER
from assistant.engine.pbta.context import get_pbta_rules
from assistant.engine.phrases import extract_number, extract_terms, find_mentioned_entry
from assistant.engine.questions import GM, build_entry_options
from assistant.engine.sheet import Track
from assistant.engine.view_builders import get_names
from assistant.games.root import gear
from assistant.games.root.characters import item_design, money
from assistant.games.root.pack_schema import RootPack
from assistant.games.root.pack_sections.characters import PaidRecovery
from assistant.games.root.prompts import require_vagabond
from assistant.games.root.sheet import RootContext, RootSheet
from assistant.games.root.table_state import TableState

ACTIONS = ActionRegistry()

REPAIR_MOVE = "repair"


@ACTIONS.register("recover", access=Access.PLAYER)
def recover_harm(context: RootContext, respite: str | None = None, span: str | None = None) -> None:
    """Clear the boxes that `respite` restores over `span` for each actor.

    `span` defaults to the shortest that clears anything. A `respite` of None asks the GM.
    """
    rules, sheets = context.pack.recovery, [require_vagabond(sheet) for sheet in context.actors]
    if respite is None:
        lodgings = {
            respite_id: lodging for respite_id, lodging in rules.respites.items() if lodging.lodging
        }
        text = f"GM, where: {format_list((lodging.name for lodging in lodgings.values()), 'or')}?"
        respite = context.ask_choice("respite", text, build_entry_options(lodgings), GM)
    _apply_respite(context, sheets, respite, span)


@ACTIONS.register("rest", access=Access.PLAYER, is_override=True)
def take_rest(context: RootContext, lodging: str = "", duration: str = "") -> None:
    """Recover with the respite and the span that the phrases `lodging` and `duration` mention.

    The default is a night in a bed, or in a camp on a journey. The reply states what it assumes.
    """
    rules, sheets = context.pack.recovery, list(map(require_vagabond, get_resting_sheets(context)))
    respite = find_mentioned_entry(rules.respites, lodging)
    span = _find_span(context.pack, duration or lodging)
    if respite is None:
        default_id = "camp" if TableState(context).journey else "bed"
        respite = "good-meal" if "meal" in extract_terms(lodging) else default_id
        if respite not in rules.respites:
            raise CommandRejectedError(
                f"Say how they rest: {format_list(get_names(rules.respites), 'or')}."
            )
    rule = rules.respites[respite]
    place_text = f"{rules.spans[span or 'day'].name} in " if rule.lodging else ""
    context.emit_speech(f"{place_text}{rule.name}")
    _apply_respite(context, sheets, respite, span)


def _find_span(pack: RootPack, phrase: str) -> str | None:
    """Return the longest span that `phrase` covers, or else the one that it mentions."""
    spans = pack.recovery.spans
    minutes = compute_minutes(extract_number(phrase) or 1, phrase)
    if minutes is None or extract_number(phrase) is None:
        return find_mentioned_entry(spans, phrase)
    lengths = {
        key: compute_minutes(extract_number(span.name) or 1, span.name)
        for key, span in spans.items()
    }
    covered = [key for key, length in lengths.items() if length and length <= minutes]
    return covered[-1] if covered else next(iter(spans), None)


def _apply_respite(
    context: RootContext, sheets: list[RootSheet], respite: str, span: str | None
) -> None:
    rules = context.pack.recovery
    rule, spans = rules.respites[respite], list(rules.spans)
    span = span or min(
        (threshold for boxes_by_span in rule.clears.values() for threshold in boxes_by_span),
        key=spans.index,
    )
    elapsed = spans[: spans.index(span) + 1]
    boxes_by_track = {
        track: max(
            (boxes for threshold, boxes in boxes_by_span.items() if threshold in elapsed), default=0
        )
        for track, boxes_by_span in rule.clears.items()
    }
    if not any(boxes_by_track.values()):
        raise CommandRejectedError(
            f"{rules.spans[span].name.capitalize()} is too short to clear anything."
        )
    _clear_boxes(
        context, sheets, {track: boxes for track, boxes in boxes_by_track.items() if boxes}
    )


@ACTIONS.register("recover_together", access=Access.GM)
def recover_together(
    context: RootContext, respite: str | None = None, span: str | None = None
) -> None:
    """Run `recover` with `respite` and `span` for the whole band."""
    band = tuple(sheet.id for sheet in context.list_band())
    context.enqueue_command(
        Command(action="recover", character_ids=band, args={"respite": respite, "span": span})
    )


def _clear_boxes(
    context: RootContext, sheets: list[RootSheet], boxes_by_track: Mapping[str, int]
) -> None:
    subject = f"{format_list(sheet.name for sheet in sheets)} {'clear' if sheets[1:] else 'clears'}"
    is_whole_band = len(sheets) > 2 and sheets == context.list_band()
    boxes_text = format_list(
        f"{'all' if amount == MAX_NUMBER else format_number(amount)} "
        f"{context.pack.get_track_name(track)}"
        for track, amount in boxes_by_track.items()
    )
    context.emit_speech(
        f"{'Everyone clears' if is_whole_band else subject} {boxes_text}",
        is_about_band=is_whole_band,
    )
    for sheet in sheets:
        for track, amount in boxes_by_track.items():
            sheet.get_track(track).clear(amount, is_spoken=False)


@ACTIONS.register("recover_fully", access=Access.PLAYER)
def recover_fully(context: RootContext) -> None:
    """Clear every track of each actor."""
    for sheet in map(require_vagabond, context.actors):
        context.emit_speech(f"{sheet.name} clears all harm")
        for track in sheet.tracks.to_dict():
            sheet.get_track(track).clear(None, is_spoken=False)


@ACTIONS.register("come_round", access=Access.GM)
def revive_characters(context: RootContext) -> None:
    """Return each named character to the action, leaving their tracks as they are."""
    for sheet in context.actors:
        sheet.overflowed_track = None
        context.emit_speech(f"{sheet.name} can act")


def _apply_paid_recovery(
    target_track: Track,
    rule: PaidRecovery,
    payer: RootSheet,
    amount: int | None,
    value_factor: int = 1,
) -> None:
    """Clear `amount` boxes of `target_track` at the expense of `payer`. None asks for it."""
    context, owner = payer.context, target_track.sheet
    validate_amount(amount)
    if not target_track.marked:
        raise CommandRejectedError(f"{owner.name}'s {target_track.label} has nothing to clear.")
    reason = f"That way clears at most {format_quantity(rule.most, 'box', 'boxes')}."
    context.check_precondition((amount or 0) <= rule.most, reason)
    boxes = min(target_track.marked, amount or rule.most)
    if amount is None:
        affordable_boxes = (
            payer.get_track(track).free_count // unit_cost
            for track, unit_cost in rule.cost.items()
            if unit_cost
        )
        boxes = max(1, min([boxes, *affordable_boxes]))
    if amount is None and boxes > 1:
        boxes = context.ask_count(
            "boxes", f"How many boxes, up to {format_number(boxes)}?", payer, boxes
        )
    boxes = min(boxes, target_track.marked)
    price = boxes * rule.value * value_factor
    if not price or money.pay_price(payer, price):
        get_pbta_rules(payer).pay_cost(
            payer, {track: unit_cost * boxes for track, unit_cost in rule.cost.items()}
        )
        target_track.clear(boxes)


@ACTIONS.register("see_healer", access=Access.PLAYER)
def visit_healer(context: RootContext, amount: int | None = None) -> None:
    """Pay a healer to clear `amount` injury from each actor. None asks for the amount."""
    for sheet in map(require_vagabond, context.actors):
        _apply_paid_recovery(
            sheet.get_track(context.pack.fighting.armour_stops),
            context.pack.recovery.healer,
            sheet,
            amount,
        )


@ACTIONS.register("give_first_aid", access=Access.PLAYER)
def give_first_aid(context: RootContext, patient: str | None = None) -> None:
    """Clear injury from `patient` (default: the actor) at the actor's expense."""
    medic = require_vagabond(context.actor)
    injury_track = (context.find_sheet(patient) or medic).get_track(
        context.pack.fighting.armour_stops
    )
    _apply_paid_recovery(injury_track, context.pack.recovery.first_aid, medic, None)


def _resolve_damaged_item(sheet: RootSheet, item: str | None) -> str:
    damaged_items = {
        item_key: candidate
        for item_key, candidate in gear.get_intact_items(require_vagabond(sheet)).items()
        if candidate.wear.marked
    }
    if not item and not damaged_items:
        raise CommandRejectedError(f"{sheet.name}'s gear has no {sheet.pack.wear_name}.")
    return gear.resolve_item(
        sheet, item, damaged_items if not item or gear.match_items(damaged_items, [item]) else None
    )


@ACTIONS.register("see_smith", access=Access.PLAYER)
def visit_smith(context: RootContext, item: str | None = None, amount: int | None = None) -> None:
    """Pay a smith to clear `amount` wear from the actor's `item`. None asks for the amount."""
    sheet = context.actor
    item_key = _resolve_damaged_item(sheet, item)
    factor = item_design.get_repair_factor(context.pack, gear.get_items(sheet)[item_key])
    _apply_paid_recovery(
        gear.get_wear_track(sheet, item_key), context.pack.recovery.smith, sheet, amount, factor
    )


@ACTIONS.register("mend_gear", access=Access.PLAYER)
def mend_gear(
    context: RootContext, item: str, owner: str | None = None, amount: int | None = None
) -> None:
    """Clear wear from the `item` of `owner` (default: the actor) at the actor's expense.

    An actor who has the Repair move attempts that instead.
    """
    mender = require_vagabond(context.actor)
    if REPAIR_MOVE in mender.moves:
        args = {"trigger": REPAIR_MOVE, "target": owner, "mentions": {"item": [item]}}
        context.enqueue_command(
            Command(action=ATTEMPT_ACTION_ID, character_ids=(mender.id,), args=args)
        )
        return
    sheet = context.find_sheet(owner) or mender
    wear_track = gear.get_wear_track(sheet, _resolve_damaged_item(sheet, item))
    _apply_paid_recovery(wear_track, context.pack.recovery.mending, mender, amount)


@ACTIONS.register("mend_or_clear", access=Access.PLAYER)
def mend_or_clear_wear(context: RootContext, item: str, amount: int) -> None:
    """Ask whether a reported repair is the paid mending rule or a direct edit, and apply it."""
    text = f"From {context.actor.name}'s own supplies?"
    if context.ask_confirmation("own-supplies", text, context.actor):
        mend_gear(context, item, amount=amount)
    else:
        clear_wear(context, item, amount)


@ACTIONS.register("clear_wear", access=Access.PLAYER, tally="wear")
def clear_wear(context: RootContext, item: str | None = None, amount: int | None = 1) -> None:
    """Clear `amount` wear from each actor's `item` at no cost.

    An `amount` of None clears all of it, and from every item if `item` is None too.
    """
    validate_amount(amount)
    for sheet in context.actors:
        is_all_gear = item is None and amount is None
        for item_key in (
            gear.get_intact_items(sheet) if is_all_gear else [_resolve_damaged_item(sheet, item)]
        ):
            wear_track = gear.get_wear_track(sheet, item_key)
            if not (wear_track.marked or is_all_gear):
                context.emit_speech(
                    f"{sheet.name}'s {wear_track.label} has no {context.pack.wear_name}"
                )
            wear_track.clear(amount)


@ACTIONS.register("set_wear", access=Access.PLAYER, quantity_parameter="value", tally="wear")
def set_wear(context: RootContext, item: str, value: int) -> None:
    """Set the marked wear of the actor's `item` to `value`, restoring it if destroyed."""
    sheet = context.actor
    item_key = gear.resolve_item(sheet, item, gear.get_items(sheet))
    wear_track = gear.get_wear_track(sheet, item_key)
    if value > wear_track.size:
        raise CommandRejectedError(
            f"{sheet.name}'s {wear_track.label} has "
            f"{format_quantity(wear_track.size, 'box', 'boxes')}."
        )
    context.emit_speech(f"{sheet.name}, {wear_track.format_status(value)}")
    sheet.set(*wear_track.path, "marked", value=value)
    sheet.get_item_state(item_key).is_destroyed = False
