"""The selector: it runs the recognizers, applies the guards and ranks the readings."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from assistant.dialogue.ids import DialogueAction
from assistant.dialogue.interpretation.candidates import CERTAIN, ParseCandidate, Recognizer
from assistant.dialogue.interpretation.guards import Guard
from assistant.dialogue.interpretation.request import Request
from assistant.engine.state import Json


@dataclass(frozen=True)
class Objection:
    """The record that `guard` applies to `candidate`."""

    guard: Guard
    candidate: ParseCandidate


@dataclass
class Selection:
    """The readings of one request that no guard rejected, and every guard's objection."""

    candidates: list[ParseCandidate] = field(default_factory=list)
    """Best first. Of equal scores, the earlier recognizer's comes first."""
    objections: list[Objection] = field(default_factory=list)

    def is_doubted(self, candidate: ParseCandidate) -> bool:
        """Return True if a guard requires that `candidate` be confirmed."""
        return any(
            objection.candidate.interpretation is candidate.interpretation
            for objection in self.objections
        )

    def add_candidate(self, candidate: ParseCandidate) -> None:
        """Add `candidate`, or raise the score of another recognizer's equal reading."""
        for index, other in enumerate(self.candidates):
            if other.source != candidate.source and _get_effect(other) == _get_effect(candidate):
                score = 1 - (1 - other.score) * (1 - candidate.score)
                self.candidates[index] = replace(other, score=score)
                break
        else:
            self.candidates.append(candidate)
        self.candidates.sort(key=lambda other: -other.score)


def select_candidates(
    request: Request, recognizers: Sequence[Recognizer], guards: Sequence[Guard]
) -> Selection:
    """Return the readings of `request`. The `recognizers` run in order, until one is certain."""
    selection = Selection()
    for recognize in recognizers:
        for candidate in recognize(request):
            objections = [
                Objection(guard, candidate) for guard in guards if guard.applies(request, candidate)
            ]
            selection.objections += objections
            if not any(objection.guard.message for objection in objections):
                selection.add_candidate(candidate)
        if selection.candidates and selection.candidates[0].score >= CERTAIN:
            break
    return selection


def _get_effect(candidate: ParseCandidate) -> Json:
    """Return a value that is equal for readings which do the same."""
    return candidate.interpretation.reported_dice, [
        (
            command.action,
            {name: value for name, value in command.args.items() if (name, value) != ("amount", 1)},
            command.character_ids or (command.default_actor_id,),
        )
        for command in candidate.commands
        if command.action != DialogueAction.ANSWER_IF_ASKED
    ]
