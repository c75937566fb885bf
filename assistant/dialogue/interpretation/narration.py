"""Analysis of narration: the move that it triggers, the actor and the target."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from assistant.dialogue.interpretation.references import ReferenceResolver
from assistant.dialogue.move_ranking import MovePrediction
from assistant.dialogue.snapshot import CampaignSnapshot
from assistant.dialogue.state import DialogueState, UnaddressedSpeech
from assistant.engine.sheet import PC
from assistant.engine.state import Json
from assistant.nlu import semantic_roles
from assistant.nlu.classifier import AUTO_ACCEPT_THRESHOLD, Prediction
from assistant.nlu.grammar.slots import INEXACT_MATCH_COST, ME, PRONOUNS, SlotExtractor
from assistant.nlu.speech_acts import (
    SpeechAct,
    classify_speech_act,
    is_content_word,
    skip_discourse_markers,
)
from assistant.nlu.tokenizer import split_sentences, tokenize
from assistant.storage.models import Candidate

MIN_TOTAL_MOVE_SCORE = 0.3
"""A sentence whose candidates' probabilities sum to less than this triggers no move."""
LIKELY_MOVE_THRESHOLD = 0.4

_USE_VERBS = ("using", "use", "uses", "spending")
_USE_CONNECTIVES = ("my", "the", "his", "her", "their", "and")


@dataclass(frozen=True)
class NarrationAnalysis:
    """The result of classifying narration. `prediction` is None if it triggers no move."""

    prediction: MovePrediction | None
    candidates: tuple[Candidate, ...]
    speech_act: SpeechAct
    slots: SlotExtractor
    named_actor_id: str | None = None
    """The actor, if the text names one explicitly."""

    @property
    def is_confident(self) -> bool:
        """True if the top candidate may be accepted without confirmation."""
        return bool(self.candidates) and self.candidates[0].score >= AUTO_ACCEPT_THRESHOLD

    @property
    def is_likely_action(self) -> bool:
        """True if the subject is a player character and the top candidate is likely."""
        is_likely = bool(self.candidates) and self.candidates[0].score >= LIKELY_MOVE_THRESHOLD
        return is_likely and _has_subject(self.slots)

    @property
    def mentions_game_term(self) -> bool:
        """True if the text names a move, a track, a tally or a stat."""
        return any(map(self.slots.find_mentions, ("move", "track", "tally", "stat")))

    def to_unaddressed_speech(self) -> UnaddressedSpeech:
        """Return what the dialogue state may retain of this narration if it was not addressed."""
        prediction = self.prediction if self.speech_act != SpeechAct.NON_FACTUAL else None
        is_scene_change = semantic_roles.has_scene_transition(self.slots.tokens)
        return UnaddressedSpeech(
            prediction, semantic_roles.find_addressee(self.slots), is_scene_change
        )


def analyze_narration(
    text: str,
    snapshot: CampaignSnapshot,
    dialogue_state: DialogueState,
    speaker: str | None,
    is_addressed: bool,
) -> NarrationAnalysis:
    """Classify `text` among the moves that its actor can make, and extract the move's arguments.

    The actor is the character that `text` names, or else `speaker`, or else the active character.
    """
    slots = SlotExtractor(text, tokenize(text), snapshot.get_lexicon)
    speech_act = _classify_overall_speech_act(slots)
    target = dialogue_state.focus.target
    roles = semantic_roles.label_semantic_roles(
        slots, [target] if target and target not in snapshot.state else []
    )
    if speaker and roles.actor not in (None, speaker) and _opens_with_vocative(slots):
        roles = replace(roles, actor=None, target=roles.actor)
    group_ids = ReferenceResolver(snapshot, dialogue_state, speaker).resolve_sheet_ids(
        roles.joint_actors
    )
    actor_id = roles.actor or speaker or dialogue_state.focus.active_character_id
    actor_id = None if roles.has_third_party_subject or roles.joint_actors else actor_id
    # In the GM's "The baron summons Pip", the character who acted last is not the actor.
    named_ids = {name.values[0] for name in slots.find_mentions("pc")}
    if not (speaker or roles.actor) and named_ids and named_ids.isdisjoint({ME, actor_id}):
        actor_id = None
    is_npc_action = roles.has_npc_subject and not speaker
    if not slots.tokens or is_npc_action or has_counted_quantity(slots, 0, len(slots.tokens)):
        return NarrationAnalysis(None, (), speech_act, slots)
    ranked_moves = _predict_moves(slots, snapshot, actor_id, is_addressed)
    if sum(move.probability for move in ranked_moves) < MIN_TOTAL_MOVE_SCORE:
        return NarrationAnalysis(None, (), speech_act, slots)
    slot_values = {
        "target": _get_target(roles, slots, snapshot)
        or (dialogue_state.focus.target if roles.has_anaphor else None),
        "mentions": _collect_mentions(slots, snapshot, group_ids or [actor_id]),
        "using": _find_used_items(slots),
    }
    if modifiers := _find_modifiers(slots):
        slot_values["modifiers"] = modifiers
    scores = {move.trigger: move.probability for move in ranked_moves}
    evidence = {move.trigger: move.evidence for move in ranked_moves}
    is_named_explicitly = ranked_moves[0].trigger in semantic_roles.find_moves_named_as_verbs(slots)
    prediction = MovePrediction(
        scores=scores,
        attempt_args=slot_values,
        actor_id=actor_id,
        candidate_actor_ids=group_ids or (tuple(snapshot.band_ids) if roles.joint_actors else ()),
        evidence=evidence,
        is_named_explicitly=is_named_explicitly,
        twin_trigger=_find_confusable_move(slots, snapshot, list(scores)),
    )
    return NarrationAnalysis(
        prediction, _build_candidates(snapshot, ranked_moves), speech_act, slots, roles.actor
    )


