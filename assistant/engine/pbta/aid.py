"""Help and interference. They follow the roll, and cost nothing unless they change the tier."""

from dataclasses import dataclass, replace

from assistant.engine.base_model import FrozenModel
from assistant.engine.commands import Access, ActionRegistry
from assistant.engine.dice import Modifier
from assistant.engine.errors import CommandRejectedError
from assistant.engine.formatting import format_list, format_number
from assistant.engine.pbta import harm, hooks
from assistant.engine.pbta.context import BoundHook, MoveContext
from assistant.engine.pbta.move_roll import MoveRoll
from assistant.engine.pbta.pack_schema import HELPING, Aid
from assistant.engine.pbta.sheet import PbtaContext, PbtaSheet
from assistant.engine.pbta.steps import TrackAmounts
from assistant.engine.questions import NEVER, NO, YES, Option, Question
from assistant.engine.registry import FunctionRegistry

ACTIONS, PROCEDURES = ActionRegistry(), FunctionRegistry()

HELP, INTERFERE = "help", "interfere"
CONCEAL = "conceal"
"""The id of the aid extra, and the key of the entry in `Attempt.extras` that adds it late."""
_EXTRA_COST_KEY = "extra-cost"
_VOLUNTEER_ALIASES = ("I'll do it", "I'll help", "I help", "I will", "me")
_DECLINE_ALIASES = (NO, "nobody", "no one", "let it stand")


class AidRequest(FrozenModel):
    """Aid that a player declared, as it is stored in `Attempt.extras`."""

    aid: str
    helper_id: str
    roller_id: str | None = None
    extra: str | None = None
    hook_source: str | None = None
    """The source id of the hook that the helper named, such as a bond that strengthens help."""


@dataclass(frozen=True)
class AidOffer:
    """One character's help or interference, with its modifier and cost."""

    helper: PbtaSheet
    amount: int
    cost: TrackAmounts
    bound_hook: BoundHook | None = None
    extra: str | None = None


def _get_aid_rules(context: PbtaContext) -> Aid:
    """Return the pack's aid rules. Raise `CommandRejectedError` if it has none."""
    if context.pack.aid is None:
        raise CommandRejectedError(f"{context.pack.name} has no help after the dice.")
    return context.pack.aid


@ACTIONS.register("lend_aid", access=Access.PLAYER)
def lend_aid(
    context: PbtaContext,
    aid: str = HELP,
    to: str | None = None,
    extra: str | None = None,
    way: str | None = None,
) -> None:
    """Amend the latest move with `aid` (HELP or INTERFERE) from each actor.

    `to` is the expected roller, `extra` an aid extra to buy, and `way` the source of a hook to use.
    """
    _get_aid_rules(context)
    requests = [
        AidRequest(aid=aid, helper_id=helper.id, roller_id=to, extra=extra, hook_source=way)
        for helper in context.actors
    ]
    context.amend_last_move(extras=[request.model_dump() for request in requests])


@ACTIONS.register("conceal_interference", access=Access.PLAYER)
def conceal_interference(context: PbtaContext) -> None:
    """Buy the aid extra `CONCEAL` for the last interference with the latest move."""
    if CONCEAL not in _get_aid_rules(context).extras:
        raise CommandRejectedError(f"{context.pack.name} has no rule for that.")
    context.amend_last_move(extras=[{CONCEAL: list(context.command.character_ids)}])


@PROCEDURES.register("aid")
def resolve_aid_move(move_context: MoveContext) -> None:
    """Handle aid that was narrated as a move instead of given as a command."""
    context, attempt = move_context.context, move_context.attempt
    aid = attempt.get_first_mention("aid")
    if aid is None:
        options = [
            Option(id=HELP, label="Helping", aliases=(HELP,)),
            Option(id=INTERFERE, label="Interfering", aliases=(INTERFERE, "hinder")),
        ]
        aid = context.ask_choice(
            "aid", "Helping or interfering?", options, move_context.actor, is_transient=True
        )
    recipient = context.find_sheet(move_context.target)
    lend_aid(context, aid, to=recipient.id if recipient and recipient.is_pc else None)


def get_requests(move_context: MoveContext) -> list[AidRequest]:
    """Return the declared aid on `move_context`: the latest request of each helper."""
    requests: dict[str, AidRequest] = {}
    for extra in move_context.attempt.extras:
        if isinstance(extra, dict) and "aid" in extra:
            requests[extra["helper_id"]] = AidRequest(**extra)
        elif isinstance(extra, dict) and CONCEAL in extra:
            request = _get_interference(list(requests.values()), extra[CONCEAL])
            requests[request.helper_id] = request.model_copy(update={"extra": CONCEAL})
    return list(requests.values())


