"""Grapple an Enemy: both sides pick from one option list each round until the grapple ends."""

from assistant.engine.pbta import harm, hooks, picks
from assistant.engine.pbta.context import MoveContext
from assistant.engine.pbta.scratch import ScratchKey
from assistant.engine.questions import Option
from assistant.engine.registry import FunctionRegistry
from assistant.games.root.combat import ranges
from assistant.games.root.pack_schema import GRAPPLED
from assistant.games.root.sheet import RootMoveContext, RootSheet

PROCEDURES = FunctionRegistry()

ENDED, WITHDRAWN = "over", "withdrawn"
_END_REASON = ScratchKey[str]("reason why the grapple ended")
_END_OPTION = Option(
    id=ENDED, label="It's over", aliases=("they're out", "they give up", "they yield")
)


@PROCEDURES.register("grapple")
def resolve_grapple(move_context: RootMoveContext) -> None:
    """Run rounds until one side withdraws, yields or is out of the action."""
    foe = harm.resolve_foe(move_context)
    move_context.actor.range = "intimate"
    advantage = (
        move_context.context.pack.fighting.grapple_lead if move_context.tier == "strong" else None
    )
    if advantage == "free-pick":
        _apply_actor_option(
            move_context,
            _ask_actor_option(move_context, f"{move_context.actor.name}, you go first. Which?"),
        )
    is_first_round = True
    while not _is_over(move_context, foe):
        _resolve_round(
            move_context, foe, is_actor_first=advantage == "first", is_first_round=is_first_round
        )
        is_first_round = False
    if move_context.scratch.get(_END_REASON) == WITHDRAWN:
        ranges.change_range(move_context.actor, ranges.CLOSE_RANGE, move_context.target)


def _resolve_round(
    move_context: RootMoveContext,
    foe: RootSheet | None,
    is_actor_first: bool,
    is_first_round: bool,
) -> None:
    actor_option = _ask_actor_option(move_context, f"{move_context.actor.name}, your pick?")
    if is_actor_first:
        _apply_actor_option(move_context, actor_option)
        if _is_over(move_context, foe):
            return
    foe_option = _ask_foe_option(move_context, foe)
    if foe_option == ENDED:
        move_context.scratch[_END_REASON] = ENDED
        move_context.context.emit_speech("The grapple ends")
        return
    is_evaded = is_first_round and hooks.run_hooks(move_context, GRAPPLED)
    if not is_actor_first:
        _apply_actor_option(move_context, actor_option)
    if not is_evaded:
        _apply_foe_option(move_context, foe, foe_option)


@PROCEDURES.register("withdraw")
def withdraw_from_grapple(move_context: RootMoveContext) -> None:
    """End the grapple after this round, with the actor at close range."""
    move_context.scratch[_END_REASON] = WITHDRAWN


def _is_over(move_context: RootMoveContext, foe: RootSheet | None) -> bool:
    is_anyone_out = any(harm.is_out(sheet) for sheet in (move_context.actor, foe) if sheet)
    return is_anyone_out or bool(move_context.scratch.get(_END_REASON))


def _ask_actor_option(move_context: RootMoveContext, text: str) -> str:
    options = picks.build_options(
        move_context, picks.build_menu(move_context, move_context.move.options)
    )
    return move_context.context.ask_choice("grapple", text, options, move_context.actor)


def _ask_foe_option(move_context: RootMoveContext, foe: RootSheet | None) -> str:
    context, choices = move_context.context, move_context.move.options
    menu = {key: picks.MenuEntry(choice) for key, choice in choices.items()}
    if foe and foe.is_pc:
        menu = picks.build_menu(MoveContext(context, foe), choices)
    name = foe.name if foe and foe.is_pc else "GM"
    options = [*picks.build_options(move_context, menu), _END_OPTION]
    return context.ask_choice(
        "grappled", f"{name}, and theirs?", options, context.get_respondent(foe)
    )


def _apply_actor_option(move_context: RootMoveContext, option: str) -> None:
    picks.apply_picks(move_context, [picks.MenuEntry(move_context.move.options[option])])
    _apply_harm(move_context)


def _apply_foe_option(move_context: RootMoveContext, foe: RootSheet | None, option: str) -> None:
    """Apply `option` for `foe`, with inflicted and suffered harm swapped."""
    choice = move_context.move.options[option]
    if foe:
        move_context.game.pay_cost(foe, choice.cost)
    move_context.run_steps(choice.do)
    pending_harm = move_context.pending_harm
    pending_harm.inflicted, pending_harm.suffered = pending_harm.suffered, pending_harm.inflicted
    _apply_harm(move_context)


def _apply_harm(move_context: RootMoveContext) -> None:
    """Apply one exchange's harm. Armour is asked at once, since it decides who fights on."""
    with move_context.actor.context.wait_for_offers():
        move_context.game.apply_pending_harm(move_context)