def predict_described_move(
    text: str, snapshot: CampaignSnapshot, actor_id: str | None
) -> tuple[MovePrediction, tuple[Candidate, ...]] | None:
    """Return the moves that the action in `text` would trigger, given that it triggers one.

    `text` is part of a question, so it may be in any person or tense, or only name a move.
    """
    slots = SlotExtractor(text, tokenize(text), snapshot.get_lexicon)
    content_count = sum(map(is_content_word, slots.tokens))
    ranked_moves = [
        Prediction(name.values[0], 1)
        for name in slots.find_mentions("move")[:1]
        if content_count <= name.end - name.start + 1
    ] or _predict_moves(slots, snapshot, actor_id, is_addressed=True, is_move=True)
    if not ranked_moves:
        return None
    prediction = MovePrediction(
        scores={move.trigger: move.probability for move in ranked_moves},
        attempt_args={"mentions": _collect_mentions(slots, snapshot, [actor_id])},
        actor_id=actor_id,
    )
    return prediction, _build_candidates(snapshot, ranked_moves)


def _build_candidates(
    snapshot: CampaignSnapshot, ranked_moves: Sequence[Prediction]
) -> tuple[Candidate, ...]:
    game = snapshot.loaded_game.game
    return tuple(
        Candidate(
            id=move.trigger,
            name=game.get_trigger_name(move.trigger),
            score=round(move.probability, 3),
            why=move.evidence,
        )
        for move in ranked_moves
    )


def _get_target(
    roles: semantic_roles.SemanticRoles, slots: SlotExtractor, snapshot: CampaignSnapshot
) -> str | None:
    """Return the target, unless it is a new name from a sentence that the move does not refer to.

    Replies name the target in public, and such a sentence may be a secret.
    """
    if roles.target is None or roles.target in snapshot.state:
        return roles.target
    subject_index = next((mention.start for mention in slots.find_mentions("pc")), 0)
    *earlier, action = split_sentences(slots.tokens[: slots.find_sentence_end(subject_index)])
    relevant_sentences = [*earlier[-1:], action] if roles.has_anaphor else [action]
    words = {token.word for sentence in relevant_sentences for token in sentence}
    return roles.target if roles.target.casefold() in words else None


def _classify_overall_speech_act(slots: SlotExtractor) -> SpeechAct:
    speech_acts = [classify_speech_act(sentence) for sentence in split_sentences(slots.tokens)]
    # The first sentence takes precedence: "I promise to pay. Would that do?" is a statement.
    if speech_acts[:1] == [SpeechAct.STATEMENT] and _has_subject(slots):
        return SpeechAct.STATEMENT
    for speech_act in (SpeechAct.NON_FACTUAL, SpeechAct.QUESTION):
        if speech_act in speech_acts:
            return speech_act
    return SpeechAct.STATEMENT


def _predict_moves(
    slots: SlotExtractor,
    snapshot: CampaignSnapshot,
    actor_id: str | None,
    is_addressed: bool,
    is_move: bool = False,
) -> list[Prediction]:
    """Rank the moves that are available to `actor_id`, or to any PC if that is not a PC."""
    game, classifier = snapshot.loaded_game.game, snapshot.loaded_game.classifier
    sheets = [
        sheet
        for sheet in snapshot.create_context().list_sheets(PC)
        if sheet.id == actor_id or not snapshot.is_pc(actor_id)
    ]
    own_triggers = {trigger for sheet in sheets for trigger in game.get_character_triggers(sheet)}
    available_triggers = (classifier.common_triggers | own_triggers) & game.get_triggers().keys()
    return classifier.rank_triggers(
        _unnumber_names(_strip_vocative(slots), slots),
        available_triggers,
        snapshot.learned_examples,
        is_addressed,
        is_move=is_move,
    )


