"""Combat effects beyond one exchange of harm: further targets, reflected harm and disarming."""

from assistant.engine.pbta import harm
from assistant.engine.pbta.harm import FOE_ID
from assistant.engine.pbta.pack_schema import DEALT
from assistant.engine.pbta.scratch import ScratchKey
from assistant.engine.questions import Option, build_sheet_options
from assistant.engine.registry import FunctionRegistry
from assistant.engine.sheet import NPC
from assistant.games.root import gear
from assistant.games.root.characters import equipment
from assistant.games.root.sheet import RootMoveContext, RootSheet

EFFECTS, PROCEDURES = FunctionRegistry(), FunctionRegistry()

DISARMED = ScratchKey[str]("id of the disarmed foe")
"""Move-note key for the id of the foe that is about to be disarmed."""
OBJECT_OPTION = Option(id="#thing", label="A thing", aliases=("object", "something", "nobody"))


@EFFECTS.register("turn_harm")
def reflect_harm(move_context: RootMoveContext, count: int) -> None:
    """Add the foe's own attack, `count` times, to the harm inflicted on it."""
    for _ in range(count):
        move_context.pending_harm.inflicted.update(
            move_context.game.get_attack_harm(harm.resolve_foe(move_context))
        )


@PROCEDURES.register("next_foe")
def switch_foe(move_context: RootMoveContext) -> None:
    """Apply the pending harm and reset the target, so that the next step asks for a foe."""
    move_context.game.apply_pending_harm(move_context)
    move_context.scratch.pop(FOE_ID)
    move_context.target = harm.UNKNOWN_TARGET


@EFFECTS.register("shoot")
def shoot_target(move_context: RootMoveContext, question: str) -> None:
    """Resolve one shot at the move's target, or at the answer to `question`."""
    context = move_context.context
    options = [
        *build_sheet_options(harm.list_active_npcs(context)),
        harm.OTHER_TARGET_OPTION,
        OBJECT_OPTION,
    ]
    target = context.find_sheet(move_context.target) if FOE_ID not in move_context.scratch else None
    selected = (
        target.id if target else context.ask_choice("shot", question, options, move_context.actor)
    )
    move_context.scratch[FOE_ID] = selected if context.find_sheet(selected) else None
    if selected == OBJECT_OPTION.id:
        context.emit_speech("It hits")
    else:
        move_context.pending_harm.hits_dealt += 1
        move_context.game.apply_pending_harm(move_context)
        move_context.adjustments[DEALT] = 0


@EFFECTS.register("enrage")
def enrage_foes(move_context: RootMoveContext, boxes_by_track: dict[str, int]) -> None:
    """Clear `boxes_by_track` on each NPC in the scene whose faction hates the item in use."""
    context, item_faction = (
        move_context.context,
        move_context.actor.get_item_state(move_context.item or "").faction,
    )
    for npc in context.list_sheets(NPC):
        if npc.is_away or harm.is_out(npc):
            continue
        faction = npc.faction
        text = f"GM, is it hated by {npc.name}?"
        is_enraged = (
            faction == item_faction
            if faction and item_faction
            else context.ask_confirmation("hated", text, None)
        )
        if is_enraged:
            for track, amount in boxes_by_track.items():
                npc.get_track(track).clear(amount)


def is_armed(sheet: RootSheet) -> bool:
    """Return True if a vagabond has an intact weapon, or an NPC is not disarmed."""
    if sheet.is_pc:
        return any(item.weapon_kind for item in gear.get_intact_items(sheet).values())
    return not sheet.is_disarmed


@PROCEDURES.register("disarm")
def schedule_disarm(move_context: RootMoveContext) -> None:
    """Record that the foe is disarmed once the pending harm is applied. Mobs are immune."""
    foe = harm.resolve_foe(move_context)
    if foe and not foe.group_size:
        move_context.scratch[DISARMED] = foe.id


def apply_disarm(move_context: RootMoveContext) -> None:
    """Disarm the foe recorded by `schedule_disarm`, if any.

    Call this after the pending harm is applied, so that the weapon's last attack still counts.
    """
    foe = move_context.context.find_sheet(move_context.scratch.pop(DISARMED))
    if foe is None:
        return
    if not foe.is_pc:
        RootSheet.is_disarmed.set(foe, value=True, message=f"{foe.name} is disarmed")
    elif weapons := {
        item_key: item for item_key, item in gear.get_intact_items(foe).items() if item.weapon_kind
    }:
        gear.set_stowed(
            foe, gear.ask_item(foe, weapons, f"Which weapon, {foe.name}?"), is_stowed=True
        )


@PROCEDURES.register("leave_behind")
def abandon_item(move_context: RootMoveContext) -> None:
    """Remove one item of the actor's choice from their gear."""
    if gear.get_intact_items(move_context.actor):
        equipment.lose_item(
            move_context.actor, gear.resolve_item(move_context.actor, None), is_taken=True
        )
    else:
        move_context.context.emit_speech(f"{move_context.actor.name} has no gear to lose")
