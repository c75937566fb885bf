"""Rolling a move: the base stat, the modifiers, the dice, and the rules that follow them."""

from assistant.engine.dice import DiceRoll, Modifier, RollPreview
from assistant.engine.errors import CommandRejectedError
from assistant.engine.formatting import format_sentence, format_signed
from assistant.engine.modifier_dice import roll_modifier_dice
from assistant.engine.pbta import aid, bonuses, harm, hooks, stat_swaps
from assistant.engine.pbta.context import BoundHook, MoveContext
from assistant.engine.pbta.move_roll import MoveRoll
from assistant.engine.pbta.odds import SIDES, compute_odds, format_odds
from assistant.engine.pbta.pack_schema import DICE, ROLL
from assistant.engine.pbta.sheet_schema import Bonus
from assistant.engine.pbta.steps import TIERS, Tier

NO_STAT = "nothing"
_CERTAIN_MISS_MODIFIER = -99


def roll_move(move_context: MoveContext) -> None:
    """Set the tier of `move_context`. Costs are checked before the roll and marked after it."""
    move_context.pending_costs.update(move_context.move.cost)
    if _try_automatic_result(move_context):
        return
    stat, modifiers = _resolve_base_modifiers(move_context)
    for bound_hook in _find_modifier_hooks(move_context):
        _try_activate_hook(move_context, bound_hook)
    certain_bonuses, conditional_bonuses = bonuses.find_roll_bonuses(move_context)
    modifiers += [*move_context.modifiers, *map(_to_modifier, certain_bonuses)]
    modifiers += [
        Modifier(amount=amount, why="the GM's call")
        for amount in move_context.attempt.stated_amounts
    ]
    roll_preview = _build_roll_preview(move_context, stat, modifiers)
    dice_roll = _roll_dice(move_context, roll_preview)
    modifiers += roll_modifier_dice(move_context.context, move_context.attempt, move_context.actor)
    roll = MoveRoll(move_context, dice_roll, modifiers, _get_forced_tier(move_context))
    roll.emit_result(roll.format_result())
    _pay_costs(
        move_context,
        is_spoken=not (roll.dice_roll.is_reported and move_context.actor.uses_real_dice),
    )
    for bonus in certain_bonuses:
        bonuses.consume_bonus(move_context.actor, bonus)
    _apply_post_roll_rules(roll, roll_preview, conditional_bonuses)
    _withdraw_useless_offers(roll)


def _withdraw_useless_offers(roll: MoveRoll) -> None:
    """Withdraw the offers of a fixed result or a bonus that would not improve the tier."""
    tier_index = TIERS.index(roll.get_tier())
    for bound_hook in roll.move_context.bound_hooks:
        hook = bound_hook.hook
        tier = hook.result or (hook.adjust.get(ROLL) and roll.get_tier(hook.adjust[ROLL]))
        if tier and TIERS.index(tier) <= tier_index:
            roll.move_context.context.withdraw_offer(bound_hook.source)


def _find_modifier_hooks(move_context: MoveContext) -> list[BoundHook]:
    roll_hooks = hooks.find_matching_hooks(move_context, ROLL)
    return [
        bound_hook
        for bound_hook in roll_hooks
        if not bound_hook.hook.swap and not bound_hook.hook.result
    ]


def _try_activate_hook(move_context: MoveContext, bound_hook: BoundHook) -> bool:
    if accepted := hooks.resolve_opt_in(move_context, bound_hook):
        hooks.activate_hook(move_context, accepted)
    return accepted is not None


def _to_modifier(bonus: Bonus) -> Modifier:
    return Modifier(amount=bonus.amount, why=bonus.name)


def _get_forced_tier(move_context: MoveContext) -> Tier | None:
    overflow = harm.get_overflow(move_context.actor)
    return "miss" if overflow and overflow.misses else None


def _try_automatic_result(move_context: MoveContext) -> bool:
    for bound_hook in hooks.find_matching_hooks(move_context, ROLL):
        if bound_hook.hook.result and _try_activate_hook(move_context, bound_hook):
            move_context.context.emit_speech(f"{bound_hook.name}: no roll")
            for other in _find_modifier_hooks(move_context):
                _try_activate_hook(move_context, other)
            _pay_costs(move_context)
            move_context.tier = bound_hook.hook.result
            return True
    return False


