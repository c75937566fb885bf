"""Readings of a request by the intent model, composed from the readings of its clauses."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from assistant.dialogue.ids import REMARK_ACTIONS, DialogueAction
from assistant.dialogue.interpretation import moves
from assistant.dialogue.interpretation.candidates import ParseCandidate, Source
from assistant.dialogue.interpretation.commands import find_narration_subjects, interpret_commands
from assistant.dialogue.interpretation.recognizers.clause_readings import (
    FAILED_BINDING_WEIGHT,
    ClauseReading,
    rank_readings,
)
from assistant.dialogue.interpretation.recognizers.role_spans import merge_dependent_clauses
from assistant.dialogue.interpretation.recognizers.wording import (
    build_failure_command,
    format_summary,
)
from assistant.dialogue.interpretation.request import Request
from assistant.dialogue.interpretation.result import Interpretation
from assistant.nlu.answers.matcher import AnswerMatch
from assistant.nlu.grammar.bindings import WHO
from assistant.nlu.grammar.grammar import IntentDefinition, IntentMatch
from assistant.nlu.grammar.slots import INEXACT_MATCH_COST, PRONOUNS, UNKNOWN
from assistant.nlu.parser import AnswerSpan, Span

MAX_CLAUSES = 12
MIN_FRAGMENT_SCORE = 0.6
_EVENT_INTENTS = (
    "rest",
    "scene",
    "travel",
    "arrive",
    "new_day",
    "fight_start",
    "fight_end",
    "undo",
)
_DICE_ACTIONS = (DialogueAction.REPORT_DICE, DialogueAction.REPLACE_DICE)
"""They cannot wait for a confirmation, because the faces belong to the turn."""
_MOVE_ACTIONS = (DialogueAction.ACT, DialogueAction.OFFER)


def recognize_intents(request: Request) -> Iterator[ParseCandidate]:
    """Yield the best reading, and one that differs in the least certain clause."""
    clauses = merge_dependent_clauses(request.clauses, request.text)
    if len(clauses) > MAX_CLAUSES:
        return
    rankings = [rank_readings(request, clause) for clause in clauses]
    # Beside a request, narration and thanks need no reply of their own.
    rankings = [ranking for ranking in rankings if _is_request(ranking[0])] or rankings[:1]
    # In "I help her, I throw a rock", the action is how the help is given.
    if any(ranking[0].intent in ("help", "interfere") for ranking in rankings):
        rankings = [ranking for ranking in rankings if ranking[0].intent != "move"]
    rankings = [
        ranking
        for index, ranking in enumerate(rankings)
        if not (index and _repeats_event(rankings[index - 1][0], ranking[0]))
    ]
    best = [ranking[0] for ranking in rankings]
    yield _compose_candidate(request, best)
    index = min(range(len(best)), key=lambda index: best[index].score)
    for runner_up in rankings[index][1:2]:
        yield _compose_candidate(request, [*best[:index], runner_up, *best[index + 1 :]])


def _is_request(reading: ClauseReading) -> bool:
    """Return False for talk, and for a fragment that has no slot and no likely intent."""
    is_fragment = not reading.clause.slots and (reading.error or reading.score < MIN_FRAGMENT_SCORE)
    is_fragment = is_fragment and reading.action_id != DialogueAction.ACT
    return reading.action_id not in REMARK_ACTIONS and not is_fragment


def _repeats_event(previous: ClauseReading, reading: ClauseReading) -> bool:
    """Detect one event in two clauses: "You sleep in the loft, and wake to a hot breakfast"."""
    if not reading.matches or reading.intent != previous.intent:
        return False
    match = reading.matches[0]
    same_subjects = [None, *(other.args.get(WHO) for other in previous.matches)]
    is_event = reading.intent in _EVENT_INTENTS or not match.args
    return (
        is_event and reading.action_id not in _MOVE_ACTIONS and match.args.get(WHO) in same_subjects
    )


def _compose_candidate(request: Request, readings: Sequence[ClauseReading]) -> ParseCandidate:
    context = request.context
    bound = [reading for reading in readings if reading.matches]
    interpretation = replace(
        _interpret_readings(request, bound),
        # The model may skip words, so only the speaker and the GM may see them.
        understood_text=request.base.request_text if bound else "",
        is_literal=False,
        is_maximal=False,
        is_inferred=True,
    )
    has_no_move = any(each.action == DialogueAction.NO_MATCH for each in interpretation.commands)
    if failures := [reading for reading in readings if not reading.matches]:
        reports = [build_failure_command(request, each, bool(bound)) for each in failures]
        commands = (*interpretation.commands, *(reports if bound else reports[:1]))
        is_quoted = bool(bound) or any(each.error and each.error.span.text for each in failures[:1])
        interpretation = replace(interpretation, commands=commands, is_quoted=is_quoted)
    if [reading.action_id for reading in bound] == [DialogueAction.ACKNOWLEDGE]:
        interpretation = replace(interpretation, is_understood=False)
    acting = [
        reading
        for reading in bound
        if reading.action_id not in (*_MOVE_ACTIONS, *_DICE_ACTIONS)
        and not context.is_query(reading.action_id)
    ]
    score = min(reading.score for reading in acting or bound or readings)
    return ParseCandidate(
        Source.INTENT_MODEL,
        score * FAILED_BINDING_WEIGHT if has_no_move else score,
        interpretation,
        summary=format_summary(context.snapshot, acting, interpretation.commands),
        acting_clauses=tuple(reading.clause for reading in acting),
        intent=readings[0].intent if len(request.clauses) == 1 else "",
    )


def _interpret_readings(request: Request, readings: Sequence[ClauseReading]) -> Interpretation:
    """Return the commands of `readings`. Dice and used items belong to the move, if any."""
    context, interpretation = request.context, request.base
    move_readings = [reading for reading in readings if reading.action_id in _MOVE_ACTIONS]
    spans = [
        span
        for index, reading in enumerate(readings)
        if reading not in move_readings
        for span in _build_spans(request, reading, readings[:index], readings[index + 1 :])
    ]
    modifiers = [span for span in spans if move_readings and moves.is_move_modifier(span)]
    if spans := [span for span in spans if span not in modifiers]:
        parsed = replace(request.parsed, spans=tuple(spans), has_misheard_name=False)
        answers = (each for each in readings if each.action_id == DialogueAction.ANSWER)
        question_id = next((answer.matches[0].args["question"] for answer in answers), None)
        pending = context.snapshot.find_question(question_id)
        interpretation = interpret_commands(context, request.base, parsed, pending)
    other_commands = interpretation.commands
    for reading in move_readings:
        base = replace(interpretation, commands=())
        move = _interpret_move_clause(request, base, reading, modifiers)
        earlier_commands = interpretation.commands[len(other_commands) :]
        interpretation = replace(
            move, commands=(*other_commands, *earlier_commands, *move.commands)
        )
        modifiers = []
    return interpretation


def _interpret_move_clause(
    request: Request, base: Interpretation, reading: ClauseReading, modifiers: Sequence[Span]
) -> Interpretation:
    context, text = request.context, request.get_clause_text(reading.clause)
    if reading.action_id == DialogueAction.OFFER:
        args = reading.matches[0].args
        return moves.interpret_move_question(context, base, args.get("text"), args.get(WHO))
    is_whole_request = len(request.clauses) == 1
    parsed = request.parsed if is_whole_request else context.parse_text(text, None, True)
    text, own_modifiers = moves.split_move_modifiers(parsed)
    matches = [*own_modifiers, *filter(moves.is_move_modifier, modifiers)]
    narration = context.analyze_narration(text, is_addressed=True)
    return moves.interpret_move(context, base, narration, matches, request.has_roll_command)


def _build_spans(
    request: Request,
    reading: ClauseReading,
    earlier: Sequence[ClauseReading],
    later: Sequence[ClauseReading],
) -> Iterator[Span]:
    """Yield the parse spans of `reading`, which lies between the readings `earlier` and `later`."""
    start, end = request.get_token_range(reading.clause)
    for match in reading.matches:
        if reading.action_id == DialogueAction.ANSWER:
            yield AnswerSpan(AnswerMatch(match.args["value"]), start, end)
            continue
        args = dict(match.args)
        if reading.action_id == DialogueAction.ACKNOWLEDGE:
            names = request.parsed.slots.find_mentions("pc")
            args = {
                "mentioned_ids": [
                    name.values[0] for name in names if name.values[0] not in PRONOUNS
                ]
            }
        has_subject = any(WHO in other.args for each in earlier for other in each.matches)
        if WHO not in args and not has_subject and WHO not in match.definition.ignore:
            args |= _infer_subject(request, reading, later)
        yield IntentMatch(IntentDefinition(do=reading.action_id, say=()), args, start, end, cost=0)


def _infer_subject(
    request: Request, reading: ClauseReading, later: Sequence[ClauseReading]
) -> dict[str, list[str]]:
    """Return the `who` argument for a first clause that has none, or {} for the default subject.

    It is the next clause's: "two injury, and an exhaustion for Hob". Otherwise a character who is
    named in the turn with no role makes the default subject doubtful.
    """
    for match in (match for other in later for match in other.matches):
        if WHO in match.args and match.args[WHO] != []:
            return {WHO: match.args[WHO]}
    context, slots = request.context, request.parsed.slots
    tagged_offsets = {
        offset for span in reading.clause.slots for offset in range(span.start, span.end)
    }
    untagged_ids = {
        name.value
        for index, token in enumerate(slots.tokens)
        if token.start not in tagged_offsets
        for name in slots.match_at("pc", index)
        if name.cost <= INEXACT_MATCH_COST
    }
    default_id = context.speaker or context.dialogue_state.focus.subject_id
    has_gm_prompt = context.dialogue_state.questions.has_gm_prompt
    has_unknown_subject = not context.speaker and (
        find_narration_subjects(request.parsed, has_gm_prompt) == (None,)
    )
    is_doubtful = has_unknown_subject or untagged_ids - {*PRONOUNS, default_id}
    return {WHO: [UNKNOWN]} if is_doubtful and not context.is_query(reading.action_id) else {}
