"""Harm: totalling it during a move, applying it, and handling the overflow of a track."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from assistant.engine.errors import CommandRejectedError
from assistant.engine.formatting import format_list, format_number
from assistant.engine.pbta import hooks
from assistant.engine.pbta.context import (
    HarmInstance,
    MoveContext,
    PendingHarm,
    create_event_context,
)
from assistant.engine.pbta.pack_schema import (
    DEALING,
    DEALT,
    HURT,
    OVERFLOW,
    Overflow,
    PbtaPack,
    PbtaPackT,
)
from assistant.engine.pbta.scratch import ScratchKey
from assistant.engine.pbta.sheet import PbtaContext, PbtaSheet, PbtaSheetT
from assistant.engine.questions import Option, build_sheet_options
from assistant.engine.sheet import NPC

FOE_ID = ScratchKey[str | None]("sheet id of the resolved foe")
TOTAL_DEALT = ScratchKey[int]("total harm dealt")
UNKNOWN_TARGET = "someone else"
"""A target that has no sheet and no name."""
_TAKEN_KEY = "taken"
OTHER_TARGET_OPTION = Option(
    id="#stranger", label="Someone else", aliases=("no", "neither", "none")
)


def get_overflow(sheet: PbtaSheet) -> Overflow | None:
    """Return the overflow rule in effect on `sheet`, or None once that track has room."""
    track = sheet.overflowed_track
    rule = sheet.pack.tracks.get(track or "")
    return rule.overflow if track and rule and not sheet.get_track(track).free_count else None


def is_out(sheet: PbtaSheet) -> bool:
    """Return True if an overflow has taken `sheet` out of the action."""
    overflow = get_overflow(sheet)
    return overflow is not None and not overflow.misses


def list_active_npcs(context: PbtaContext) -> list[PbtaSheet]:
    """Return the NPCs who are not out of the action, including those who are away."""
    return [npc for npc in context.list_sheets(NPC) if not is_out(npc)]


def format_track_amounts(pack: PbtaPack, boxes: Mapping[str, int]) -> str:
    """Return `boxes` as spoken text: "two injury and one exhaustion"."""
    return format_list(
        f"{format_number(count)} {pack.get_track_name(track)}"
        for track, count in boxes.items()
        if count
    )


def mark_track(sheet: PbtaSheet, track: str, amount: int, is_spoken: bool = True) -> None:
    """Mark `amount` boxes of `track`, bypassing hooks and armour, and handle any overflow."""
    context = sheet.context
    if not sheet.has_track(track):
        if sheet.is_pc:
            raise CommandRejectedError(
                f"{sheet.name} has no {context.pack.get_track_name(track)} track."
            )
        context.emit_gm_text(f"{sheet.name} has no {context.pack.get_track_name(track)} track")
        return
    if sheet.overflowed_track == track and sheet.get_track(track).free_count:
        sheet.overflowed_track = None
    if excess := sheet.get_track(track).mark(amount, is_spoken):
        _handle_overflow(sheet, track, excess)


def _handle_overflow(sheet: PbtaSheet, track: str, excess: int) -> None:
    context, move_context = sheet.context, create_event_context(sheet, track)
    for bound_hook in hooks.find_matching_hooks(move_context, OVERFLOW):
        if bound_hook.hook.convert and hooks.offer_hook(move_context, bound_hook):
            mark_track(sheet, bound_hook.hook.convert, excess)
            return
    rule = context.pack.tracks[track].overflow if track in context.pack.tracks else None
    if rule is None:
        emit_text = context.emit_speech if sheet.is_pc else context.emit_gm_text
        emit_text(f"{sheet.name}'s {context.pack.get_track_name(track)} is full")
        return
    if (
        rule.confirm
        and sheet.is_pc
        and not context.ask_confirmation("fatal", move_context.render_text(rule.confirm), None)
    ):
        context.emit_speech(f"{sheet.name} hangs on")
        return
    context.emit_speech(move_context.render_text(rule.says))
    if not rule.carries_on:
        sheet.overflowed_track = track
        context.add_note(move_context.render_text(rule.recap or rule.says))


def apply_harm(victim: PbtaSheet, harm_instance: HarmInstance) -> None:
    """Apply `harm_instance` to `victim`, reduced by the victim's hooks and armour."""
    move_context = create_event_context(
        victim,
        harm_instance.track,
        *(harm_instance.source_move.kinds if harm_instance.source_move else ()),
    )
    hooks.run_hooks(move_context, HURT)
    amount = max(0, move_context.get_adjusted_amount(_TAKEN_KEY, harm_instance.amount))
    if amount:
        amount -= move_context.game.absorb_harm(victim, replace(harm_instance, amount=amount))
    if amount:
        move_context.game.mark_track(victim, harm_instance.track, amount)


def resolve_foe(move_context: MoveContext[PbtaPackT, PbtaSheetT]) -> PbtaSheetT | None:
    """Return the opposing sheet, or None. Ask once per move, unless only one NPC is present."""
    if FOE_ID not in move_context.scratch:
        foe = _find_foe(move_context)
        move_context.scratch[FOE_ID] = foe.id if foe else None
        if foe:
            move_context.target = foe.id
            if not foe.is_pc and foe.is_away:
                foe.is_away = False
    return move_context.context.find_sheet(move_context.scratch[FOE_ID])


