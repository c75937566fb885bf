"""The guards: named checks that reject or demote a reading, whichever recognizer made it."""

from collections.abc import Callable
from dataclasses import dataclass

from assistant.dialogue.ids import DialogueAction, GameAction
from assistant.dialogue.interpretation import clause_checks
from assistant.dialogue.interpretation.candidates import CERTAIN, ParseCandidate, Source
from assistant.dialogue.interpretation.dice_guard import has_unparsed_dice, has_unparsed_faces
from assistant.dialogue.interpretation.directives import NOTHING_CHANGED_MESSAGE, is_non_directive
from assistant.dialogue.interpretation.request import Request
from assistant.engine.commands import ATTEMPT_ACTION_ID

UNPARSED_DICE_MESSAGE = "I didn't catch all of that, so I rolled nothing. Say it again?"
CHATTER_THRESHOLD = 0.9

_ROLLING_ACTIONS = (GameAction.ROLL_DICE, ATTEMPT_ACTION_ID, DialogueAction.ACT)


@dataclass(frozen=True)
class Guard:
    """Objects to a reading for which `applies` returns True."""

    name: str
    applies: Callable[[Request, ParseCandidate], bool]
    message: str = ""
    """The reply if the reading is rejected. With none, the reading stays but needs confirmation."""


def _is_partly_parsed_roll(request: Request, candidate: ParseCandidate) -> bool:
    """Detect "2d6 * 2", or called dice that would be replaced by a fresh roll."""
    if not any(command.action in _ROLLING_ACTIONS for command in candidate.commands):
        return False
    has_dice = candidate.interpretation.reported_dice or request.context.utterance.dice
    return has_unparsed_dice(request.parsed) or (
        not has_dice and has_unparsed_faces(request.parsed)
    )


def _is_questioned_command(request: Request, candidate: ParseCandidate) -> bool:
    """Detect a template's match that is asked about, hypothetical or retracted."""
    matched_actions = {match.action for match in request.parsed.intent_matches}
    has_matched_action = candidate.source == Source.TEMPLATES or (
        candidate.acting_clauses
        and any(command.action in matched_actions for command in candidate.commands)
    )
    return bool(has_matched_action) and is_non_directive(request.context, request.parsed)


def _is_chatter(request: Request, candidate: ParseCandidate) -> bool:
    """Detect talk that happens to be a run of templates: "Thanks, one depletion, that's right"."""
    parsed = request.parsed
    if candidate.source != Source.TEMPLATES or candidate.score < CERTAIN or parsed.answers:
        return False
    is_padded = parsed.spans[0].end - parsed.spans[0].start < len(parsed.slots.tokens)
    return (
        is_padded
        and not all(request.context.is_query(command.action) for command in candidate.commands)
        and request.get_intent_probability("chat") >= CHATTER_THRESHOLD
    )


GUARDS = (
    Guard("partly parsed roll", _is_partly_parsed_roll, UNPARSED_DICE_MESSAGE),
    Guard("questioned command", _is_questioned_command, NOTHING_CHANGED_MESSAGE),
    Guard("chatter", _is_chatter, NOTHING_CHANGED_MESSAGE),
    Guard("conditional change", clause_checks.is_conditional),
    Guard("unexplained terms", clause_checks.has_unexplained_terms),
    Guard("unapplied repair", clause_checks.has_unapplied_repair),
    Guard("doubtful subject", clause_checks.has_doubtful_subject),
    Guard("implied subject", clause_checks.has_implied_subject),
    Guard("inferred foe", clause_checks.is_inferred_foe),
    Guard("unstated help", clause_checks.is_unstated_help),
    Guard("GM action by a player", clause_checks.is_gm_action_by_player),
)
