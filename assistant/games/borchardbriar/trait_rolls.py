"""The trait roll, from its modifiers to its Benny rerolls."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from assistant.engine.commands import Attempt
from assistant.engine.dice import DiceRoll, Modifier, RollPreview, RollResult
from assistant.engine.errors import CommandRejectedError
from assistant.engine.formatting import (
    format_number,
    format_percent,
    format_quantity,
    format_sentence,
)
from assistant.engine.modifier_dice import roll_modifier_dice
from assistant.games.borchardbriar.bennies import BennyReroll, pay_benny_on_roll
from assistant.games.borchardbriar.dice import (
    BOTCH,
    DIE_STEPS,
    FAILURE,
    RAISE,
    SUCCESS,
    compute_outcome_odds,
    format_breakdown,
    roll_exploding_dice,
    withhold_reported_dice,
)
from assistant.games.borchardbriar.edges import (
    pay_for_defy_fate,
    spend_banked_die,
    spend_life,
    use_custody,
)
from assistant.games.borchardbriar.modifiers import (
    ApplicableBonus,
    claim_bonuses,
    consume_action,
    get_gm_modifier,
    get_harm_penalties,
    get_joker_modifier,
    get_night_vision_modifier,
    get_penalty_offsets,
    iter_applicable_bonuses,
)
from assistant.games.borchardbriar.pack_schema import Move
from assistant.games.borchardbriar.sheet import INCAPACITATED, BorchardbriarSheet


@dataclass(frozen=True)
class Check:
    """The specification of a trait roll that has not been made yet."""

    sheet: BorchardbriarSheet
    attempt: Attempt
    trait: str
    modifiers: tuple[Modifier, ...] = ()
    tags: tuple[str, ...] = ()
    """Extra keys that bonuses can match, besides the trait and the move."""
    name: str = ""
    hidden_target: int | None = None
    """Overrides `public_target`. It never appears in a preview."""
    wound_count: int | None = None
    """Overrides the number of Wounds that penalize the roll."""
    is_action: bool = False

    @property
    def move(self) -> Move:
        """The pack's entry for the attempted move."""
        return self.sheet.pack.triggers[self.attempt.trigger]

    @property
    def title(self) -> str:
        """The name of the roll in replies."""
        return self.name or self.move.name

    @property
    def public_target(self) -> int:
        """The target number that the table stated, or else the standard one."""
        return int(self.attempt.get_first_mention("against") or self.sheet.pack.base.target)

    @property
    def target(self) -> int:
        """The target number that decides the outcome."""
        return self.public_target if self.hidden_target is None else self.hidden_target

    def add_modifier(self, amount: int, reason: str) -> Self:
        """Return a copy with one more modifier."""
        return replace(self, modifiers=(*self.modifiers, Modifier(amount=amount, why=reason)))


@dataclass(frozen=True)
class CheckResult:
    """The dice and the modifiers of a `Check` that has been rolled."""

    check: Check
    dice_total: int
    """The higher of the trait die and the Wild Die, before modifiers."""
    is_botch: bool
    rolls: tuple[DiceRoll, ...]
    faces_text: str
    modifiers: tuple[Modifier, ...] = ()
    previous_dice_total: int | None = None
    """The `dice_total` before the latest Benny reroll, if there was one."""

    @property
    def total(self) -> int:
        """The dice total plus every modifier."""
        return self.dice_total + sum(modifier.amount for modifier in self.modifiers)

    @property
    def successes(self) -> int:
        """One for the success, plus one for each raise."""
        target = self.check.target
        if self.is_botch or self.total < target:
            return 0
        return 1 + (self.total - target) // self.check.sheet.pack.base.raise_step

    @property
    def outcome(self) -> str:
        """`BOTCH`, `FAILURE`, `SUCCESS` or `RAISE`."""
        return BOTCH if self.is_botch else (FAILURE, SUCCESS, RAISE)[min(self.successes, 2)]

    @property
    def outcome_text(self) -> str:
        """The outcome as it is spoken, such as "success with two raises"."""
        if self.successes > 1:
            return f"success with {format_quantity(self.successes - 1, 'raise')}"
        return self.outcome.replace("-", " ")

    def add_modifier(self, amount: int, reason: str = "") -> Self:
        """Return a copy with one more modifier."""
        return replace(self, modifiers=(*self.modifiers, Modifier(amount=amount, why=reason)))


def build_check(sheet: BorchardbriarSheet, attempt: Attempt) -> Check:
    """Return the check that the pack defines for the move of `attempt`."""
    move = sheet.pack.triggers[attempt.trigger]
    trait = move.rolls or attempt.trigger
    check = Check(sheet, attempt, trait, is_action=trait in sheet.pack.skills)
    return check.add_modifier(move.modifier, move.reason)