def _get_interference(requests: list[AidRequest], helper_ids: list[str]) -> AidRequest:
    """Return the last interference in `requests` by one of `helper_ids`, or by anyone if none."""
    for request in reversed(requests):
        if request.aid == INTERFERE and (not helper_ids or request.helper_id in helper_ids):
            return request
    raise CommandRejectedError('There is no interference to hide. Say "I interfere" first.')


def resolve_aid(roll: MoveRoll) -> None:
    """Apply the declared aid to `roll`, and offer help if one helper could change the tier."""
    move_context, context = roll.move_context, roll.move_context.context
    pending_requests = get_requests(move_context)
    involved_ids = {move_context.actor.id, *(request.helper_id for request in pending_requests)}
    pending_offers: list[AidOffer] = []
    has_applied = False
    while context.pack.aid:
        key = f"{HELP}-at-{roll.total + _sum_amounts(pending_offers)}"
        # A help prompt that was answered before the move was amended is replayed first.
        volunteered = (
            _ask_for_help(roll, key, involved_ids, pending_offers)
            if not pending_requests or context.has_prior_answer(key)
            else []
        )
        if not volunteered and not pending_requests:
            break
        # The first volunteer suffices. The others are evaluated against the new total.
        pending_requests[:0] = [
            AidRequest(aid=HELP, helper_id=other.helper.id) for other in volunteered[1:]
        ]
        offer = (
            volunteered[0]
            if volunteered
            else _build_requested_offer(roll, pending_requests.pop(0), pending_offers)
        )
        involved_ids.add(offer.helper.id)
        pending_offers.append(offer)
        if roll.get_tier(_sum_amounts(pending_offers)) != roll.get_tier():
            _apply_offers(roll, pending_offers)
            pending_offers, has_applied = [], True
    if pending_offers:
        helper_names = format_list(offer.helper.name for offer in pending_offers)
        unpaid_text = f"{helper_names} {'mark' if pending_offers[1:] else 'marks'} nothing"
        cost_text = unpaid_text if has_applied else "nothing is marked"
        total = roll.total + _sum_amounts(pending_offers)
        context.emit_speech(f"{format_number(total)} changes nothing, so {cost_text}")


def _sum_amounts(offers: list[AidOffer]) -> int:
    return sum(offer.amount for offer in offers)


def _create_helper_context(move_context: MoveContext, helper: PbtaSheet) -> MoveContext:
    return MoveContext(
        move_context.context, helper, kinds=move_context.kinds, target=move_context.actor.id
    )


def _list_help_offers(move_context: MoveContext, helper: PbtaSheet) -> list[AidOffer]:
    """Return the ways in which `helper` can help, the plain one first."""
    rule = _get_aid_rules(move_context.context).help
    helping_hooks = hooks.find_matching_hooks(_create_helper_context(move_context, helper), HELPING)
    return [AidOffer(helper, rule.amount, rule.cost)] + [
        AidOffer(
            helper, rule.amount + bound_hook.hook.adjust[HELP], bound_hook.hook.cost, bound_hook
        )
        for bound_hook in helping_hooks
        if HELP in bound_hook.hook.adjust
    ]


def _find_decisive_offer(
    roll: MoveRoll, helper: PbtaSheet, pending_offers: list[AidOffer]
) -> AidOffer | None:
    for offer in _list_help_offers(roll.move_context, helper):
        is_affordable = not roll.move_context.game.get_cost_error(helper, offer.cost)
        if (
            is_affordable
            and roll.get_tier(_sum_amounts([*pending_offers, offer])) != roll.get_tier()
        ):
            return offer
    return None


def _ask_for_help(
    roll: MoveRoll, key: str, involved_ids: set[str], pending_offers: list[AidOffer]
) -> list[AidOffer]:
    move_context, context = roll.move_context, roll.move_context.context
    if context.get_default_answer(HELP, move_context.actor) == NEVER:
        return []
    candidates = [
        sheet
        for sheet in context.list_band()
        if sheet.id not in involved_ids and not harm.is_out(sheet)
    ]
    offers = {
        sheet.id: offer
        for sheet in candidates
        if (offer := _find_decisive_offer(roll, sheet, pending_offers))
    }
    if not offers:
        return []
    yes_aliases = (YES,) if len(offers) == 1 else ()
    options = [
        Option(
            id=helper_id,
            label=f"{offer.helper.name} helps",
            aliases=(offer.helper.name, *_VOLUNTEER_ALIASES, *yes_aliases),
            respondent_id=helper_id,
        )
        for helper_id, offer in offers.items()
    ]
    options.append(Option(id=NO, label="No help", aliases=_DECLINE_ALIASES))
    context.trace.add(_get_aid_rules(context).help)
    text = _format_aid_prompt(roll, list(offers.values()), pending_offers)
    question = Question(
        key=key,
        text=text,
        options=tuple(options),
        requires_exact_match=True,
        allows_multiple_respondents=True,
    )
    selected_ids = context.ask_optional(question)
    move_context.is_interrupted |= bool(selected_ids)
    return [offers[option_id] for option_id in selected_ids if option_id in offers]


