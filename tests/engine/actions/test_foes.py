"""The foe actions, in every game."""

import pytest

from tests.support.harness import DialogueHarness
from tests.support.root import get_track_sizes

GAME_IDS = ["root", "root-quickstart", "borchardbriar", "inkwarren", "things-in-the-woods"]


def list_standing_names(harness):
    context = harness.dialogue.snapshot.create_context()
    return [npc.name for npc in context.list_sheets("npc") if context.game.is_standing(npc)]


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_foes_join_fall_return_and_leave(game_id):
    harness = DialogueHarness(game_id)
    reply = harness.execute_action("introduce_foe", name="grey wolves", count=2)
    assert reply.text.startswith("Two grey wolves, ready")
    harness.execute_action("introduce_foe", name="Vasko")
    harness.execute_action("introduce_foe", name="a grey wolf", count=1)
    assert list_standing_names(harness) == ["Grey Wolf 1", "Grey Wolf 2", "Vasko", "Grey Wolf"]

    assert "which foe" in harness.execute_action("defeat_foes", outcome="out", name="he").text
    assert harness.send_text("Vasko").text == "Vasko is out of the fight."
    harness.execute_action("defeat_foes", outcome="leave", name="the wolves")
    assert list_standing_names(harness) == []

    harness.execute_action("introduce_foe", name="Vasko")
    assert list_standing_names(harness) == ["Vasko"]
    assert harness.execute_action("start_fight").text
    harness.execute_action("end_fight")
    assert list_standing_names(harness) == []


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_large_group_shares_one_sheet(game_id):
    harness = DialogueHarness(game_id)
    assert "on one sheet" in harness.execute_action("introduce_foe", name="rats", count=200).text
    harness.execute_action("defeat_foes", outcome="surrender", name="them")
    assert [npc.name for npc in harness.dialogue.get_state().npcs] == ["Rats"]
    assert list_standing_names(harness) == []


def test_root_foe_takes_stated_numbers_and_reports_the_rest():
    harness = DialogueHarness()
    reply = harness.execute_action("introduce_foe", name="Vasko", details=["3 injury", "a hat"])
    assert "I assumed a soldier's other numbers" in reply.text
    assert "Not recorded: a hat" in reply.text
    harness.execute_action("set_foe_stats", name="he", details=["morale four"], harm=["two injury"])
    assert get_track_sizes(harness, "Vasko") == [3, 1, 2, 4]
    harness.execute_action("foe_attacks", "Nettle")
    assert harness.count_marked("Nettle", "injury") == 2


def test_root_reinforcements_join_the_mob():
    harness = DialogueHarness()
    harness.execute_action("introduce_foe", name="soldiers", count=8)
    reply = harness.execute_action("introduce_foe", name="more soldiers", count=3)
    assert reply.text == "Soldiers, eleven strong."
    assert get_track_sizes(harness, "Soldiers") == [6, 5, 6, 6]


def test_borchardbriar_foe_has_average_dice_apart_from_those_stated():
    harness = DialogueHarness("borchardbriar")
    details = ["parry 7", "Fighting d8", "spear"]
    harness.execute_action("introduce_foe", name="Grix", details=details)
    sheet = harness.get_sheet("Grix")
    assert (sheet["fixed"], sheet["weapons"]) == ({"parry": 7}, ["spear"])
    assert (sheet["skills"]["fighting"], sheet["stats"]["vigor"]) == (8, 6)


def test_inkwarren_attack_asks_the_gm_for_the_damage():
    harness = DialogueHarness("inkwarren")
    harness.execute_action("introduce_foe", name="stoat", details=["twelve endurance"])
    assert harness.get_sheet("Stoat")["pools"]["endurance"] == {"current": 12, "maximum": 12}
    assert "damage to Tansy" in harness.execute_action("foe_attacks", "Tansy").text
    assert "Tansy, Endurance sixteen" in harness.send_text("four").text


def test_unknown_foe_is_not_guessed():
    harness = DialogueHarness()
    harness.execute_action("introduce_foe", name="Vasko")
    reply = harness.execute_action("defeat_foes", outcome="dead", name="the miller")
    assert (reply.text, reply.changes) == ("No miller is in the fight.", [])
    reply = harness.execute_action("defeat_foes", outcome="dead", name="Vasco")
    assert reply.text == "Vasko is dead."
