"""Checks: the first die, continuing rolls, trait rerolls and semblance."""

from dataclasses import dataclass, field

from assistant.engine.commands import Access, ActionRegistry, Attempt
from assistant.engine.dice import DiceRoll, Modifier, RollPreview, RollResult
from assistant.engine.errors import CommandRejectedError
from assistant.engine.formatting import format_number, format_percent, format_quantity
from assistant.engine.freeform.attempts import get_stated_modifiers
from assistant.engine.modifier_dice import roll_modifier_dice
from assistant.engine.prompts import ask_name
from assistant.engine.questions import ALWAYS, NEVER, NO, YES, Option, Question
from assistant.engine.state import SAVED_DICE_KEY
from assistant.games.things_in_the_woods.disasters import apply_disaster
from assistant.games.things_in_the_woods.odds import (
    DIE_SIDES,
    DISASTER_FACE,
    compute_die_odds,
    compute_probability,
    get_next_target,
    is_success,
)
from assistant.games.things_in_the_woods.pack_schema import Move
from assistant.games.things_in_the_woods.semblance import SEMBLANCE_SLOT_VALUE, invoke_for_check
from assistant.games.things_in_the_woods.sheet import USED, WoodsContext, WoodsSheet
from assistant.games.things_in_the_woods.table_state import LastDie, TableState

ACTIONS = ActionRegistry()

MAX_ODDS_SUCCESSES = 20

_CONTINUE_ALIASES = (
    *("again", "roll again", "go again", "continue", "keep going", "keep rolling", "go on"),
    *("push", "push it", "push my luck", "press on", "risk it", "another", "roll on"),
)
_STOP_ALIASES = (
    *("that's enough", "I'm good", "stop there", "stand", "stick", "stay", "hold", "bank it"),
    *("keep it", "enough", "I'll take it"),
)


def format_successes(count: int) -> str:
    """Return `count` with its noun, such as "two successes"."""
    return format_quantity(count, "success", "successes")


def _get_stat_modifier(
    context: WoodsContext, sheet: WoodsSheet, move: Move, attempt: Attempt
) -> Modifier:
    stat_id = attempt.get_first_mention("chosen_stat")
    if stat_id is None:
        stat_id = max(move.stats, key=sheet.get_stat)
    elif stat_id not in move.stats:
        context.fail_precondition(
            f"{move.name} is not rolled with {context.pack.get_stat_name(stat_id)}."
        )
    return Modifier(amount=sheet.get_stat(stat_id), why=context.pack.get_stat_name(stat_id))


def roll_check(
    context: WoodsContext, sheet: WoodsSheet, attempt: Attempt, is_display_only: bool = False
) -> int:
    """Roll the move of `attempt` for `sheet`, and return its degrees of success.

    If `is_display_only`, results are not spoken unless the player has a decision to make or the
    sheet has `reads_aloud` set.
    """
    move = context.pack.moves[attempt.trigger]
    modifiers = [_get_stat_modifier(context, sheet, move, attempt), *get_stated_modifiers(attempt)]
    if attempt.using and sheet == context.actor:
        bond = next((usable for usable in attempt.using if usable != SEMBLANCE_SLOT_VALUE), None)
        modifiers.append(invoke_for_check(sheet, bond))
    # These dice change the target, so they are rolled before the check's own die.
    modifiers += roll_modifier_dice(context, attempt, sheet)
    is_display_only = is_display_only and not sheet.reads_aloud
    return _Check(context, sheet, attempt, move.name, tuple(modifiers), is_display_only).roll_dice()


def validate_late_rerolls(context: WoodsContext, attempt: Attempt) -> None:
    """Reject a reroll that was added to a move other than the one that rolled the die.

    Reverting the correct move saves that player's dice, so saved dice identify it.
    """
    if attempt.extras and not context.read(SAVED_DICE_KEY, attempt.extras[-1]["who"]):
        raise CommandRejectedError(
            "Another move has begun since that die. Undo it, or answer its question."
        )


