"""Rule-based reasons to doubt a change that the intent model proposes. Each is a guard's test."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from assistant.dialogue.ids import DialogueAction
from assistant.dialogue.interpretation.candidates import ParseCandidate
from assistant.dialogue.interpretation.request import Request
from assistant.engine.commands import Access
from assistant.nlu import speech_acts
from assistant.nlu.disfluencies import EDITING_TERM_PATTERN
from assistant.nlu.grammar.bindings import AMOUNT, OTHER, THING, WHO
from assistant.nlu.grammar.lexicon import EntityMatch
from assistant.nlu.grammar.slots import PRONOUNS, SlotExtractor
from assistant.nlu.semantic_roles import find_subject, is_attacker
from assistant.nlu.tokenizer import split_sentences
from assistant.nlu.word_lists import EXCLUSION_WORDS, SIGN_WORDS

_CONDITION_PATTERN = re.compile(
    r"\b(?:if|unless|suppose|supposing|imagine|let us say)\b"
    r"|\b(?:do|would|does \w+) (?:you )?(?:want|like|wanna)\b|\bdo not (?!forget)"
    r"|(?<!\bi )(?<!\bwe )\b(?:wants?|demands?|offers?) (?:an?|\d+)\b"
    r"|\b(?:where|when) \w+ (?:took|got|marked)\b"
    r"|\b(?:can|could|might|would|may) (?:take|get|lose)\b"
)
_INDIRECT_REQUEST_PATTERN = re.compile(r"\b(?:can|could|would|will|may|shall) (?:you|i|we|my)\b")
_WORDS_BEFORE_BARE_SUBJECT = "and so then now okay ok right yeah have let make can".split()
_ADDITION_PATTERN = re.compile(r"\b(?:add|new|make|create|spawn|stat|give me|set up)\b", re.I)
_NAME_SEPARATOR_PATTERN = re.compile(r"\W*(?:and|plus|n)?\W*", re.I)


def _iter_clause_tokens(request: Request, candidate: ParseCandidate) -> Iterator[Sequence[int]]:
    for clause in candidate.acting_clauses:
        yield range(*request.get_token_range(clause))


def is_conditional(request: Request, candidate: ParseCandidate) -> bool:
    """Detect a change that is conditional, negated or asked about, unless it is an answer."""
    if any(command.action == DialogueAction.ANSWER for command in candidate.commands):
        return False
    tokens = request.parsed.slots.tokens
    for indexes in _iter_clause_tokens(request, candidate):
        *_, sentence = split_sentences(clause_tokens := tokens[indexes[0] : indexes[-1] + 1])
        words = " ".join(token.word for token in clause_tokens)
        is_question = speech_acts.classify_speech_act(sentence) == speech_acts.SpeechAct.QUESTION
        if _CONDITION_PATTERN.search(words) or (
            is_question and not _INDIRECT_REQUEST_PATTERN.search(words)
        ):
            return True
    return False


def has_unexplained_terms(request: Request, candidate: ParseCandidate) -> bool:
    """Detect a quantity, a sign or an exception that the model gave no role."""
    if not candidate.acting_clauses:
        return False
    slots = request.parsed.slots
    tagged_offsets = {
        offset
        for clause in request.clauses
        for span in clause.slots
        for offset in range(span.start, span.end)
    }
    tokens = slots.tokens
    for indexes in _iter_clause_tokens(request, candidate):
        for index in (index for index in indexes[:-1] if tokens[index].start not in tagged_offsets):
            word, following = tokens[index].word, tokens[index + 1]
            if word.isdecimal() and any(slots.match_at(k, index + 1) for k in ("track", "tally")):
                return True
            if word in SIGN_WORDS and SIGN_WORDS[word] < 0 and following.number is not None:
                return True
            names = [name.value for name in slots.match_at("pc", index + 1) if not name.cost]
            is_unexplained = following.start not in tagged_offsets and set(names) - set(PRONOUNS)
            if word in (*EXCLUSION_WORDS, "not") and is_unexplained:
                return True
    return False


def has_unapplied_repair(request: Request, candidate: ParseCandidate) -> bool:
    """Detect a self-correction whose first value the model kept: "two, no, just the one"."""
    for clause in candidate.acting_clauses:
        value_ends = [span.end for span in clause.slots if span.role in (WHO, AMOUNT, THING)]
        for repair in EDITING_TERM_PATTERN.finditer(
            request.text, min(value_ends, default=clause.end)
        ):
            has_replacement = any(span.start >= repair.end() for span in clause.slots)
            if repair.end() < clause.end and not has_replacement:
                return True
    return False


def is_gm_action_by_player(request: Request, candidate: ParseCandidate) -> bool:
    """Detect a player's remark that the model read as something that the GM decides."""
    actions = (request.context.find_action(command.action) for command in candidate.commands)
    return bool(candidate.acting_clauses and request.context.speaker) and any(
        action and action.access == Access.GM for action in actions
    )