def _resolve_base_modifiers(move_context: MoveContext) -> tuple[str, list[Modifier]]:
    """Return the display name of what is rolled, and its modifiers."""
    pack, base_id = move_context.context.pack, move_context.move.roll or NO_STAT
    requested_stat = move_context.attempt.rolled_stat
    if requested_stat and base_id not in pack.stats:
        raise CommandRejectedError(f"{move_context.name} does not roll a stat.")
    if base_id == NO_STAT:
        return "", []
    if base_id not in pack.stats:
        return base_id.capitalize(), list(
            move_context.game.bases[base_id.replace("-", "_")](move_context)
        )
    swap = stat_swaps.choose_stat_swap(move_context, base_id)
    base_id = requested_stat or base_id
    reason = name = pack.get_stat_name(base_id)
    if swap:
        hooks.activate_hook(move_context, swap)
        if playbook := move_context.game.playbook_by_move.get(swap.source):
            move_context.kinds |= {playbook}
        base_id = swap.hook.swap or base_id
        name = pack.get_stat_name(base_id)
        reason = f"{name}, by {swap.name}"
    return name, [Modifier(amount=move_context.actor.get_stat(base_id), why=reason)]


def _build_roll_preview(
    move_context: MoveContext, stat: str, modifiers: list[Modifier]
) -> RollPreview:
    limits = move_context.context.pack.limits
    odds = compute_odds(
        _CERTAIN_MISS_MODIFIER
        if _get_forced_tier(move_context)
        else sum(modifier.amount for modifier in modifiers),
        limits,
    )
    return RollPreview(
        move=move_context.move_id,
        name=move_context.name,
        stat=stat,
        modifiers=tuple(modifiers),
        odds=odds,
        odds_text=format_odds(odds, limits),
        resolves_as=move_context.game.rules.get(move_context.move_id, move_context.move).like
        or move_context.move_id,
    )


def _roll_dice(move_context: MoveContext, roll_preview: RollPreview) -> DiceRoll:
    actor, prompt = move_context.actor, ""
    if move_context.move.cost:
        cost = move_context.game.format_cost(actor, move_context.move.cost, move_context.item)
        bonus = f", {format_signed(roll_preview.modifier)}" if roll_preview.modifier else ""
        prompt = (
            f"{format_sentence(f'{actor.name}, {move_context.name}, {cost}{bonus}')} Your dice?"
        )
    return move_context.context.dice.roll(
        SIDES, actor, roll_preview, accepts_total=True, prompt=prompt
    )


def _pay_costs(move_context: MoveContext, is_spoken: bool = True) -> None:
    move_context.game.pay_cost(
        move_context.actor, move_context.move.cost, move_context.item, is_spoken
    )
    move_context.pending_costs.subtract(move_context.move.cost)
    # Costs are paid before forced marks, which could otherwise leave no free boxes for them.
    for bound_hook in sorted(
        move_context.active_hooks, key=lambda bound_hook: not bound_hook.hook.cost
    ):
        hooks.commit_hook(move_context, bound_hook)


def _apply_post_roll_rules(
    roll: MoveRoll, roll_preview: RollPreview, conditional_bonuses: list[Bonus]
) -> None:
    move_context = roll.move_context
    if roll.forced_tier:
        return
    _ask_conditional_bonuses(roll, conditional_bonuses)
    for bound_hook in hooks.find_matching_hooks(move_context, DICE):
        is_useful = roll.get_tier() == "miss" or hooks.is_requested(move_context, bound_hook)
        if bound_hook.hook.reroll and is_useful and hooks.offer_hook(move_context, bound_hook):
            reroll_preview = roll_preview.model_copy(update={"modifiers": tuple(roll.modifiers)})
            roll.dice_roll = move_context.context.dice.roll(
                SIDES, move_context.actor, reroll_preview, accepts_total=True
            )
            roll.emit_result(roll.format_result())
            _ask_conditional_bonuses(roll, conditional_bonuses)
    aid.resolve_aid(roll)
    for bound_hook in hooks.find_matching_hooks(move_context, DICE):
        if (
            bound_hook.hook.lift
            and roll.get_tier() != "strong"
            and hooks.offer_hook(move_context, bound_hook)
        ):
            roll.forced_tier = TIERS[TIERS.index(roll.get_tier()) + 1]
            roll.emit_result(f"Now a {roll.forced_tier} hit")


def _ask_conditional_bonuses(roll: MoveRoll, conditional_bonuses: list[Bonus]) -> None:
    """Ask about each of `conditional_bonuses` while any of them could change the tier."""
    context, actor = roll.move_context.context, roll.move_context.actor
    while conditional_bonuses:
        max_bonus = sum(bonus.amount for bonus in conditional_bonuses if bonus.amount > 0)
        min_bonus = sum(bonus.amount for bonus in conditional_bonuses if bonus.amount < 0)
        if roll.get_tier(max_bonus) == roll.get_tier(min_bonus):
            return
        bonus = conditional_bonuses.pop(0)
        if context.ask_confirmation(
            bonuses.get_usable_id(bonus),
            bonuses.format_bonus_question(context, bonus),
            actor,
            is_optional=True,
        ):
            roll.modifiers.append(_to_modifier(bonus))
            bonuses.consume_bonus(actor, bonus)
            roll.emit_result()