def roll_and_report(check: Check) -> CheckResult:
    """Roll `check`, and report and return its result."""
    return report_result(roll_check(check))


def roll_check(check: Check) -> CheckResult:
    """Roll `check` with its rerolls, Edges and situational bonuses, without reporting it."""
    sheet, attempt = check.sheet, check.attempt
    if check.is_action:
        sheet.context.check_precondition(
            not sheet.conditions[INCAPACITATED], f"{sheet.name} is Incapacitated."
        )
    die = sheet.resolve_die(check.trait)
    tags = (check.trait, attempt.trigger, *check.tags)
    bonuses = list(iter_applicable_bonuses(sheet, tags, attempt))
    modifiers = _collect_modifiers(check, die, bonuses)
    result = _roll_with_rerolls(check, die or DIE_STEPS[0], modifiers)
    return _apply_situational_bonuses(_apply_edges(result), bonuses)


def _apply_edges(result: CheckResult) -> CheckResult:
    """Apply the Edges that override the dice."""
    check, sheet, used_ids = result.check, result.check.sheet, result.check.attempt.using
    if "balladeer" in used_ids:
        result = replace(result, dice_total=spend_banked_die(sheet), is_botch=False)
    if "nine-lives" in used_ids:
        if not result.is_botch:
            raise CommandRejectedError(
                "That was no botch. A life escapes only a botch, a death or an injury."
            )
        spend_life(sheet)
        offset_to_failure = min(0, check.target - 1 - result.total)
        result = replace(result, is_botch=False).add_modifier(offset_to_failure, "Nine Lives")
    if "defy-fate" in used_ids:
        pay_for_defy_fate(sheet, check.trait)
        offset_to_raise = max(0, check.target + sheet.pack.base.raise_step - result.total)
        result = replace(result, is_botch=False).add_modifier(offset_to_raise, "Defy Fate")
    return result


def _collect_modifiers(
    check: Check, die: int, bonuses: Sequence[ApplicableBonus]
) -> tuple[Modifier, ...]:
    sheet = check.sheet
    modifiers = [
        Modifier(amount=0 if die else sheet.pack.base.unskilled, why="being unskilled"),
        *check.modifiers,
        get_gm_modifier(check.attempt),
        get_night_vision_modifier(sheet, check.attempt),
        *get_harm_penalties(sheet, check.wound_count),
        get_joker_modifier(sheet),
        *claim_bonuses(sheet, bonuses),
    ]
    if check.is_action:
        modifiers.append(consume_action(sheet))
    if "custody" in check.attempt.using:
        modifiers.append(use_custody(sheet, check.trait))
    modifiers += get_penalty_offsets(sheet, modifiers)
    return tuple(modifier for modifier in modifiers if modifier.amount)


def _roll_with_rerolls(check: Check, die: int, modifiers: tuple[Modifier, ...]) -> CheckResult:
    """Return the best roll. Dice reported with the latest Benny belong to its reroll only."""
    rerolls = [extra for extra in check.attempt.extras if "benny" in extra]
    if not rerolls:
        return _roll_with_modifier_dice(check, die, modifiers)
    with withhold_reported_dice(check.sheet.context):
        best_result = _roll_with_modifier_dice(check, die, modifiers)
        for reroll in rerolls[:-1]:
            best_result = _reroll_dice(best_result, die, reroll)
    return _reroll_dice(best_result, die, rerolls[-1])


def _roll_with_modifier_dice(
    check: Check, die: int, modifiers: tuple[Modifier, ...]
) -> CheckResult:
    result, sheet = _roll_dice(check, die, modifiers), check.sheet
    rolled_modifiers = roll_modifier_dice(sheet.context, check.attempt, sheet, should_explode=True)
    return replace(result, modifiers=(*modifiers, *rolled_modifiers))


def _reroll_dice(previous: CheckResult, die: int, reroll: BennyReroll) -> CheckResult:
    sheet = previous.check.sheet
    if reroll["benny"] not in (None, sheet.id):
        raise CommandRejectedError(
            f"The last roll was {sheet.name}'s, and a Benny rerolls only your own."
        )
    if previous.is_botch:
        raise CommandRejectedError("A critical failure cannot be rerolled.")
    pay_benny_on_roll(sheet, reroll["cell"])
    latest = _roll_dice(previous.check, die, previous.modifiers)
    result = latest if latest.is_botch or latest.dice_total > previous.dice_total else previous
    faces_text = f"{previous.faces_text}; then {latest.faces_text}"
    return replace(result, faces_text=faces_text, previous_dice_total=previous.dice_total)


