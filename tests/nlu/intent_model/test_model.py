"""Predictions of the intent model with the shipped heads."""

import re
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.dialogue.game_loader import load_game
from assistant.nlu.classifier.encoder import compute_encoder_digest
from assistant.nlu.intent_model import LearnedExample, NameSpan, QuestionContext
from assistant.nlu.intent_model.encoder import INTENT_ENCODER_PATH
from assistant.nlu.intent_model.heads import SHIPPED_HEADS_PATH, Heads

NAME_KINDS = {"Old Bramble": "pc", "Al": "pc", "Captain Vasko": "npc"}


@pytest.fixture(scope="module")
def model():
    return load_game("root").intent_model


def find_names(text):
    return [
        NameSpan(*match.span(), kind)
        for name, kind in NAME_KINDS.items()
        for match in re.finditer(rf"\b{name}\b", text)
    ]


def read_turn(model, text, **arguments):
    """Return the best intent of each clause, with the words of its slots by role."""
    return [
        (clause.intents[0][0], {slot.role: text[slot.start : slot.end] for slot in clause.slots})
        for clause in model.predict_clauses(text, find_names(text), **arguments)
    ]


def predict_intents(model, text, **arguments):
    return [intent for intent, _ in read_turn(model, text, **arguments)]


def test_heads_were_trained_with_the_current_encoder():
    assert Heads.load(SHIPPED_HEADS_PATH).encoder_digest == compute_encoder_digest(
        INTENT_ENCODER_PATH
    )


def test_clauses_have_their_own_slots_with_offsets_in_the_original_text(model):
    text = "The roof gives way, so Old Bramble takes two injury, and Al clears one exhaustion."
    assert read_turn(model, text) == [
        ("add", {"who": "Old Bramble", "amount": "two", "thing": "injury"}),
        ("remove", {"who": "Al", "amount": "one", "thing": "exhaustion"}),
    ]


def test_possessive_stays_outside_the_slot(model):
    assert read_turn(model, "what's Old Bramble\u2019s cunning") == [
        ("ask_value", {"who": "Old Bramble", "thing": "cunning"})
    ]


def test_track_that_no_example_names_is_a_slot(model):
    assert read_turn(model, "Al marks three melancholy") == [
        ("add", {"who": "Al", "amount": "three", "thing": "melancholy"})
    ]


@pytest.mark.parametrize(
    "text", ["Al doesn't take two injury", "if Al takes two injury we'll have to carry her"]
)
def test_negated_or_conditional_request_is_chat(model, text):
    assert predict_intents(model, text) == ["chat"]


@pytest.mark.parametrize("step", [1, -1])
def test_pick_follows_its_option_in_either_order(model, step):
    options = ("Burn the bridge", "Flood the cellar", "Ring the bell")[::step]
    question = QuestionContext("PC, pick one.", options)
    [clause] = model.predict_clauses("let's do the bell", question=question)
    assert clause.intents[0][0] == "pick"
    selected = [probability > 0.5 for probability in clause.option_probabilities]
    assert selected == [option == "Ring the bell" for option in options]


def test_new_action_is_not_an_answer(model):
    question = QuestionContext("PC, pick one.", ("Serious harm", "Little harm", "Shift range"))
    assert predict_intents(model, "I climb out onto the roof", question=question) == ["move"]


@pytest.mark.parametrize("sentence_count_before", [0, 20, 40])
def test_request_is_found_anywhere_in_a_long_turn(model, sentence_count_before):
    sentences = ["The mist lies thick over the empty fields."] * 40
    sentences.insert(sentence_count_before, "Al takes two injury.")
    expected = ("add", {"who": "Al", "amount": "two", "thing": "injury"})
    assert expected in read_turn(model, " ".join(sentences))


def test_learned_example_applies_only_to_near_duplicates(model):
    learned = [LearnedExample("PC is off to see the badger again", "healer")]
    text, negation = "Al is off to see the badger", "Al is not off to see the badger again"
    assert predict_intents(model, text) != ["healer"]
    assert predict_intents(model, text, learned=learned) == ["healer"]
    assert read_turn(model, negation, learned=learned) == read_turn(model, negation)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.text(st.characters() | st.sampled_from(" .'")))
def test_any_text_yields_ordered_spans_and_probabilities(model, text):
    clauses = model.predict_clauses(text)
    offsets = [0]
    for clause in clauses:
        slot_offsets = [offset for slot in clause.slots for offset in (slot.start, slot.end)]
        offsets += [clause.start, *slot_offsets, clause.end]
        assert 0 < sum(probability for _, probability in clause.intents) < 1.001
    assert all(first <= second for first, second in pairwise([*offsets, len(text)]))