@dataclass
class _Check:
    """One check in progress. The sum of `modifiers` is the target of its first die."""

    context: WoodsContext
    sheet: WoodsSheet
    attempt: Attempt
    name: str
    modifiers: tuple[Modifier, ...]
    is_display_only: bool
    degrees: int = 0
    rolls: list[DiceRoll] = field(default_factory=list)

    def roll_dice(self) -> int:
        """Roll until a die fails or the player stops, and return the degrees of success."""
        target = sum(modifier.amount for modifier in self.modifiers)
        while True:
            face = self._roll_with_rerolls(target)
            if face == DISASTER_FACE:
                self.degrees, self.is_display_only = 0, False
                self._report_die("disaster", "twelve: disaster")
                TableState(self.context).last_die = None
                apply_disaster(self.context, self.sheet)
                return 0
            if not is_success(face, target):
                text = f"keeping {format_successes(self.degrees)}" if self.degrees else "failure"
                self._report_die(
                    "success" if self.degrees else "failure", f"{format_number(face)}: {text}"
                )
                return self.degrees
            self.degrees += 1
            target = get_next_target(face)
            should_continue = self._get_automatic_decision()
            self.is_display_only &= should_continue is not None
            self._report_die("success", f"{format_number(face)}: {format_successes(self.degrees)}")
            if should_continue is None:
                should_continue = self._ask_to_continue(target)
            if not should_continue:
                return self.degrees

    @property
    def _position(self) -> int:
        """The 1-based position of the latest die in the move, which ties an answer to its die."""
        return len(self.context.dice.rolls)

    def _build_preview(self, target: int) -> RollPreview:
        outcome_odds = compute_die_odds(target)
        success, disaster = (
            format_percent(outcome_odds["success"]),
            format_percent(outcome_odds["disaster"]),
        )
        qualifier = "for another " if self.degrees else ""
        stat_name = self.modifiers[0].why
        return RollPreview(
            move=self.attempt.trigger,
            name=self.name,
            stat="" if stat_name == self.name else stat_name,
            modifiers=() if self.degrees else self.modifiers,
            odds=outcome_odds,
            odds_text=f"{success} {qualifier}success, {disaster} disaster",
        )

    def _roll_die(self, target: int) -> int:
        table_state = TableState(self.context)
        prompt = f"{self.sheet.name}, {self.name}, {format_number(target)} or under. Your die?"
        preview = None if self.degrees else self._build_preview(target)
        self.rolls.append(self.context.dice.roll([DIE_SIDES], self.sheet, preview, prompt=prompt))
        table_state.last_die = LastDie(who=self.sheet.id, position=self._position)
        face = self.rolls[-1].total
        if not self.degrees:
            is_plain_failure = face != DISASTER_FACE and not is_success(face, target)
            table_state.shortfalls[self.sheet.id] = face - target if is_plain_failure else None
        return face

    def _roll_with_rerolls(self, target: int) -> int:
        """Roll one die, reroll it for each trait that the player spends, and return its face."""
        face = self._roll_die(target)
        while trait := self._find_late_reroll() or self._offer_reroll(face, target):
            if trait not in self.sheet.ready_traits:
                raise CommandRejectedError(f"{self.sheet.name} has used {trait} this session.")
            self.sheet.traits.set(trait, USED, message=f"{self.sheet.name} uses {trait}")
            self.rolls.pop()
            self.is_display_only = False
            face = self._roll_die(target)
        return face

    def _find_late_reroll(self) -> str | None:
        """Return the trait that an amendment spends on the latest die, if any."""
        rerolls = self.attempt.extras
        return next((reroll["trait"] for reroll in rerolls if reroll["at"] == self._position), None)

    def _offer_reroll(self, face: int, target: int) -> str | None:
        """If `face` would fail the whole check, ask for a trait to spend and return it."""
        traits = self.sheet.ready_traits
        is_failing = face == DISASTER_FACE or not (self.degrees or is_success(face, target))
        if (
            not (traits and is_failing)
            or self.context.get_default_answer("trait", self.sheet) == NEVER
        ):
            return None
        aliases = (YES,) if len(traits) == 1 else ()
        options = [Option(id=trait, label=trait, aliases=aliases) for trait in traits]
        options.append(Option(id=NO, label="No", aliases=("stop", "let it stand", *_STOP_ALIASES)))
        outcome = "disaster" if face == DISASTER_FACE else "failure"
        self.context.emit_roll_result(self._build_result(outcome, 0))
        prefix = self.sheet.name if self.rolls[1:] else f"{self.sheet.name}, {self.name}"
        offer_text = f"Reroll with {' or '.join(traits)}?"
        question = Question(
            key=f"trait-{self._position}",
            text=f"{prefix}, {format_number(face)}: a {outcome}. {offer_text}",
            respondent_id=self.sheet.id,
            options=tuple(options),
        )
        if self.is_display_only or self.sheet.id != self.context.actor_id:
            offer_text = f"{self.sheet.name} failed. {offer_text}"
        selected_ids = self.context.ask_optional(question, offer_text)
        return next((trait for trait in selected_ids if trait != NO), None)

    def _get_automatic_decision(self) -> bool | None:
        """Return whether to continue if an extra reported die or a default answer decides it."""
        context = self.context
        if context.replay_log.replay_or_record(
            "spare", lambda: context.dice.reported_dice is not None
        ):
            return True
        default_answer = context.get_default_answer("continue", self.sheet)
        return default_answer == ALWAYS if default_answer else None

    def _ask_to_continue(self, target: int) -> bool:
        context = self.context
        # With physical dice, "two" reports the next face; it must not select the second option.
        faces = map(str, range(1, DIE_SIDES + 1)) if self.rolls[-1].is_reported else ()
        question = Question(
            key=f"continue-{self._position}",
            text=f"Again, at {format_number(target)}?",
            respondent_id=self.sheet.id,
            options=(
                Option(id=YES, label="Roll again", aliases=(YES, *_CONTINUE_ALIASES, *faces)),
                Option(id=NO, label="Stop", aliases=(NO, *_STOP_ALIASES)),
            ),
            roll_preview=self._build_preview(target),
            is_optional=True,
            default_answer=(NO,),
        )
        should_continue = bool(context.ask_question(question) == [YES])
        if not should_continue:
            context.emit_speech(f"{self.sheet.name} keeps {format_successes(self.degrees)}")
        return should_continue

    def _build_result(self, outcome: str, degrees: int) -> RollResult:
        return RollResult(
            move=self.attempt.trigger,
            name=self.name,
            character_name=self.sheet.name,
            dice_rolls=tuple(self.rolls),
            modifiers=self.modifiers,
            total=degrees,
            outcome=outcome,
        )

    def _report_die(self, outcome: str, text: str) -> None:
        self.context.emit_roll_result(self._build_result(outcome, self.degrees))
        message = f"{self.sheet.name}, {self.name}, {text}" if len(self.rolls) < 2 else text
        (self.context.emit_display_text if self.is_display_only else self.context.emit_speech)(
            message
        )


