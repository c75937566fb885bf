"""Tokenisation of turns and questions into encoder inputs."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.nlu.classifier.encoder import MAX_TOKENS
from assistant.nlu.intent_model import QuestionContext
from assistant.nlu.intent_model.encoder import load_intent_encoder
from assistant.nlu.intent_model.windows import MAX_OPTION_COUNT, build_windows


def split_words(text, question=None):
    windows = build_windows(load_intent_encoder().tokenizer, text, question)
    return [[text[word.start : word.end] for word in window.words] for window in windows]


@pytest.mark.parametrize("apostrophe", ["'", "\u2019"])
def test_clitic_is_a_word_but_a_negation_stays_whole(apostrophe):
    words = ["PC", f"{apostrophe}s", "bow", f"isn{apostrophe}t", "+", "1"]
    assert split_words("PC's bow isn't +1".replace("'", apostrophe)) == [words]


def test_long_text_is_split_between_sentences():
    windows = split_words("The rain falls on the old mill all night. " * 40)
    assert len(windows) > 1
    assert {(words[0], words[-1]) for words in windows} == {("The", ".")}


@settings(max_examples=30, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["mill", "zxqvjk", ".", "x7" * 48, "?"]), max_size=200))
def test_windows_cover_each_word_once_within_the_token_limit(words):
    text = " ".join(words)
    windows = build_windows(load_intent_encoder().tokenizer, text, None)
    assert [text[word.start : word.end] for window in windows for word in window.words] == words
    assert all(len(window.token_ids) <= MAX_TOKENS for window in windows)


def test_long_option_list_keeps_the_option_that_the_turn_mentions():
    question = QuestionContext("Which?", (*(f"item {index}" for index in range(60)), "lantern"))
    [window] = build_windows(load_intent_encoder().tokenizer, "the lantern", question)
    assert len(window.option_positions) == MAX_OPTION_COUNT
    assert 60 in window.option_positions
