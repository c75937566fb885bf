"""Hooks: finding those that apply, asking about optional ones, and paying their costs."""

from dataclasses import replace

from assistant.engine.dice import Modifier
from assistant.engine.pbta.context import BoundHook, MoveContext, create_event_context
from assistant.engine.pbta.pack_schema import DICE, ROLL, Hook
from assistant.engine.pbta.sheet import PbtaSheet

USED_FLAG_PREFIX = "used:"


def find_matching_hooks(move_context: MoveContext, event_id: str) -> list[BoundHook]:
    """Return the actor's hooks for `event_id` whose conditions hold."""
    matches = [
        bound_hook
        for bound_hook in move_context.bound_hooks
        if event_id in bound_hook.hook.when and _is_applicable(move_context, bound_hook)
    ]
    move_context.context.trace.add(*(bound_hook.hook for bound_hook in matches))
    return matches


def _is_applicable(move_context: MoveContext, bound_hook: BoundHook) -> bool:
    hook = bound_hook.hook
    if hook.on and move_context.kinds.isdisjoint(hook.on):
        return False
    if hook.tiers and move_context.tier not in hook.tiers:
        return False
    if hook.once and move_context.actor.flag_durations[_get_used_flag(bound_hook)]:
        return False
    is_met = move_context.game.is_condition_met
    return all(is_met(move_context, bound_hook, condition) for condition in hook.needs) and not any(
        is_met(move_context, bound_hook, condition) for condition in hook.unless
    )


def _get_used_flag(bound_hook: BoundHook) -> str:
    return f"{USED_FLAG_PREFIX}{bound_hook.source}:{bound_hook.item or ''}"


def is_optional(bound_hook: BoundHook) -> bool:
    """Return True if `bound_hook` applies only with the player's consent."""
    return bool(bound_hook.hook.ask or bound_hook.hook.cost or bound_hook.hook.on_request)


def is_requested(move_context: MoveContext, bound_hook: BoundHook) -> bool:
    """Return True if the player asked for `bound_hook` with "using"."""
    return bound_hook.source in move_context.attempt.using


def get_cost_error(move_context: MoveContext, bound_hook: BoundHook) -> str:
    """Return why the cost of `bound_hook` plus the pending costs is unaffordable, or ""."""
    cost = {
        track: boxes + move_context.pending_costs[track]
        for track, boxes in bound_hook.hook.cost.items()
    }
    return move_context.game.get_cost_error(
        move_context.actor, cost, bound_hook.item or move_context.item
    )


def format_cost(move_context: MoveContext, bound_hook: BoundHook) -> str:
    """Return the cost of `bound_hook` as spoken text."""
    return move_context.game.format_cost(
        move_context.actor, bound_hook.hook.cost, bound_hook.item or move_context.item
    )


def resolve_opt_in(move_context: MoveContext, bound_hook: BoundHook) -> BoundHook | None:
    """Ask if necessary, and return `bound_hook`, a hook with the cost of waiving it, or None."""
    if bound_hook.hook.waive:
        waiver = replace(bound_hook, hook=Hook(cost=bound_hook.hook.waive))
        return waiver if _is_waived(move_context, waiver) else bound_hook
    return bound_hook if _is_accepted(move_context, bound_hook) else None


def _is_accepted(move_context: MoveContext, bound_hook: BoundHook) -> bool:
    hook, context = bound_hook.hook, move_context.context
    if reason := get_cost_error(move_context, bound_hook):
        if is_requested(move_context, bound_hook):
            context.emit_speech(reason)
        return False
    if not is_optional(bound_hook) or is_requested(move_context, bound_hook):
        return True
    if hook.on_request and not context.get_default_answer(bound_hook.source, move_context.actor):
        cost = f" for {format_cost(move_context, bound_hook)}" if hook.cost else ""
        context.emit_display_text(
            f'{move_context.actor.name} may say "using {bound_hook.name}"{cost}'
        )
        return False
    text = (
        move_context.render_text(hook.ask) or f"Use {bound_hook.name}, {move_context.actor.name}?"
    )
    text += f" That's {format_cost(move_context, bound_hook)}." if hook.cost else ""
    return context.ask_confirmation(
        bound_hook.source,
        text,
        move_context.actor,
        yes_aliases=(bound_hook.name, *hook.aliases),
        is_optional=ROLL in hook.when or DICE in hook.when,
    )


def _is_waived(move_context: MoveContext, waiver: BoundHook) -> bool:
    if get_cost_error(move_context, waiver):
        return False
    question = f"{move_context.actor.name}, ignore {waiver.name}?"
    text = f"{question} That's {format_cost(move_context, waiver)}."
    return move_context.context.ask_confirmation(
        f"ignore-{waiver.source}", text, move_context.actor, yes_aliases=("ignore it",)
    )


def activate_hook(move_context: MoveContext, bound_hook: BoundHook) -> None:
    """Apply the adjustments of `bound_hook` to `move_context`, without writing any state."""
    move_context.active_hooks.append(bound_hook)
    move_context.pending_costs.update(bound_hook.hook.cost)
    move_context.adjustments.update(bound_hook.hook.adjust)
    if amount := bound_hook.hook.adjust.get(ROLL):
        move_context.modifiers.append(Modifier(amount=amount, why=bound_hook.name))


def commit_hook(move_context: MoveContext, bound_hook: BoundHook) -> None:
    """Pay the cost of an activated hook, and run its steps."""
    context, previous_item, previous_reason = (
        move_context.context,
        move_context.item,
        move_context.context.change_reason,
    )
    context.change_reason, move_context.item = bound_hook.name, bound_hook.item or previous_item
    move_context.game.pay_cost(move_context.actor, bound_hook.hook.cost, move_context.item)
    move_context.pending_costs.subtract(bound_hook.hook.cost)
    if bound_hook.hook.once:
        move_context.actor.flag_durations[_get_used_flag(bound_hook)] = bound_hook.hook.once
    move_context.run_steps(bound_hook.hook.do)
    context.change_reason, move_context.item = previous_reason, previous_item


def offer_hook(move_context: MoveContext, bound_hook: BoundHook) -> bool:
    """Apply `bound_hook` if it is automatic or accepted, and return True if so."""
    accepted = resolve_opt_in(move_context, bound_hook)
    if accepted:
        activate_hook(move_context, accepted)
        commit_hook(move_context, accepted)
    return accepted is bound_hook


def run_hooks(move_context: MoveContext, event_id: str) -> list[BoundHook]:
    """Offer each hook that matches `event_id`, and return those that applied."""
    return [
        bound_hook
        for bound_hook in find_matching_hooks(move_context, event_id)
        if offer_hook(move_context, bound_hook)
    ]


def fire_event(
    sheet: PbtaSheet, event_id: str, *kinds: str, item: str | None = None, target: str | None = None
) -> MoveContext:
    """Run the hooks of `sheet` for `event_id`, and return the context with their adjustments."""
    move_context = create_event_context(sheet, *kinds, item=item)
    move_context.target = target
    run_hooks(move_context, event_id)
    move_context.game.apply_pending_harm(move_context)
    return move_context
