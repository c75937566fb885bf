"""NPC presence in the scene, NPC attacks, and the GM's reference lists."""

from collections.abc import Sequence

from assistant.engine.commands import Access, ActionRegistry
from assistant.engine.errors import CommandRejectedError
from assistant.engine.formatting import format_list
from assistant.engine.pbta import harm
from assistant.engine.pbta.context import create_event_context, get_pbta_rules
from assistant.engine.pbta.harm import FOE_ID
from assistant.engine.pbta.steps import TrackAmounts
from assistant.engine.registry import FunctionRegistry
from assistant.engine.sheet import NPC
from assistant.engine.state import Json
from assistant.games.root.gm.npcs import compute_attack_harm, parse_harm_slots, require_npc_actors
from assistant.games.root.pack_schema import RootPack
from assistant.games.root.sheet import RootContext, RootMoveContext, RootSheet
from assistant.games.root.table_state import TableState

ACTIONS, PROCEDURES = ActionRegistry(), FunctionRegistry()


def get_present_npcs(context: RootContext) -> list[RootSheet]:
    """Return the NPCs that are in the scene and not out of the action."""
    return [npc for npc in context.list_sheets(NPC) if not npc.is_away and not harm.is_out(npc)]


@ACTIONS.register("set_in_scene", access=Access.GM)
def set_in_scene(context: RootContext, inside: bool) -> None:
    """Move the named characters into the scene, or out of it if `inside` is False."""
    for sheet in context.actors:
        sheet.is_away = not inside
    names = format_list(sheet.name for sheet in context.actors)
    context.emit_speech(f"{'In' if inside else 'Out of'} the scene: {names}")


@ACTIONS.register("set_disarmed", access=Access.GM)
def set_disarmed(context: RootContext, disarmed: bool) -> None:
    """Set whether each named NPC is `disarmed`."""
    for npc in require_npc_actors(context):
        npc.is_disarmed = disarmed or None
        context.emit_speech(f"{npc.name} is {'disarmed' if disarmed else 'armed again'}")


@ACTIONS.register("take_out", access=Access.GM)
def take_out_characters(context: RootContext, track: str) -> None:
    """Take each named character out of the action by overflowing `track`."""
    for sheet in context.actors:
        harm.mark_track(sheet, track, sheet.get_track(track).free_count + 1, is_spoken=False)


@ACTIONS.register("read_scene", access=Access.QUERY)
def read_scene(context: RootContext) -> None:
    """List the vagabonds in the scene and, for the GM, the NPCs."""
    context.emit_speech(format_list(sheet.name for sheet in context.list_band()) or "No vagabonds")
    if npcs := get_present_npcs(context):
        context.emit_gm_text(f"NPCs: {format_list(npc.name for npc in npcs)}", is_spoken=True)


@ACTIONS.register("npc_strikes", access=Access.GM)
def resolve_npc_attack(
    context: RootContext, victims: Sequence[str], attacks: Sequence[str] = (), **harm_slots: Json
) -> None:
    """Apply each named NPC's harm to `victims`. A stated weapon or amount is not stored."""
    for npc in require_npc_actors(context):
        context.check_precondition(not harm.is_out(npc), f"{npc.name}: out of the fight.")
        npc.is_away = False
        default_harm = (
            compute_attack_harm(npc, attacks)
            if attacks
            else get_pbta_rules(npc).get_attack_harm(npc)
        )
        attack_harm = parse_harm_slots(**harm_slots) or default_harm
        for victim in victims:
            if victim in (None, npc.id):
                raise CommandRejectedError("Name who is attacked.")
            deal_attack_harm(npc, context.get_sheet(victim), attack_harm)


def deal_attack_harm(
    npc: RootSheet | None, victim: RootSheet, attack_harm: TrackAmounts | None = None
) -> None:
    """Apply `attack_harm` (default: that of `npc`) to `victim`, with armour and Protectors."""
    attack_event = create_event_context(victim)
    attack_event.scratch[FOE_ID] = attack_event.target = npc.id if npc else None
    attack_event.pending_harm.suffered.update(attack_harm or attack_event.game.get_attack_harm(npc))
    attack_event.game.apply_pending_harm(attack_event)


def _format_gm_moves(pack: RootPack) -> str:
    return f"GM moves: {'; '.join(move.name.lower() for move in pack.gm_moves.values())}"


@PROCEDURES.register("list_gm_moves")
def list_gm_moves(move_context: RootMoveContext) -> None:
    """Show the GM the list of GM moves."""
    move_context.context.emit_gm_text(_format_gm_moves(move_context.context.pack))


@ACTIONS.register("read_gm_moves", access=Access.QUERY)
def read_gm_moves(context: RootContext) -> None:
    """Speak the list of GM moves to the GM."""
    context.emit_gm_text(_format_gm_moves(context.pack), is_spoken=True)


@ACTIONS.register("read_guidance", access=Access.QUERY)
def read_guidance(context: RootContext, principles: bool = False) -> None:
    """Tell the GM the agendas or, if `principles` is True, the principles."""
    rules = context.pack.principles if principles else context.pack.agendas
    context.emit_gm_text("; ".join(rule.name for rule in rules.values()), is_spoken=True)


@ACTIONS.register("open_site", access=Access.GM)
def open_site(context: RootContext, site: str) -> None:
    """Place the band at the predefined `site` and mark its arrival boxes."""
    rule = context.pack.sites[site]
    TableState(context).place = rule.name
    context.emit_speech(rule.name)
    for sheet in context.list_band():
        for track, boxes in rule.arrival.items():
            sheet.get_track(track).set_marked(
                max(boxes, sheet.get_track(track).marked), is_spoken=False
            )
    if rule.arrival and context.list_band():
        context.emit_speech(
            f"Everyone starts with {harm.format_track_amounts(context.pack, rule.arrival)}",
            is_about_band=True,
        )
    context.emit_gm_text(
        f"Ready to bring in: {format_list(npc.name for npc in rule.npcs.values())}"
    )
