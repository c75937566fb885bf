"""Rolling dice. The faces are reported by a player, saved from an undo, or generated."""

from collections.abc import Callable, Sequence

from assistant.engine.base_context import BaseContext
from assistant.engine.dice import DiceRoll, RandomSource, ReportedDice, RollPreview, validate_faces
from assistant.engine.errors import CommandRejectedError
from assistant.engine.formatting import format_number, format_sentence, format_signed
from assistant.engine.questions import Question
from assistant.engine.sheet import BaseSheet
from assistant.engine.state import SAVED_DICE_KEY, TABLE_KEY, Json, get_value

_TOTAL_QUESTION_KEY = "total-is-added"


class PreviewComplete(Exception):  # noqa: N818 (a control-flow signal, not an error)
    """Ends a preview at the main roll, which `roll_preview` describes."""

    def __init__(self, roll_preview: RollPreview) -> None:
        self.roll_preview = roll_preview


class DiceRoller:
    """Rolls the dice of one run of a command, and records them in its replay log."""

    def __init__(self, context: BaseContext) -> None:
        self._context = context
        self.random_source: RandomSource | None = None
        self.reported_dice: ReportedDice | None = None
        """Physical dice that were reported with the command and have not been used yet."""
        self.rolls: list[DiceRoll] = []
        self.roll_preview: RollPreview | None = None
        self._deferred_callbacks: list[Callable[[], None]] = []

    def defer_until_roll(self, callback: Callable[[], None]) -> None:
        """Run `callback` after the next roll, so that a move cancelled earlier has no cost."""
        self._deferred_callbacks.append(callback)

    def roll(
        self,
        sides: Sequence[int],
        sheet: BaseSheet | None = None,
        roll_preview: RollPreview | None = None,
        *,
        accepts_total: bool = False,
        prompt: str = "",
    ) -> DiceRoll:
        """Roll one die for each of `sides`, for `sheet`, or for the GM's tables if that is None.

        Pass `roll_preview` for the main roll of a move. With `accepts_total`, the player may
        report a total instead of faces. `prompt` replaces the request for physical dice.
        """
        context = self._context
        if roll_preview and context.is_preview:
            raise PreviewComplete(roll_preview)
        self.roll_preview = roll_preview or self.roll_preview
        owner_id = sheet.id if sheet else TABLE_KEY
        report_data = context.replay_log.replay_or_record(
            "called", lambda: self._pop_reported_dice(len(sides), owner_id)
        )
        saved_roll = self._pop_saved_roll(owner_id, sides)
        if report_data is None and saved_roll is None and sheet and self._has_physical_dice(sheet):
            report_data = context.ask_question(
                _build_dice_question(sides, sheet, roll_preview, prompt)
            )
            saved_roll = self._pop_saved_roll(owner_id, sides)
        report = ReportedDice(**report_data or {})
        has_values = report != ReportedDice()
        # A misrecognized report can be corrected. Generated dice are final.
        if saved_roll and not (has_values and saved_roll.is_reported):
            dice_roll = saved_roll
            if has_values:
                context.emit_speech("The earlier dice stand")
        else:
            modifier = roll_preview.modifier if roll_preview else 0
            dice_roll = self._create_roll(report, tuple(sides), sheet, modifier, accepts_total)
        self.rolls.append(dice_roll.model_copy(update={"owner_id": owner_id}))
        while self._deferred_callbacks:
            self._deferred_callbacks.pop(0)()
        return dice_roll

    def roll_die(self, sides: int, sheet: BaseSheet | None = None, prompt: str = "") -> int:
        """Roll one die with `sides` sides for `sheet`, and return its face."""
        return self.roll([sides], sheet, prompt=prompt).total

    def _has_physical_dice(self, sheet: BaseSheet) -> bool:
        has_reported = any(roll.is_reported and roll.owner_id == sheet.id for roll in self.rolls)
        return not self._context.is_preview and (has_reported or sheet.uses_real_dice)

    def _pop_reported_dice(self, die_count: int, owner_id: str) -> Json:
        # Dice that come with an accepted reroll belong to it, not to the rolls that precede it.
        context = self._context
        if context.has_unused_prior_answers and get_value(
            context.state, (SAVED_DICE_KEY, owner_id)
        ):
            return None
        report, self.reported_dice = self.reported_dice, None
        if report is None:
            return None
        if len(report.faces) > die_count:
            self.reported_dice = ReportedDice(faces=report.faces[die_count:])
            report = ReportedDice(faces=report.faces[:die_count])
        return report.model_dump(mode="json")

    def _pop_saved_roll(self, owner_id: str, sides: Sequence[int]) -> DiceRoll | None:
        saved_rolls = self._context.read(SAVED_DICE_KEY, owner_id, default=[])
        for index, saved_roll in enumerate(saved_rolls):
            if saved_roll["sides"] == list(sides):
                remaining_rolls = saved_rolls[:index] + saved_rolls[index + 1 :]
                self._context.write(SAVED_DICE_KEY, owner_id, value=remaining_rolls)
                return DiceRoll(**saved_roll)
        return None

    def _create_roll(
        self,
        report: ReportedDice,
        sides: tuple[int, ...],
        sheet: BaseSheet | None,
        modifier: int,
        accepts_total: bool,
    ) -> DiceRoll:
        single_value = report.faces[0] if len(report.faces) == 1 else report.total
        may_be_face = len(report.faces) == 1 and report.faces[0] <= max(sides)
        if single_value is not None and accepts_total and len(sides) > 1 and not may_be_face:
            total = self._resolve_natural_total(single_value, report.added, sides, sheet, modifier)
            return DiceRoll(sides=sides, faces=(), total=total, is_reported=True)
        faces = report.faces if single_value is None else (single_value,)
        if faces:
            validate_faces(faces, sides)
            return DiceRoll(sides=sides, faces=faces, total=sum(faces), is_reported=True)
        faces = self._context.replay_log.replay_or_record(
            "rolled", lambda: list(map(self._generate_face, sides))
        )
        return DiceRoll(sides=sides, faces=faces, total=sum(faces))

    def _generate_face(self, side_count: int) -> int:
        if self.random_source is None:
            raise CommandRejectedError("There are no dice to roll here.")
        return self.random_source.randint(1, side_count)

    def _resolve_natural_total(
        self,
        reported_total: int,
        includes_modifier: bool | None,
        sides: Sequence[int],
        sheet: BaseSheet | None,
        modifier: int,
    ) -> int:
        """Return the sum of the faces. Ask if it is unclear whether `modifier` was added."""
        candidates = {reported_total} if includes_modifier is False else {reported_total - modifier}
        if includes_modifier is None:
            candidates.add(reported_total)
        valid_totals = [total for total in candidates if len(sides) <= total <= sum(sides)]
        if not valid_totals:
            raise CommandRejectedError(f"Those dice cannot make {format_number(reported_total)}.")
        if len(valid_totals) == 1:
            return valid_totals[0]
        text = format_sentence(
            f"{format_number(reported_total)} with the {format_signed(modifier)} already added?"
        )
        aliases = ("added", "already added", "included")
        is_included = self._context.ask_confirmation(
            _TOTAL_QUESTION_KEY, text, sheet, yes_aliases=aliases
        )
        return reported_total - modifier if is_included else reported_total


def _build_dice_question(
    sides: Sequence[int], sheet: BaseSheet, roll_preview: RollPreview | None, prompt: str
) -> Question:
    prefix = (
        format_sentence(f"{sheet.name}, {roll_preview.format_summary()}")
        if roll_preview
        else f"{sheet.name}."
    )
    return Question(
        key="dice",
        text=prompt or f"{prefix} Your {'dice' if len(sides) > 1 else 'die'}?",
        respondent_id=sheet.id,
        kind="dice",
        sides=tuple(sides),
        roll_preview=roll_preview,
    )