def _format_aid_prompt(
    roll: MoveRoll, offers: list[AidOffer], pending_offers: list[AidOffer]
) -> str:
    first_offer = offers[0]
    total_bonus = _sum_amounts([*pending_offers, first_offer])
    result = "a hit" if roll.get_tier() == "miss" else format_number(roll.total + total_bonus)
    if len(offers) > 1:
        return f"Help would make it {result}. Anyone?"
    hook_text = f" as a {first_offer.bound_hook.name}" if first_offer.bound_hook else ""
    cost = roll.move_context.game.format_cost(first_offer.helper, first_offer.cost)
    return f"{first_offer.helper.name} could make it {result}{hook_text}{cost and ', for ' + cost}."


def _build_requested_offer(
    roll: MoveRoll, request: AidRequest, pending_offers: list[AidOffer]
) -> AidOffer:
    move_context, context = roll.move_context, roll.move_context.context
    helper, roller = context.get_sheet(request.helper_id), move_context.actor
    if helper == roller or request.roller_id not in (None, roller.id):
        raise CommandRejectedError(
            f"The last roll was {roller.name}'s. Help comes after another's dice."
        )
    context.check_precondition(not harm.is_out(helper), f"{helper.name} is out of the action.")
    rules = _get_aid_rules(context)
    help_offers = _list_help_offers(move_context, helper)
    offer = help_offers[0]
    if request.aid == INTERFERE:
        offer = AidOffer(helper, rules.interfere.amount, rules.interfere.cost)
    elif request.hook_source:
        matches = [
            candidate
            for candidate in help_offers
            if candidate.bound_hook and candidate.bound_hook.source == request.hook_source
        ]
        if not matches:
            raise CommandRejectedError(f"{helper.name} cannot help {roller.name} that way.")
        offer = matches[0]
    elif not request.extra:
        offer = _ask_for_stronger_help(roll, offer, pending_offers)
    if request.extra and offer.bound_hook:
        raise CommandRejectedError(
            f"Helping as a {offer.bound_hook.name} leaves no room for an extra."
        )
    reason = move_context.game.get_cost_error(helper, offer.cost)
    context.check_precondition(not reason, reason)
    return replace(offer, extra=request.extra)


def _ask_for_stronger_help(
    roll: MoveRoll, plain_offer: AidOffer, pending_offers: list[AidOffer]
) -> AidOffer:
    offer = _find_decisive_offer(roll, plain_offer.helper, pending_offers)
    if offer is None or offer.bound_hook is None:
        return plain_offer
    text = _format_aid_prompt(roll, [offer], pending_offers)
    is_accepted = roll.move_context.context.ask_confirmation(
        offer.bound_hook.source, text, offer.helper, yes_aliases=_VOLUNTEER_ALIASES
    )
    return offer if is_accepted else plain_offer


def _apply_offers(roll: MoveRoll, offers: list[AidOffer]) -> None:
    move_context, context = roll.move_context, roll.move_context.context
    for offer in offers:
        verb = "helps" if offer.amount > 0 else "interferes"
        roll.modifiers.append(Modifier(amount=offer.amount, why=f"{offer.helper.name} {verb}"))
        move_context.game.pay_cost(offer.helper, offer.cost)
    move_context.is_interrupted = True
    roll.emit_result()
    for offer in offers:
        helper_context = _create_helper_context(move_context, offer.helper)
        if offer.amount > 0:
            for bound_hook in hooks.find_matching_hooks(helper_context, HELPING):
                hooks.activate_hook(helper_context, bound_hook)
        extra_cost = {
            track: helper_context.get_adjusted_amount(_EXTRA_COST_KEY, boxes)
            for track, boxes in _get_aid_rules(context).extra_cost.items()
        }
        if offer.extra:
            move_context.game.pay_cost(offer.helper, extra_cost)
            context.emit_speech(
                f"{offer.helper.name}: {_get_aid_rules(context).extras[offer.extra].name.lower()}"
            )
        elif extra_cost and not any(extra_cost.values()):
            extras = format_list(
                (extra.name.lower() for extra in _get_aid_rules(context).extras.values()), "or"
            )
            context.emit_display_text(f"{offer.helper.name} may add one at no cost: {extras}")
