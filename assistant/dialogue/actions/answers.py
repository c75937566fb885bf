"""Actions that answer, list and drop pending questions."""

from functools import partial

from assistant.dialogue import questioning
from assistant.dialogue.actions.offers import answer_offer
from assistant.dialogue.authorization import authorize_answer
from assistant.dialogue.dispatcher import ask_clarification, redirect_command, resume_game_command
from assistant.dialogue.ids import DialogueAction, QuestionPurpose
from assistant.dialogue.lapsing import abandon_question, format_command_label
from assistant.dialogue.pending_questions import PendingQuestion
from assistant.dialogue.turn_context import TurnContext
from assistant.engine.commands import Access, ActionRegistry, Command
from assistant.engine.context import ACTOR_QUESTION_KEY
from assistant.engine.dice import ReportedDice
from assistant.engine.errors import CommandRejectedError
from assistant.engine.formatting import format_list, format_number, format_sentence
from assistant.engine.questions import GM, NO, YES, Option, Question, build_yes_no_options
from assistant.engine.state import Json, iter_strings
from assistant.nlu.answers.matcher import match_answer
from assistant.nlu.tokenizer import split_sentences, tokenize

ACTIONS = ActionRegistry()

MAX_LISTED_QUESTIONS = 4
MAX_NAME_WORDS = 2
MAX_AUTOMATIC_CHOICES = 20


@ACTIONS.register(
    DialogueAction.ANSWER, access=Access.PLAYER, inherits_audience=True, continues_exchange=True
)
def answer_question(turn: TurnContext, question: int, value: Json) -> None:
    """Answer the question with id `question`. An incomplete `value` awaits the rest."""
    pending = turn.snapshot.find_question(question) or questioning.find_successor(turn, question)
    if pending is None:
        raise CommandRejectedError(questioning.QUESTION_CLOSED_MESSAGE)
    questioning.inherit_audience(turn, pending)
    if pending.question.kind == "choice":
        _answer_choice(turn, pending, value)
        return
    authorize_answer(turn, pending, value)
    if pending.question.kind == "dice":
        _answer_dice(turn, pending, value)
    elif source := pending.execution.offer_source:
        answer_offer(turn, pending, source, value)
    else:
        resume_game_command(turn, pending, value)


def _answer_choice(turn: TurnContext, pending: PendingQuestion, new_ids: list[str]) -> None:
    question, question_state = pending.question, turn.dialogue_state.questions
    earlier_ids = question_state.pop_partial_answer(pending.id)
    option_ids = earlier_ids + [
        option_id
        for option_id in new_ids
        if question.allows_repeats or option_id not in earlier_ids
    ]
    if len(new_ids) >= question.minimum:
        option_ids = new_ids
    authorize_answer(turn, pending, option_ids)
    if source := pending.execution.offer_source:
        answer_offer(turn, pending, source, option_ids)
        return
    if not 0 < len(option_ids) < question.minimum:
        resume_game_command(turn, pending, option_ids)
        return
    question.model_copy(update={"minimum": 1}).validate_answer(option_ids)
    question_state.save_partial_answer(pending.id, option_ids)
    labels = format_list(option.label for option in question.options if option.id in option_ids)
    (turn.emit_private_text if question.respondent_id == GM else turn.emit_speech)(labels)
    questioning.repeat_question(turn, pending.id)


def _answer_dice(turn: TurnContext, pending: PendingQuestion, value: Json) -> None:
    """`value` is a serialized `ReportedDice`. The faces may be reported one at a time."""
    question_state, sides = turn.dialogue_state.questions, pending.question.sides
    faces = list(value.get("faces", ()))
    earlier_faces = question_state.pop_partial_answer(pending.id)
    if faces and len(faces) < len(sides) and max(faces) <= max(sides):
        faces = [*earlier_faces, *faces]
        if len(faces) < len(sides):
            question_state.save_partial_answer(pending.id, faces)
            turn.emit_speech(format_list(map(format_number, faces)))
            questioning.repeat_question(turn, pending.id)
            return
    resume_game_command(turn, pending, {**value, "faces": faces})