def _find_confusable_move(
    slots: SlotExtractor, snapshot: CampaignSnapshot, triggers: list[str]
) -> str | None:
    """Return a candidate that the pack marks as confusable with the top one, given these words."""
    top_move = snapshot.loaded_game.game.pack.moves.get(triggers[0])
    words = {token.word for token in slots.tokens}
    twins = top_move.twins.items() if top_move else ()
    return next(
        (twin for twin, cue_words in twins if twin in triggers and words.intersection(cue_words)),
        None,
    )


def _has_subject(slots: SlotExtractor) -> bool:
    """Return True if the first sentence starts with a player character and has a predicate."""
    first_sentence = next(split_sentences(slots.tokens))
    return len(first_sentence) > 2 and any(
        mention.start < 2 for mention in slots.find_mentions("pc")
    )


def has_counted_quantity(slots: SlotExtractor, start: int, end: int) -> bool:
    """Return True if a number in tokens `start:end` precedes a track or a tally.

    Such text is a command that failed to parse, not a move.
    """
    number_indices = {
        index for index in range(start, end) if slots.tokens[index].number is not None
    }
    nouns = (mention for kind in ("track", "tally") for mention in slots.find_mentions(kind))
    return any(mention.start - 1 in number_indices for mention in nouns)


def _opens_with_vocative(slots: SlotExtractor) -> bool:
    """Detect a name that is addressed, and is not the subject: "Nettle, give it back"."""
    start = skip_discourse_markers([token.word for token in slots.tokens])
    return any(
        name.start == start and slots.tokens[name.end - 1].punctuation == ","
        for name in slots.find_mentions("pc")
    )


def _strip_vocative(slots: SlotExtractor) -> str:
    """Return the text without a leading vocative: "Wisp, I climb" becomes "I climb"."""
    for name in slots.match_at("pc", 0):
        if name.value != ME and any(
            token.word == "i" for token in slots.tokens[name.end : name.end + 1]
        ):
            return slots.get_source_text(name.end, len(slots.tokens))
    return slots.text


def _unnumber_names(text: str, slots: SlotExtractor) -> str:
    """Return `text` with "Guard 1" as "the guard". A number makes a sentence read as a tally."""
    for mention in slots.find_mentions("npc"):
        if mention.end - mention.start > 1 and slots.tokens[mention.end - 1].number is not None:
            kind = slots.get_source_text(mention.start, mention.end - 1).lower()
            name = slots.get_source_text(mention.start, mention.end)
            text = text.replace(name, f"the {kind.removeprefix('the ')}")
    return text


def _collect_mentions(
    slots: SlotExtractor, snapshot: CampaignSnapshot, actor_ids: Sequence[str | None]
) -> dict[str, list[Json]]:
    """Return the confidently mentioned values by slot type, except pronouns and `actor_ids`."""
    slot_types = dict.fromkeys(
        ["pc", "npc", *snapshot.game_slot_values, *snapshot.loaded_game.grammar.lists]
    )
    mentions: dict[str, list[Json]] = {}
    for slot_type in slot_types:
        values = [
            mention.values[0] for mention in slots.find_mentions(slot_type) if mention.is_confident
        ]
        if values := [
            value for value in dict.fromkeys(values) if value not in (*PRONOUNS, *actor_ids)
        ]:
            mentions[slot_type] = values
    return mentions


def _find_modifiers(slots: SlotExtractor) -> list[Json]:
    """Return the terms of every run of modifiers, such as "plus two minus 1d4"."""
    terms: list[Json] = []
    end = 0
    for index, token in enumerate(slots.tokens):
        if index >= end and token.word in ("plus", "minus"):
            matches = [
                match
                for match in slots.match_at("modifiers", index)
                if match.cost < INEXACT_MATCH_COST
            ]
            if longest := max(matches, key=lambda match: match.end, default=None):
                terms += longest.value
                end = longest.end
    return terms


def _find_used_items(slots: SlotExtractor) -> list[Json]:
    """Return the items and abilities that follow a verb such as "using".

    Other mentions are ignored, since use has a cost: "the large guard" must not spend Large.
    """
    used_items: list[Json] = []
    words = [token.word for token in slots.tokens]
    start_indices = {index + 1 for index, word in enumerate(words) if word in _USE_VERBS}
    for index in range(len(words)):
        if index in start_indices:
            matches = [match for match in slots.match_at("usable", index) if match.cost <= 1]
            if matches:
                longest = max(matches, key=lambda match: match.end)
                used_items.append(longest.value)
                start_indices.add(longest.end)
            elif words[index] in _USE_CONNECTIVES:
                start_indices.add(index + 1)
    return used_items
