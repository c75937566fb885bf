"""An utterance together with the campaign and dialogue state that its meaning depends on."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

from assistant.dialogue.actions import DIALOGUE_ACTIONS
from assistant.dialogue.history import get_recent_commands
from assistant.dialogue.ids import DialogueAction
from assistant.dialogue.interpretation.narration import NarrationAnalysis, analyze_narration
from assistant.dialogue.pending_questions import PendingQuestion
from assistant.dialogue.snapshot import CampaignSnapshot
from assistant.dialogue.state import DialogueState
from assistant.engine.commands import Access, Action, Command
from assistant.engine.questions import YES, Question
from assistant.engine.state import Json
from assistant.nlu.answers.matcher import AnswerMatch, extract_free_text_answer, match_answer
from assistant.nlu.answers.options import build_option_index
from assistant.nlu.control_words import StrippedRequest, extract_control_words
from assistant.nlu.grammar.grammar import IntentMatch
from assistant.nlu.grammar.slots import SlotExtractor
from assistant.nlu.intent_model import Clause, QuestionContext, mask_names
from assistant.nlu.note_privacy import is_secrecy_request
from assistant.nlu.parser import ParseResult, parse_utterance
from assistant.nlu.semantic_roles import find_name_spans
from assistant.nlu.tokenizer import Token, blank_quoted_punctuation, normalize_words, tokenize
from assistant.nlu.utterance import Utterance


@dataclass(frozen=True)
class InterpretationContext:
    """The inputs of interpretation, with helpers that parse text and build commands.

    `seat` is the authenticated character id, or None for the GM's authority. `speaker` is the id of
    the character who spoke, if known.
    """

    snapshot: CampaignSnapshot
    dialogue_state: DialogueState
    utterance: Utterance
    seat: str | None
    speaker: str | None
    is_follow_up: bool
    """The utterance is within the follow-up window of the assistant's last reply."""

    @cached_property
    def questions(self) -> list[PendingQuestion]:
        """The pending questions that the utterance may answer, the most likely first."""
        return self.snapshot.rank_questions(self.speaker, self.seat, self.recent_question_ids)

    @cached_property
    def recent_question_ids(self) -> Sequence[int | None]:
        """The questions that a bare yes or number may answer.

        Private questions are excluded for speech from the shared microphone.
        """
        if self.utterance.is_addressed or self.seat:
            return self.snapshot.get_recent_question_ids(
                self.seat, self.dialogue_state.questions.recent_ids
            )
        return self.dialogue_state.questions.recent_ids

    @property
    def is_answer_expected(self) -> bool:
        """True if the utterance directly follows a question from the assistant."""
        return self.is_follow_up and self.dialogue_state.questions.was_just_asked

    def extract_request(self, text: str) -> StrippedRequest:
        """Return `text` without its control words.

        A trailing "roll" is retained if it is part of a command, and a lone "stop" if it is an
        option of the current question.
        """
        request = extract_control_words(text)
        if (
            request.has_roll_command
            and (full_parse := self.parse_text(text, None, is_addressed=True)).intent_matches
            and not full_parse.unmatched_spans
        ):
            return StrippedRequest(text, request.has_stop_command, has_end_marker=True)
        pending = self.snapshot.find_question(self.dialogue_state.questions.current_id)
        if pending and request.has_stop_command and not request.text:
            option_index = build_option_index(pending.question.options)
            is_stop_an_option = ("stop",) in option_index.id_by_phrase
            return replace(request, text="stop") if is_stop_an_option else request
        return request

    def parse_text(
        self,
        text: str,
        pending: PendingQuestion | None,
        is_addressed: bool,
        match_filter: Callable[[IntentMatch], bool] = lambda match: True,
    ) -> ParseResult:
        """Parse `text` into answers to `pending` and the matches that pass `match_filter`."""
        answer_matcher = (
            partial(self.match_answer, pending, is_addressed=is_addressed) if pending else None
        )
        recent_actions = [
            record.command.action
            for record in get_recent_commands(
                self.snapshot.state, self.dialogue_state.corrections.history_key
            )
        ]

        number_indexes = [index for index, token in enumerate(tokenize(text)) if token.number]

        def is_applicable(match: IntentMatch) -> bool:
            # After a number, the action that this one must follow may be in the same utterance.
            is_in_sequence = match.intent.after in ("", *recent_actions[-1:]) or any(
                index < match.start for index in number_indexes[:1]
            )
            return is_in_sequence and match_filter(match)

        parse_with_matcher = partial(
            parse_utterance,
            text,
            self.snapshot.loaded_game.grammar,
            self.snapshot.get_lexicon,
            is_allowed=is_applicable,
        )
        parsed = parse_with_matcher(answer_matcher)
        # If the question asks for one helper, "Nettle and Hob help" is a command instead.
        if pending and _has_too_many_picks(pending.question, parsed.answers):
            command_parse = parse_with_matcher(None)
            if not command_parse.unmatched_spans:
                return command_parse
        return parsed

    def match_answer(
        self, pending: PendingQuestion, tokens: Sequence[Token], is_addressed: bool
    ) -> AnswerMatch | None:
        """Match all of `tokens` as the speaker's answer to `pending`, or return None."""
        question, words = pending.question, tuple(token.word for token in tokens)
        is_player_question = self.snapshot.is_pc(question.respondent_id)
        is_for_other_character = (
            self.speaker and is_player_question and not pending.involves_character(self.speaker)
        )
        if is_for_other_character and {"i", "my", "me"}.intersection(words):
            return None
        own_option_ids = [
            option.id
            for option in question.options
            if self.speaker and option.respondent_id == self.speaker
        ]
        if (
            len(own_option_ids) == 1
            and words == (YES,)
            and self.accepts_bare_answer(pending, is_addressed)
        ):
            return AnswerMatch(own_option_ids)
        # The respondent's name is skipped, so "Nettle marks exhaustion" answers Nettle's question.
        name_words = (
            normalize_words(self.snapshot.get_name(question.respondent_id))
            if question.respondent_id and is_player_question
            else ()
        )
        starts_with_name = (
            name_words
            and not question.requires_exact_match
            and words[: len(name_words)] == name_words != words
        )
        answer = match_answer(
            question, tokens[len(name_words) :] if starts_with_name else tokens, is_addressed
        )
        if answer is None or answer.is_explicit:
            return answer
        is_accepted = not starts_with_name and self.accepts_bare_answer(pending, is_addressed)
        return answer if is_accepted else None

    def accepts_bare_answer(self, pending: PendingQuestion, is_addressed: bool) -> bool:
        """Return True if a bare yes or number may answer `pending`."""
        if not is_addressed:
            return self.is_answer_expected
        is_recent = pending.id in self.recent_question_ids
        return is_recent or (self.speaker is not None and pending.involves_character(self.speaker))

    def analyze_narration(self, text: str, is_addressed: bool) -> NarrationAnalysis:
        """Analyze `text` as narration by this context's speaker."""
        return analyze_narration(
            text, self.snapshot, self.dialogue_state, self.speaker, is_addressed
        )

    def predict_clauses(
        self, slots: SlotExtractor, pending: PendingQuestion | None
    ) -> list[Clause]:
        """Return the intent model's clauses for the text of `slots`, with `pending` open."""
        question = None
        if pending:
            labels = tuple(self.mask_names(option.label) for option in pending.question.options)
            question = QuestionContext(self.mask_names(pending.question.text), labels)
        return self.snapshot.loaded_game.intent_model.predict_clauses(
            blank_quoted_punctuation(slots.text),
            find_name_spans(slots),
            question,
            self.snapshot.learned_intents,
        )

    def mask_names(self, text: str) -> str:
        """Return `text` with each character's name replaced by its kind."""
        slots = SlotExtractor(text, tokenize(text), self.snapshot.get_lexicon)
        return mask_names(text, find_name_spans(slots)).text

    def find_action(self, action_id: str) -> Action | None:
        """Return the dialogue's or the game's action `action_id`, if there is one."""
        game_actions = self.snapshot.loaded_game.game.actions
        return DIALOGUE_ACTIONS.get(action_id) or game_actions.get(action_id)

    def is_query(self, action_id: str) -> bool:
        """Return True if the action `action_id` changes nothing."""
        action = self.find_action(action_id)
        return action is None or action.access == Access.QUERY

    def build_command(self, action: str, **args: Json) -> Command:
        """Return a command for `action`. Its default subject is the speaker, if known."""
        return Command(
            action=action,
            args=args,
            default_actor_id=self.speaker or self.dialogue_state.focus.subject_id,
        )

    def build_answer(self, pending: PendingQuestion, value: Json) -> Command:
        """Return the command that answers `pending` with `value`."""
        return self.build_command(DialogueAction.ANSWER, question=pending.id, value=value)

    def build_free_text_answer(self, pending: PendingQuestion, text: str) -> Command | None:
        """Return the command that answers `pending` with the free text in `text`, or None."""
        answer_text = extract_free_text_answer(pending.question, text)
        # Sheets are public, so text that requests secrecy is never stored as an answer.
        if not answer_text or is_secrecy_request(answer_text):
            return None
        return self.build_answer(pending, answer_text)

    def build_message_commands(self, text: str) -> tuple[Command]:
        """Return a command sequence that only replies with `text`."""
        return (self.build_command(DialogueAction.FIXED_REPLY, text=text),)


def _has_too_many_picks(question: Question, answers: Sequence[AnswerMatch]) -> bool:
    return (
        question.requires_exact_match
        and len({pick for answer in answers for pick in answer.value}) > question.maximum
    )
