"""Consistency of the pack, and its separation from the core book."""

import re

import pytest

from assistant.dialogue.game_loader import load_game
from tests.support.harness import DialogueHarness
from tests.support.root import QuickstartHarness


def test_item_value_is_the_sum_of_boxes_skills_and_tags():
    pack = load_game("root-quickstart").game.pack
    for rule in pack.items.values():
        tag_value = sum(pack.tags[tag].value for tag in rule.tags)
        assert rule.value == rule.wear + len(rule.skills) + tag_value, rule.name
    assert (
        "four value, four load"
        in QuickstartHarness()
        .send_lines("price a spear with four decay, close and far")
        .text.lower()
    )


def test_rule_cards_and_forms_contain_no_core_book_terms():
    harness = DialogueHarness("root-quickstart")
    displayed_texts = [card.text for card in harness.dialogue.get_rule_cards()]
    displayed_texts += [
        form.model_dump_json(exclude={"id": True, "fields": {"__all__": {"name"}}})
        for form in harness.dialogue.get_state().forms
    ]
    core_book_texts = [
        text for text in displayed_texts if re.search(r"\b(wear|depletion|Alliance)\b", text)
    ]
    assert not core_book_texts


@pytest.mark.parametrize("text", ["I swear an oath", "I drink hornwine", "I use my healer's kit"])
def test_core_book_move_is_rejected(text):
    assert "does not have that move" in QuickstartHarness().send_lines(text).text


def test_pack_examples_are_understood_with_the_sample_band():
    for example in load_game("root-quickstart").game.pack.examples:
        assert "didn't catch" not in DialogueHarness("root-quickstart").send_text(example).text, (
            example
        )
