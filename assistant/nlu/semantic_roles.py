"""Heuristic semantic role labelling: the actor, target and addressee of a narrated sentence."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from assistant.engine.state import Json
from assistant.nlu.grammar.slots import EVERYONE, OTHERS, PRONOUNS, AmbiguousValue, SlotExtractor
from assistant.nlu.grammar.templates import MatchContext, PartialMatch, Slot
from assistant.nlu.name_masking import NameSpan
from assistant.nlu.speech_acts import skip_discourse_markers
from assistant.nlu.tokenizer import Token, is_stop_word, split_sentences
from assistant.nlu.word_lists import (
    ANAPHORIC_PRONOUNS,
    CLAUSE_EMBEDDING_VERBS,
    FIRST_PERSON_PRONOUNS,
    SCENE_TRANSITIONS,
    SUBORDINATING_CONJUNCTIONS,
)

_POSSESSIVE_PATTERN = re.compile("['\u2019]\\w+$")


@dataclass(frozen=True)
class SemanticRoles:
    """Who performs a narrated action, and on whom."""

    actor: str | None
    """The id of the player character that is named as the subject."""
    joint_actors: list[Json]
    """A coordinated subject, as the value of a `{who+}` slot. If there is one, `actor` is None."""
    has_third_party_subject: bool
    """The subject is a third party, so neither the speaker nor the active character acts."""
    has_npc_subject: bool
    """That third party is an NPC with a sheet."""
    target: str | None
    """A sheet id, or the name of someone who has no sheet."""
    has_anaphor: bool
    """A pronoun such as "her" or "them" may refer to the previous target."""


def label_semantic_roles(slots: SlotExtractor, known_names: Iterable[str] = ()) -> SemanticRoles:
    """Label the roles in the text of `slots`.

    `known_names` are earlier targets that have no sheet. They match even in lower case.
    """
    words = [token.word for token in slots.tokens]
    joint_actors, joint_subject_end = _find_coordinated_subject(slots)
    actor, subject_end = (None, joint_subject_end) if joint_actors else find_subject(slots)
    other_sheet_ids = [
        mention.values[0]
        for mention in slots.find_mentions("sheet")
        if mention.is_confident and mention.values[0] not in (*PRONOUNS, actor, *joint_actors)
    ]
    target = (
        other_sheet_ids[0]
        if other_sheet_ids
        else _find_proper_name(slots, subject_end, known_names)
    )
    start = skip_discourse_markers(words)
    is_third_party = _has_third_person_subject(words[start:]) and not (
        actor or joint_actors or FIRST_PERSON_PRONOUNS.intersection(words)
    )
    is_npc = is_third_party and any(
        mention.start == start for mention in slots.find_mentions("npc")
    )
    has_anaphor = bool(ANAPHORIC_PRONOUNS.intersection(words))
    return SemanticRoles(actor, joint_actors, is_third_party, is_npc, target, has_anaphor)


def _has_third_person_subject(words: Sequence[str]) -> bool:
    if len(words) < 2:
        return False
    return words[0] in ("the", "he", "she", "they") or (
        not is_stop_word(words[0]) and _is_third_person_verb(words[1])
    )


def _is_third_person_verb(word: str) -> bool:
    return word.endswith("s") and not is_stop_word(word)


def _find_coordinated_subject(slots: SlotExtractor) -> tuple[list[Json], int]:
    """Return a subject such as "Nettle and Hob" or "everyone but Wisp", and its end index."""
    match_context = MatchContext(slots)
    for start in _iter_subject_positions(slots):
        matches = Slot("who", "pc", is_list=True).advance({start: PartialMatch()}, match_context)
        ends = [
            end for end, match in matches.items() if not _has_ambiguous_value(match.args["who"])
        ]
        if not ends:
            continue
        end = max(ends)
        actors = matches[end].args["who"]
        # In "Wisp, I climb" and "Wisp, Hob climbs", Wisp is a vocative.
        is_plural = "and" in match_context.words[start:end] or actors[0] in (EVERYONE, OTHERS)
        return (actors, end) if is_plural else ([], 0)
    return [], 0


def _has_ambiguous_value(values: Sequence[Json]) -> bool:
    return any(isinstance(value, AmbiguousValue) for value in values)


def _iter_subject_positions(slots: SlotExtractor) -> Iterator[int]:
    """Yield each token index where a subject can begin, up to the first first-person pronoun."""
    words = [token.word for token in slots.tokens]
    for start, word in enumerate(words):
        if not start or slots.tokens[start - 1].punctuation:
            index = skip_discourse_markers(words, start)
            index += words[index : index + 1] in (["can"], ["could"], ["does"])
            yield from [index] if index < len(words) else []
        elif _is_after_subordinate_clause(slots, start):
            yield start
        if word in FIRST_PERSON_PRONOUNS:
            return


def _is_after_subordinate_clause(slots: SlotExtractor, index: int) -> bool:
    """Detect the main clause of "While they argue, Nettle creeps out" when ASR omits the comma."""
    tokens = slots.tokens
    if index < 3 or tokens[0].word not in SUBORDINATING_CONJUNCTIONS:
        return False
    if any(token.punctuation for token in tokens[:-1]):
        return False
    return any(
        _is_third_person_verb(tokens[name.end].word)
        for name in slots.match_at("pc", index)
        if not name.cost and name.end < len(tokens)
    )


def find_subject(slots: SlotExtractor) -> tuple[str | None, int]:
    """Return the id of the first player character named as a subject, and the name's end index.

    Returns (None, 0) if there is none before the first first-person pronoun.
    """
    words = [token.word for token in slots.tokens]
    for start in _iter_subject_positions(slots):
        for name in slots.match_at("pc", start):
            verb = "".join(words[name.end : name.end + 1])
            # A phonetic match needs a verb: "Hop climbs the wall" names Hob, "Hop over it" doesn't.
            is_plausible = not name.cost or verb.endswith("s") or verb == "i"
            is_single_name = (
                not isinstance(name.value, AmbiguousValue) and name.value not in PRONOUNS
            )
            if verb in CLAUSE_EMBEDDING_VERBS and slots.match_at(
                "pc", min(name.end + 1, len(words) - 1)
            ):
                return None, 0
            if is_plausible and is_single_name:
                return name.value, name.end
    return None, 0


def _find_proper_name(slots: SlotExtractor, start: int, known_names: Iterable[str]) -> str | None:
    """Return the last word of the first capitalised name: "Quill" for "Sergeant Quill"."""
    names_by_word = {name.casefold(): name for name in known_names}
    name = None
    for index in range(max(start, 1), len(slots.tokens)):
        token = slots.tokens[index]
        is_capitalized = token.text.istitle() and not slots.tokens[index - 1].ends_sentence
        if token.word in names_by_word:
            return names_by_word[token.word]
        if is_capitalized and token.word.isalpha() and not is_stop_word(token.word):
            name = token.word.capitalize()
        elif name:
            break
    return name


def find_moves_named_as_verbs(slots: SlotExtractor) -> list[Json]:
    """Return the ids of moves whose name directly follows a subject: "I persuade", "Hob sneaks"."""
    verb_indexes = [name.end for name in slots.find_mentions("pc") if name.end < len(slots.tokens)]
    return [move.value for index in verb_indexes[:2] for move in slots.match_at("move", index)]


def find_name_spans(slots: SlotExtractor) -> list[NameSpan]:
    """Return the characters' names in the text. After an article, a name is read as a noun."""
    spans = []
    kinds: tuple[Literal["pc", "npc"], ...] = ("pc", "npc")
    for kind in kinds:
        for mention in slots.find_mentions(kind):
            first, last = slots.tokens[mention.start], slots.tokens[mention.end - 1]
            opening = slots.tokens[max(mention.start - 1, 0) : mention.start + 1]
            has_article = any(token.word in ("a", "the") for token in opening)
            if mention.values[0] not in PRONOUNS and not has_article:
                suffix = _POSSESSIVE_PATTERN.search(last.text)
                spans.append(
                    NameSpan(first.start, last.end - len(suffix[0] if suffix else ""), kind)
                )
    return spans


def is_attacker(slots: SlotExtractor, name_end: int) -> bool:
    """Return True if the name that ends at token `name_end` is the subject of a verb of harm."""
    verbs = slots.match_at("bookkeeping-verb", name_end) if name_end < len(slots.tokens) else []
    return any(verb.value == "hurt" for verb in verbs)


def find_addressee(slots: SlotExtractor) -> str | None:
    """Return the id of the one character that the text prompts: "Nettle, what do you do?"."""
    mentioned = dict.fromkeys(mention.values[0] for mention in slots.find_mentions("pc"))
    character_ids: list[str] = [value for value in mentioned if value not in PRONOUNS]
    has_second_person = any(token.word in ("you", "your") for token in slots.tokens)
    is_prompted = len(character_ids) == 1 and (has_second_person or find_subject(slots)[0])
    return character_ids[0] if is_prompted else None


def has_scene_transition(tokens: Sequence[Token]) -> bool:
    """Return True if a sentence of `tokens` opens with a transition such as "meanwhile"."""
    openings = (
        " ".join(token.word for token in sentence[:4]) for sentence in split_sentences(tokens)
    )
    return any(phrase in opening for opening in openings for phrase in SCENE_TRANSITIONS)