@ACTIONS.register(
    DialogueAction.ANSWER_IF_ASKED,
    access=Access.PLAYER,
    inherits_audience=True,
    is_best_effort=True,
)
def answer_if_asked(turn: TurnContext, text: str) -> None:
    """Use the leftover words `text` to answer a question that this turn raised, if they can."""
    tokens = tokenize(text)
    for sentence_tokens in split_sentences(tokens):
        pending = turn.snapshot.find_question(next(reversed(turn.asked_question_ids), None))
        answer = pending and match_answer(pending.question, sentence_tokens, is_addressed=True)
        if pending and answer and (answer.is_explicit or len(sentence_tokens) == len(tokens)):
            answer_question(turn, pending.id, answer.value)


@ACTIONS.register(
    DialogueAction.CHOOSE_FOR_ME,
    access=Access.PLAYER,
    inherits_audience=True,
    continues_exchange=True,
)
def choose_for_speaker(turn: TurnContext, remaining: bool = False) -> None:
    """Answer the likeliest question with the first options that the rules accept.

    Picks that were already given are kept. With `remaining`, the choices that follow are made too.
    """
    pending = questioning.find_likeliest_question(turn)
    if pending is None or not _is_choosable(pending):
        raise CommandRejectedError("There is nothing for me to pick just now.")
    for _ in range(MAX_AUTOMATIC_CHOICES if remaining else 1):
        asked_count = len(turn.asked_question_ids)
        answer_question(turn, pending.id, _choose_options(turn, pending))
        pending = turn.snapshot.find_question(
            next(iter(turn.asked_question_ids[asked_count:]), None)
        )
        if pending is None or not _is_choosable(pending) or pending.question.respondent_id == GM:
            return


def _is_choosable(pending: PendingQuestion) -> bool:
    """What the speaker meant, and whether to take an offer, is only theirs to say."""
    is_about_meaning = pending.is_clarification or pending.question.key == ACTOR_QUESTION_KEY
    return pending.question.kind == "choice" and not (is_about_meaning or pending.is_offer)


def _choose_options(turn: TurnContext, pending: PendingQuestion) -> Json:
    """Prefer options that the command's earlier answers did not select, and decline a repeat."""
    held_ids = set(turn.dialogue_state.questions.get_partial_answer(pending.id))
    earlier_answers = pending.execution.answers
    used_ids = set(iter_strings(list(earlier_answers.values()))) - held_ids - {YES, NO}
    find_answer = partial(
        turn.executor.find_accepted_answer,
        turn.snapshot.state,
        pending.execution,
        f"{pending.question.key}#1" in earlier_answers,
    )
    option_ids = find_answer(
        lambda answer: held_ids.issubset(answer) and used_ids.isdisjoint(answer)
    ) or find_answer(held_ids.issubset)
    if option_ids is None:
        raise CommandRejectedError("I can find no valid pick for that.")
    return option_ids


@ACTIONS.register(DialogueAction.REPORT_DICE, access=Access.PLAYER, continues_exchange=True)
def report_dice(turn: TurnContext) -> None:
    """Give the reported dice that no move has used to the roll that awaits them."""
    if turn.reported_dice is None:
        return
    if pending := find_dice_question(turn):
        answer_dice_question(turn, pending)
    else:
        redirect_command(turn, DialogueAction.CORRECT_DICE)


def find_dice_question(turn: TurnContext) -> PendingQuestion | None:
    """Return the likeliest request for physical dice, among those of any characters named."""
    named_ids = turn.command.character_ids
    for pending in questioning.rank_questions(turn):
        if pending.question.kind == "dice" and (
            not named_ids or pending.question.respondent_id in named_ids
        ):
            return pending
    return None


def answer_dice_question(turn: TurnContext, pending: PendingQuestion) -> None:
    """Answer `pending` with the reported dice. If there are none, the engine rolls."""
    reported_dice = turn.pop_reported_dice() or ReportedDice()
    answer_question(turn, pending.id, reported_dice.model_dump(mode="json"))