@ACTIONS.register("reroll", access=Access.PLAYER)
def reroll_last_die(context: WoodsContext, trait: str | None = None) -> None:
    """Spend `trait` to reroll the latest die, asking which trait if it is None."""
    last_die = TableState(context).last_die
    if not last_die or not (sheet := context.find_sheet(last_die["who"])):
        raise CommandRejectedError("There is no die to reroll.")
    if next(iter(context.command.character_ids), context.command.default_actor_id) not in (
        None,
        sheet.id,
    ):
        raise CommandRejectedError(f"The last die was {sheet.name}'s.")
    ready_traits = sheet.ready_traits
    if trait and trait not in sheet.traits.to_dict():
        raise CommandRejectedError(f"{sheet.name} has no trait called {trait}.")
    if not ready_traits:
        raise CommandRejectedError(f"{sheet.name} has no trait left this session.")
    trait = trait or ask_name(sheet, "trait", ready_traits)
    context.amend_last_move(extras=[{"trait": trait, "who": sheet.id, "at": last_die["position"]}])


@ACTIONS.register("odds_of_successes", access=Access.QUERY)
def read_success_odds(context: WoodsContext, move: str, wanted: int) -> None:
    """Report the probability that the actor reaches `wanted` successes on `move`."""
    if not 1 <= wanted <= MAX_ODDS_SUCCESSES:
        raise CommandRejectedError(f"Ask for one to {format_number(MAX_ODDS_SUCCESSES)} successes.")
    target = max(map(context.actor.get_stat, context.pack.moves[move].stats))
    probability = compute_probability(wanted, target)
    context.emit_speech(
        f"{format_percent(probability)} for {context.actor.name} "
        f"to reach {format_successes(wanted)}"
    )
    context.emit_display_text(f"Exactly {probability}")
