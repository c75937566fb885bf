"""Character creation by dialogue, form and file."""

import pytest

from assistant.dialogue.game_loader import load_game
from assistant.engine.character_file import parse_character
from assistant.engine.errors import InvalidSheetError
from tests.support.games import submit_form


def test_guided_creation_resumes_after_a_restart(harness):
    harness.send_and_assert_changes("The Cell is rank 5")
    for line in ["Make a character called Bryony", "mole", "d6", "d8", "ten", "d4", "d6"]:
        harness.send_text(line)
    harness.reopen_campaign()
    for line in ["Meow Street", "Hedgewise", "club", "sling", "Daybreak"]:
        harness.send_text(line)
    bryony = harness.get_sheet("Bryony")
    assert (bryony["accord"], bryony["bennies"], bryony["gear_die"]) == (7, 4, 4)
    assert bryony["weapons"] == ["club", "sling"]
    assert "3 doses of Daybreak" in bryony["items"]
    assert bryony["edges"] == ["lucky", "trademark-weapon"]
    assert bryony["skills"]["repair"] == bryony["skills"]["battle"] == 4


def test_character_form_submissions_change_the_state(harness):
    harness.send_and_assert_changes("The Cell is rank 1", "The Cell has 2 Food")
    harness.send_and_assert_changes("Quillon advances", "A light leather jacket gives Armor 0")
    attributes = dict.fromkeys(harness.dialogue.snapshot.loaded_game.game.pack.stats, "4")
    packages = {"partisan": "banneret", "equipment": "merchant"}
    values_by_form = {
        "create": {"name": "Old Bryony", "kith": "badger", **attributes, **packages},
        "set_traits": {"who": "quillon", "trait": "boating", "die": "4"},
        "advance": {"who": "quillon", "kind": "edge", "edge": "thief"},
        "learn_powers": {"who": "quillon", "powers": "banish"},
        "take_damage": {"who": "quillon", "amount": 5},
        "spend_accord": {"who": "quillon", "amount": 5},
        "buy_hideout_edge": {"edge": "bells-and-wires"},
        "add_npc": {"name": "Grix", "kind": "extra", "parry": 5, "toughness": 5},
    }
    for form_id, values in values_by_form.items():
        assert submit_form(harness, form_id, **values).changes, form_id


def test_modified_sheet_round_trips_through_export(harness):
    harness.send_and_assert_changes("Marl loses 1 Accord", "Marl takes 1 Wound", "Marl loses Lucky")
    game = load_game("borchardbriar").game
    assert game.build_sheet_data(harness.get_sheet("Marl")) == harness.get_sheet("Marl")


@pytest.mark.parametrize(
    ("character_data", "expected_message"),
    [
        ({"kith": "dragon"}, "dragon"),
        ({"skills": {"Stealth": "d7"}}, "d7 is not a trait die"),
        ({"skills": {"hacking": 6}}, "hacking"),
        ({"accord": 9}, "at most four"),
    ],
)
def test_invalid_character_file_error_names_the_cause(character_data, expected_message):
    with pytest.raises(InvalidSheetError, match=expected_message):
        parse_character(load_game("borchardbriar").game, {"name": "Pike", **character_data})


@pytest.mark.parametrize(
    ("packages", "answers", "die"),
    [
        ("Merchant with Banneret", [], 6),
        ("Scholar with Duelist", ["rapier", "knife"], 8),
        ("Fat Cat with Ruffian", [], 6),
        ("Banneret with Ruffian", [], 4),
    ],
)
def test_packages_set_the_gear_die(harness, packages, answers, die):
    for line in [f"Marl picks {packages}", *answers]:
        reply = harness.send_text(line)
    assert harness.get_sheet("Marl")["gear_die"] == die
    assert f"Gear d{die}" in reply.text