def _find_foe(move_context: MoveContext) -> PbtaSheet | None:
    context, target = move_context.context, move_context.context.find_sheet(move_context.target)
    if target and not target.is_pc:
        return target
    active_npcs = list_active_npcs(context)
    present_npcs = [sheet for sheet in active_npcs if not sheet.is_away]
    if len(present_npcs) == 1 and move_context.target is None:
        return present_npcs[0]
    # A PC who is named in a fight is more often defended than attacked, so ask.
    candidates = (present_npcs or active_npcs) + (
        [target] if target and target != move_context.actor else []
    )
    if not candidates:
        return None
    foe = context.find_sheet(
        context.ask_choice(
            "foe", "Against whom?", [*build_sheet_options(candidates), OTHER_TARGET_OPTION]
        )
    )
    if foe is None and target:
        move_context.target = None
    return foe


def _compute_hits(
    move_context: MoveContext, harm_per_hit: Mapping[str, int], hit_count: int, key: str
) -> Counter[str]:
    """Return the harm of `hit_count` hits. Adjustments to `key` apply once, to the first track."""
    harm = Counter({track: amount * hit_count for track, amount in harm_per_hit.items()})
    for track, amount in list(harm_per_hit.items())[: min(1, hit_count)]:
        harm[track] += max(0, move_context.get_adjusted_amount(key, amount)) - amount
    return +harm


def _compute_dealt_harm(move_context: MoveContext, hit_count: int) -> Counter[str]:
    if not hit_count:
        return Counter()
    hooks.run_hooks(move_context, DEALING)
    harm = _compute_hits(
        move_context, move_context.game.get_harm_dealt(move_context), hit_count, DEALT
    )
    converted_track = next(
        (
            bound_hook.hook.convert
            for bound_hook in move_context.active_hooks
            if bound_hook.hook.convert
        ),
        None,
    )
    return Counter({converted_track: harm.total()}) if converted_track else harm


def _announce_dealt_harm(
    move_context: MoveContext, foe: PbtaSheet | None, dealt: Mapping[str, int], is_exchange: bool
) -> None:
    context, amounts = move_context.context, format_track_amounts(move_context.context.pack, dealt)
    attacker_name = "" if is_exchange else move_context.actor.name
    if foe and foe.is_pc:
        text = f"{foe.name} takes {amounts}"
    elif attacker_name:
        victim_name = foe.display_name if foe else _get_stranger_name(move_context)
        text = f"{attacker_name} deals {amounts} to {victim_name}"
    elif foe:
        text = f"{foe.format_clause('takes', 'take')} {amounts}"
    else:
        text = f"{_get_stranger_name(move_context)} takes {amounts}"
    context.emit_speech(text)
    if foe is None:
        context.emit_gm_text("That foe has no sheet, so its harm is not tracked")


def _get_stranger_name(move_context: MoveContext) -> str:
    is_named = move_context.target and move_context.target != UNKNOWN_TARGET
    return str(move_context.target) if is_named else "the foe"


def apply_pending_harm(move_context: MoveContext) -> None:
    """Total, announce and apply both sides' pending harm. The actor's armour is asked first."""
    pending, context, game = move_context.pending_harm, move_context.context, move_context.game
    if pending == PendingHarm():
        return
    needs_foe = pending.hits_dealt or pending.hits_taken or pending.inflicted
    foe = resolve_foe(move_context) if needs_foe else None
    is_foe_out = context.read_derived("foe-out", lambda: bool(foe and is_out(foe)), default=False)
    hits_taken = 0 if is_foe_out else pending.hits_taken
    dealt = _compute_dealt_harm(move_context, pending.hits_dealt) + pending.inflicted
    taken = (
        _compute_hits(move_context, game.get_attack_harm(foe), hits_taken, _TAKEN_KEY)
        + pending.suffered
    )
    move_context.pending_harm = PendingHarm()
    if dealt:
        _announce_dealt_harm(move_context, foe, dealt, is_exchange=bool(pending.hits_taken))
    instances = [
        HarmInstance(track, amount, pending.ignores_armour, move_context)
        for track, amount in dealt.items()
    ]
    absorbable = [
        harm_instance for harm_instance in instances if foe and game.can_absorb(foe, harm_instance)
    ]
    for harm_instance in instances:
        if foe and harm_instance not in absorbable:
            apply_harm(foe, harm_instance)
    if pending.hits_taken and not taken:
        context.emit_speech(f"{move_context.actor.name} is unhurt")
    for track, amount in taken.items():
        game.deliver_harm(move_context.actor, HarmInstance(track, amount, source_move=move_context))
    for harm_instance in absorbable:
        if foe:
            game.deliver_harm(foe, harm_instance)
    if dealt:
        move_context.scratch[TOTAL_DEALT] = dealt.total()
        hooks.run_hooks(move_context, DEALT)
