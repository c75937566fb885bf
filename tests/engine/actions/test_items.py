"""The item actions, in every game."""

import json

import pytest

from tests.support.harness import DialogueHarness
from tests.support.root import get_item, get_value


@pytest.mark.parametrize(
    "game_id", ["root", "root-quickstart", "borchardbriar", "inkwarren", "things-in-the-woods"]
)
def test_story_item_is_gained_given_and_lost(game_id):
    harness = DialogueHarness(game_id)
    first, second, *_ = (character.name for character in harness.dialogue.get_state().characters)

    def list_owners():
        views = harness.dialogue.get_state().characters
        return [view.name for view in views if "torn ledger" in view.model_dump_json().lower()]

    harness.execute_action("gain_item", first, name="a torn ledger")
    assert list_owners() == [first]
    harness.execute_action("give_item", first, name="the ledger", to=second)
    assert list_owners() == [second]
    assert "has no ledger" in harness.execute_action("lose_item", first, name="ledger").text
    harness.execute_action("lose_item", second, name="ledger")
    assert list_owners() == []


def test_root_story_item_has_no_load_and_a_book_item_has_its_stats():
    harness = DialogueHarness()
    harness.execute_action("gain_item", "Hob", name="ledger")
    harness.execute_action("gain_item", "Hob", name="a crossbow")
    ledger, crossbow = (get_item(harness, "Hob", key) for key in ("ledger", "crossbow"))
    assert (ledger["value"], ledger["load"], crossbow["value"]) == (0, 0, 6)


def test_root_trade_uses_the_stated_price_or_asks_for_one():
    harness = DialogueHarness()
    harness.execute_action("set_value", "Hob", value=5)
    harness.execute_action("buy_item", "Hob", name="silk hat", price=2)
    harness.execute_action("sell_item", "Hob", name="hat", price=1)
    assert "how much Value" in harness.execute_action("buy_item", "Hob", name="fiddle").text
    harness.send_text("three")
    assert get_value(harness, "Hob") == 1


def test_root_coins_change_hands():
    harness = DialogueHarness()
    harness.execute_action("set_value", ["Hob", "Wisp"], value=3)
    harness.execute_action("give_item", "Hob", name="coins", count=2, to="wisp")
    assert [get_value(harness, name) for name in ("Hob", "Wisp")] == [1, 5]


def test_borchardbriar_weapon_is_carried_and_a_price_is_reported_as_untracked():
    harness = DialogueHarness("borchardbriar")
    assert "not recorded" in harness.execute_action("buy_item", "Marl", name="spear", price=3).text
    assert "spear" in harness.get_sheet("Marl")["weapons"]
    assert "spear" not in json.dumps(harness.get_sheet("Marl")["items"])