@ACTIONS.register(DialogueAction.LIST_PENDING, access=Access.QUERY)
def list_pending_moves(turn: TurnContext) -> None:
    """List the suspended moves, and make the newest one's question current."""
    questions = [
        pending for pending in turn.snapshot.pending_questions if not pending.question.is_transient
    ]
    for pending in questions[:MAX_LISTED_QUESTIONS]:
        status = "waiting for an answer" if pending.execution.dice_rolls else "not rolled"
        turn.emit_speech(f"{format_command_label(turn, pending)}, {status}")
    if len(questions) > MAX_LISTED_QUESTIONS:
        turn.emit_speech(f"And {format_number(len(questions) - MAX_LISTED_QUESTIONS)} more")
    if questions:
        turn.dialogue_state.questions.set_current(questions[0].id)
    else:
        turn.emit_speech("Nothing is open")


def _resolve_question(turn: TurnContext, question_id: int | None) -> PendingQuestion:
    """Return `question_id`, or else a named character's question, or else the likeliest."""
    questions = turn.snapshot.pending_questions
    if question_id is not None:
        match = turn.snapshot.find_question(question_id)
    elif turn.command.character_ids:
        owned = (pending for pending in questions if pending.owner_id in turn.command.character_ids)
        visible = (pending for pending in owned if pending.is_visible_to(turn.seat_character_id))
        match = next(visible, None)
    else:
        match = questioning.find_likeliest_question(turn)
    if match is None:
        raise CommandRejectedError("No such question is open." if questions else "Nothing is open.")
    return match


@ACTIONS.register(DialogueAction.RESUME_QUESTION, access=Access.PLAYER)
def resume_question(turn: TurnContext) -> None:
    """Ask a suspended question again."""
    questioning.repeat_question(turn, _resolve_question(turn, None).id)


@ACTIONS.register(DialogueAction.DROP, access=Access.PLAYER, inherits_audience=True)
def drop_question(turn: TurnContext, question: int | None = None) -> None:
    """Close the question with id `question`. A seat may drop only its own, before any roll."""
    pending = _resolve_question(turn, question)
    questioning.inherit_audience(turn, pending)
    if not pending.is_droppable_by(turn.seat_character_id):
        raise CommandRejectedError("Only the GM can drop that.")
    turn.emit_speech("Dropped")
    abandon_question(turn, pending)
    if not pending.question.is_transient:
        turn.transaction.mark_undoable()


@ACTIONS.register(DialogueAction.DROP_ALL, access=Access.GM)
def drop_all_questions(turn: TurnContext) -> None:
    """Close every pending question."""
    for pending in turn.snapshot.pending_questions:
        abandon_question(turn, pending)
        turn.transaction.mark_undoable()
    turn.emit_speech("Nothing is open now")


@ACTIONS.register(DialogueAction.CONFIRM_SLOT, access=Access.PLAYER)
def confirm_slot(turn: TurnContext, labels: list[str], readings: list[list[Json]]) -> None:
    """Ask which of `labels` an ambiguous slot has. `readings` has the commands for each label."""
    alternatives = [list(map(Command.model_validate, commands)) for commands in readings]
    # A label that summarizes a command shares words with other commands.
    has_sentences = any(len(label.split()) > MAX_NAME_WORDS for label in labels)
    options: tuple[Option, ...]
    if len(labels) == 1:
        text, options, option_ids = (
            f"Did you mean {labels[0]}?",
            build_yes_no_options(() if has_sentences else labels),
            [YES],
        )
    else:
        text, option_ids = format_sentence(f"{format_list(labels, 'or')}?"), labels
        options = tuple(Option(id=label, label=label) for label in labels)
    # The utterance may have changed the subject, so the next command cannot rely on the old one.
    turn.dialogue_state.focus.set_subject(None)
    question = Question(
        key=QuestionPurpose.RESOLVE_SLOT,
        text=text,
        options=options,
        respondent_id=turn.speaker_id,
        requires_exact_match=has_sentences,
        is_optional=has_sentences,
    )
    ask_clarification(turn, question, dict(zip(option_ids, alternatives, strict=True)))


@ACTIONS.register(DialogueAction.ASK_FOR_NAME, access=Access.PLAYER)
def reject_unresolved_reference(turn: TurnContext) -> None:
    """Reject a turn in which a pronoun could not be resolved."""
    raise CommandRejectedError("I can't tell who that is. Say it again with a name.")