def _roll_dice(check: Check, die: int, modifiers: tuple[Modifier, ...]) -> CheckResult:
    sheet, context, wild_die = check.sheet, check.sheet.context, check.sheet.pack.base.wild_die
    preview = _build_preview(check, die, modifiers) if sheet.is_pc else None
    sides = [die, wild_die] if sheet.is_wild_card else [die]
    request = f"Your d{die}, then the Wild Die?" if sheet.is_wild_card else f"Your d{die}?"
    prefix = format_sentence(
        f"{sheet.name}, {preview.format_summary() if preview else check.title}"
    )
    roll = roll_exploding_dice(context, sides, sheet, f"{prefix} {request}", preview)
    is_botch = max(roll.totals) == 1
    if is_botch and not sheet.is_wild_card:
        is_botch = (
            context.dice.roll_die(wild_die, sheet, f"A one. Roll a d{wild_die} to confirm?") == 1
        )
    return CheckResult(
        check, max(roll.totals), is_botch, roll.rolls, roll.format_faces(), modifiers
    )


def _build_preview(check: Check, die: int, modifiers: tuple[Modifier, ...]) -> RollPreview:
    sheet, base = check.sheet, check.sheet.pack.base
    min_total = check.public_target - sum(modifier.amount for modifier in modifiers)
    odds = compute_outcome_odds(die, base.wild_die, sheet.is_wild_card, min_total, base.raise_step)
    trait_name = sheet.pack.get_stat_name(check.trait)
    return RollPreview(
        move=check.attempt.trigger,
        name=check.title,
        stat=f"a d{die}" if trait_name == check.title else f"{trait_name} d{die}",
        modifiers=modifiers,
        odds=odds,
        odds_text=f"Against {format_number(check.public_target)}: "
        f"{format_percent(odds[SUCCESS] + odds[RAISE])} to succeed, "
        f"{format_percent(odds[RAISE])} for a raise",
    )


def _apply_situational_bonuses(
    result: CheckResult, bonuses: Sequence[ApplicableBonus]
) -> CheckResult:
    """Ask about each unconfirmed situation, while the remaining bonuses can change the outcome."""
    sheet = result.check.sheet
    prompts = {key: entry.text for key, entry in sheet.pack.situations.items() if entry.text}
    candidates = [bonus for bonus in bonuses if bonus.unconfirmed_situation in prompts]
    for index, bonus in enumerate(candidates):
        max_gain = sum(candidate.modifier.amount for candidate in candidates[index:])
        if result.add_modifier(max_gain).successes == result.successes:
            break
        situation = str(bonus.unconfirmed_situation)
        prompt = f"{format_sentence(format_number(result.total))} {prompts[situation]}"
        if sheet.context.ask_confirmation(
            situation, prompt, sheet, is_optional=True, offer_text=prompts[situation]
        ):
            result = result.add_modifier(bonus.modifier.amount, bonus.modifier.why)
    return result


def report_result(
    result: CheckResult, outcome_text: str | None = None, outcome: str = ""
) -> CheckResult:
    """Report and return `result`. Only the GM gets an NPC's dice and total.

    `outcome_text` and `outcome` override the result's properties of the same names.
    """
    sheet, context, title = result.check.sheet, result.check.sheet.context, result.check.title
    outcome_text = format_sentence(result.outcome_text if outcome_text is None else outcome_text)
    modifiers = tuple(modifier for modifier in result.modifiers if modifier.amount)
    breakdown = format_breakdown(result.faces_text, modifiers)
    if not sheet.is_pc:
        context.emit_speech(f"{sheet.name}, {title}. {outcome_text}")
        context.emit_gm_text(f"{sheet.name} rolled {result.total} ({breakdown})")
        return result
    context.emit_roll_result(
        RollResult(
            move=result.check.attempt.trigger,
            name=title,
            character_name=sheet.name,
            dice_rolls=result.rolls,
            modifiers=modifiers,
            total=result.total,
            outcome=outcome or result.outcome,
        )
    )
    if result.previous_dice_total is not None:
        prefix = "Still" if result.dice_total == result.previous_dice_total else "Now"
        context.emit_speech(f"{prefix} {format_number(result.total)}. {outcome_text}")
    elif result.check.attempt.get_first_mention("together"):
        context.emit_speech(f"{sheet.name}, {format_number(result.total)}. {outcome_text}")
    else:
        context.emit_speech(f"{sheet.name}, {title}: {format_number(result.total)}. {outcome_text}")
    context.emit_display_text(f"Rolled {breakdown}")
    return result