def has_doubtful_subject(request: Request, candidate: ParseCandidate) -> bool:
    """Detect harm for an attacker ("Hob hits for two"), or for two names that are no list."""
    slots = request.parsed.slots
    for clause in candidate.acting_clauses:
        roles = {span.role for span in clause.slots}
        names = [
            mention
            for mention in slots.find_mentions("sheet")
            for span in clause.slots
            if span.role == WHO
            and span.start <= slots.tokens[mention.start].start < span.end
            and mention.values[0] not in PRONOUNS
        ]
        is_harm = AMOUNT in roles and clause.intents[0][0] in ("add", "cost")
        if is_harm and any(is_attacker(slots, name.end) for name in names):
            return True
        if len(names) == 1 and _lacks_agreement(slots, names[0]):
            return True
        if clause.intents[0][0] == "restore" and OTHER in roles and names:
            return True
        for first, second in pairwise(names):
            gap = slots.text[slots.tokens[first.end - 1].end : slots.tokens[second.start].start]
            is_explained = _NAME_SEPARATOR_PATTERN.fullmatch(gap) or EDITING_TERM_PATTERN.search(
                gap
            )
            amount_count = sum(span.role == AMOUNT for span in clause.slots)
            if first.values != second.values and not is_explained and amount_count != len(names):
                return True
    return False


def _lacks_agreement(slots: SlotExtractor, name: EntityMatch) -> bool:
    """Detect "<word> Wisp mark", where the word may be a misheard "everyone but" or "Hob and"."""
    if not 0 < name.start < name.end < len(slots.tokens):
        return False
    before, last, verb = (slots.tokens[index] for index in (name.start - 1, name.end - 1, name.end))
    return (
        before.word not in _WORDS_BEFORE_BARE_SUBJECT
        and not (before.punctuation or last.punctuation)
        and verb.word in ("mark", "take", "clear")
    )


def has_implied_subject(request: Request, candidate: ParseCandidate) -> bool:
    """Detect a change to the sheet of whoever acted last, which no word or question points to."""
    context = request.context
    if not candidate.acting_clauses or context.speaker:
        return False
    prompt = context.dialogue_state.questions.gm_prompt
    expected_ids = {prompt and prompt.character_id, None}
    expected_ids |= {pending.owner_id for pending in request.expected_questions}
    game_actions = context.snapshot.loaded_game.game.actions
    return any(
        not command.character_ids
        and command.default_actor_id not in expected_ids
        and command.action in game_actions
        and game_actions[command.action].access == Access.PLAYER
        and any(span.role == AMOUNT for each in candidate.acting_clauses for span in each.slots)
        for command in candidate.commands
    )


def is_inferred_foe(request: Request, candidate: ParseCandidate) -> bool:
    """Detect foes that are read from narration, where a description may look like a second foe."""
    has_foe = any(command.action == "introduce_foe" for command in candidate.commands)
    return bool(candidate.acting_clauses) and has_foe and not _ADDITION_PATTERN.search(request.text)


def is_unstated_help(request: Request, candidate: ParseCandidate) -> bool:
    """Detect help, which has a cost, in a report about a character that does not mention any."""
    slots = request.parsed.slots
    if not any(each.intents[0][0] in ("help", "yes") for each in candidate.acting_clauses):
        return False
    subject_id, _ = find_subject(slots)
    return subject_id not in (None, request.context.speaker) and not slots.find_mentions("aid")
