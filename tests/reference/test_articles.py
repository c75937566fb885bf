"""The articles of the rules reference, and their agreement with the packs."""

import re

import pytest

from assistant.dialogue.game_loader import load_game
from assistant.packs.source import PackValidationError
from assistant.reference.articles import validate_entries
from assistant.reference.embeddings import SHIPPED_EMBEDDINGS_PATH, hash_text, read_embeddings
from tests.support.cli import BUILT_IN_GAMES
from tests.support.harness import DialogueHarness
from tests.support.packs import write_house_rules

MAX_ANSWER_WORDS = 36
MAX_LIST_WORDS = 50


def get_passage_texts(game_id, name):
    article = load_game(game_id).reference.find_article(name)
    return {passage.key: passage.text for passage in article.passages}


def list_passages(game_id):
    articles = load_game(game_id).reference.articles.values()
    return [passage for article in articles for passage in article.passages]


@pytest.mark.parametrize("game_id", BUILT_IN_GAMES)
def test_built_in_entries_are_valid_and_short(game_id):
    game = load_game(game_id).game
    assert not list(validate_entries(game, game.pack.reference))
    for passage in list_passages(game_id):
        is_list = passage.text.count(",") + passage.text.count(";") + passage.text.count("?") > 3
        assert len(passage.text.split()) <= (MAX_LIST_WORDS if is_list else MAX_ANSWER_WORDS)
        assert "{" not in passage.text


@pytest.mark.parametrize("game_id", BUILT_IN_GAMES)
def test_shipped_embeddings_cover_the_built_in_games(game_id):
    """Run scripts/embed_reference.py if this fails. A few missing texts cost little time."""
    stored = read_embeddings(SHIPPED_EMBEDDINGS_PATH)
    texts = load_game(game_id).reference.index.embedded_texts
    assert len([text for text in texts if hash_text(text) not in stored]) <= 200


@pytest.mark.parametrize("game_id", BUILT_IN_GAMES)
def test_each_suggested_sentence_is_understood(game_id):
    matches = (re.search(r'for example, "(.*)"', item.text) for item in list_passages(game_id))
    sentences = [match[1] for match in matches if match]
    assert len(sentences) > 15
    for sentence in sentences:
        harness = DialogueHarness(game_id)
        reply = harness.send_text(sentence)
        assert not re.search("didn't catch|[nN]othing changed|can't find", reply.text), sentence


@pytest.mark.parametrize(
    ("game_id", "name", "key", "expected"),
    [
        ("root", "Cleave", "weak", "On 7-9, inflict three wear. Pick one: mark wear; a bad spot."),
        ("root-quickstart", "Cleave", "cost", "It costs one exhaustion."),
        ("root", "Sneak", "roll", "Roll with Finesse."),
        ("root", "Ask for a Favor", "miss", "On a miss, refused. Mark one notoriety."),
        ("root", "Sway", "requirement", "You need a Reputation of plus two or better."),
        ("root", "Longbow", "price", "It costs five Value."),
        ("root", "Parkour", "playbooks", "Offered by the Harrier."),
        ("root", "Bear", "harm", "It deals three injury."),
        ("borchardbriar", "Defy Fate", "requirement", "It requires Legendary and Spirit d10."),
        ("things-in-the-woods", "Negotiate", "roll", "Roll Fight, Sense or Control."),
    ],
)
def test_fact_is_derived_from_the_pack(game_id, name, key, expected):
    assert get_passage_texts(game_id, name)[key] == expected


def test_outcome_implemented_in_code_falls_back_on_the_reminder():
    texts = get_passage_texts("root", "Grapple")
    assert texts["strong"] == texts["summary"]


def test_house_rules_change_derived_and_written_passages():
    changes = {
        "limits": {"strong": 11},
        "aid": {"help": {"amount": 2}},
        "items": {"longbow": {"value": 9}},
    }
    write_house_rules("root", changes)
    assert get_passage_texts("house", "Persuade")["weak"].startswith("On 7-10")
    assert "gives plus two" in get_passage_texts("house", "Help")["cost"]
    assert get_passage_texts("house", "Longbow")["price"] == "It costs nine Value."


def test_passage_about_a_removed_rule_is_dropped():
    write_house_rules("root", {"equipment": {"prices": {"boat": None}}})
    keys = get_passage_texts("house", "Price guide")
    assert "lodging" in keys
    assert "vehicles" not in keys


def test_homebrew_entry_answers_a_paraphrase():
    entry = {
        "name": "Swimming",
        "text": "Deep water costs {aid.help.cost} a minute.",
        "questions": ["how does swimming work", "can I drown"],
    }
    write_house_rules("root", {"reference": {"swimming": entry}})
    answer = load_game("house").reference.find_answer("what are the rules for drowning?")
    assert answer.text == "Deep water costs one exhaustion a minute."


@pytest.mark.parametrize(
    ("entry", "expected_message"),
    [
        ({"text": "Wet."}, "reference.swimming: this is no move or term"),
        ({"name": "Swimming", "text": "{aid.hlep}"}, "{aid.hlep} is not a value of this pack"),
        ({"name": "Swimming", "text": "{limits.weak:loud}"}, "is not a value of this pack"),
    ],
)
def test_invalid_entry_is_reported(entry, expected_message):
    write_house_rules("root", {"reference": {"swimming": entry}})
    with pytest.raises(PackValidationError, match=re.escape(expected_message)):
        load_game("house")
