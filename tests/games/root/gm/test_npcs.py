"""NPCs and mobs: creation, attacks and visibility."""

import pytest

from tests.support.root import get_track_sizes


@pytest.mark.parametrize(
    ("preset", "expected_sizes", "attack"),
    [
        ("denizen", [1, 1, 0, 1], {"exhaustion": 1}),
        ("guard", [1, 1, 1, 1], {"injury": 1}),
        ("soldier", [2, 1, 2, 2], {"injury": 1}),
        ("brute", [3, 2, 3, 2], {"injury": 2, "wear": 1}),
        ("leader", [1, 2, 1, 3], {"injury": 1}),
        ("lieutenant", [2, 2, 3, 3], {"injury": 1, "exhaustion": 1}),
        ("bear", [5, 5, 2, 4], {"injury": 3}),
    ],
)
def test_npc_preset_sets_track_sizes_and_attack(harness, preset, expected_sizes, attack):
    harness.send_text(f"add a {preset} called Quill")
    assert get_track_sizes(harness, "Quill") == expected_sizes
    assert harness.get_sheet("Quill")["attack"] == attack


def test_mob_of_ten_scales_custom_tracks_and_attack(harness):
    harness.send_text(
        "ten bandits as a mob, two injury, one exhaustion, one wear, one morale, dealing one injury"
    )
    assert get_track_sizes(harness, "Bandits") == [4, 3, 3, 3]
    assert harness.get_sheet("Bandits")["attack"] == {"injury": 2}


@pytest.mark.parametrize(("count", "expected_size", "harm"), [(10, 5, 4), (11, 7, 6), (21, 9, 8)])
def test_mob_tracks_and_harm_scale_by_size_category(harness, count, expected_size, harm):
    harness.send_text(
        f"add {count} soldiers, injury 3, exhaustion 3, wear 3, morale 3, dealing 2 injury"
    )
    assert get_track_sizes(harness, "Soldiers") == [expected_size] * 4
    assert harness.get_sheet("Soldiers")["attack"] == {"injury": harm}


def test_mob_multiplies_each_kind_of_harm_and_can_shrink(harness):
    harness.send_text("twelve brutes as a mob")
    assert harness.get_sheet("Brutes")["attack"] == {"injury": 6, "wear": 3}
    harness.send_text("the brutes are down to six")
    assert harness.get_sheet("Brutes")["attack"] == {"injury": 4, "wear": 2}
    assert get_track_sizes(harness, "Brutes") == [5, 4, 5, 4]


def test_fewer_than_five_npcs_remain_individuals(harness):
    harness.send_text("three guards as a mob")
    harness.send_text("guard two marks one injury")
    assert [harness.count_marked(f"Guard {number}", "injury") for number in (1, 2, 3)] == [0, 1, 0]


def test_track_larger_than_five_boxes_requires_a_gm_override(harness):
    assert "one to five" in harness.send_text("add an NPC called Ogre with seven injury").text
    harness.send_text("do it anyway")
    assert get_track_sizes(harness, "Ogre")[0] == 7


@pytest.mark.parametrize(
    ("weapon_text", "attack"),
    [
        ("an axe", {"injury": 2}),
        ("a whip", {"injury": 1, "exhaustion": 1}),
        ("a hammer, skilled", {"injury": 1, "wear": 1, "exhaustion": 1}),
        ("a blade, mighty", {"injury": 2}),
        ("an axe, aiming at gear", {"wear": 3}),
    ],
)
def test_weapon_description_sets_the_npc_attack(harness, weapon_text, attack):
    harness.send_text(f"add a guard called Quill with {weapon_text}")
    assert harness.get_sheet("Quill")["attack"] == attack


def test_npc_attack_prompts_for_armour_and_the_item_to_wear(harness):
    harness.send_text("add a brute called Tor")
    assert harness.send_text("Tor attacks Sedge").question.who == "Sedge"
    harness.send_text("the staff")
    harness.send_text("one on the armour")
    gear = harness.get_sheet("Sedge")["gear"]
    assert harness.count_marked("Sedge", "injury") == 1
    assert [item["wear"]["marked"] for item in gear.values()] == [1, 1]


def test_explicit_harm_does_not_change_the_stored_attack(harness):
    harness.send_text("add a bear")
    harness.send_text("the bear deals one injury to Nettle")
    assert harness.count_marked("Nettle", "injury") == 1
    assert harness.get_sheet("Bear")["attack"] == {"injury": 3}


def test_mob_name_keeps_its_adjective(harness):
    harness.send_text("there are twenty angry villagers")
    assert harness.get_sheet("Angry Villagers")["group"] == 20


def test_npc_drive_and_faction_are_stored_and_the_drive_is_gm_only(harness):
    harness.send_text("add an Eyrie lieutenant called Quill")
    reply = harness.send_text("Quill's drive is to keep her post")
    assert harness.get_sheet("Quill")["drive"] == "to keep her post"
    assert harness.get_sheet("Quill")["faction"] == "eyrie"
    assert "post" not in reply.text
    assert "keep her post" in harness.dialogue.get_state().model_dump_json()
    assert "keep her post" not in harness.dialogue.get_state("Hob").model_dump_json()


def test_npc_statistics_are_not_spoken_or_logged_for_players(harness):
    reply = harness.overhear_text("Oracle, eight soldiers, as a mob.")
    assert reply.text == "Eight soldiers, ready."
    assert "injury 4, exhaustion 3, wear 4, morale 4; deals 2 injury" in reply.detail
    assert "morale" not in "".join(
        entry.model_dump_json() for entry in harness.dialogue.get_log("Hob")
    )


def test_random_npc_has_a_name_a_species_and_a_drive(harness):
    harness.queue_rolls(2, 5, 2)
    harness.send_text("roll a random guard")
    assert harness.get_sheet("Alvin")["about"] == "fox"
    assert harness.get_sheet("Alvin")["drive"] == "to make a fortune"


def test_new_mob_renames_an_absent_mob_of_the_same_name(harness):
    harness.send_text("eight soldiers as a mob")
    harness.send_text("the soldiers mark one injury")
    harness.send_text("new scene")
    harness.send_text("twelve soldiers as a mob")
    harness.send_text("the soldiers mark two injury")
    mobs = {npc.name: npc.tracks["injury"] for npc in harness.dialogue.get_state().npcs}
    assert (mobs["Soldiers"].marked, mobs["Soldiers"].size) == (2, 6)
    assert mobs["Earlier Soldiers 1"].marked == 1


def test_npcs_leave_and_rejoin_the_scene(harness):
    harness.send_text("Quill is a guard")
    harness.send_text("new scene")
    assert "Quill" not in harness.send_text("who's in the scene?").text
    harness.send_text("Quill comes back")
    assert "Quill" in harness.send_text("who's in the scene?").text
    harness.send_text("Quill leaves")
    assert harness.get_sheet("Quill")["away"]


def test_gm_move_suggestions_after_a_miss_are_gm_only(harness):
    harness.queue_rolls(1, 1)
    reply = harness.send_text("Sedge rolls Persuade")
    assert "unwelcome truth" in reply.detail
    assert "unwelcome" not in reply.text
    assert "unwelcome" not in "".join(
        entry.model_dump_json() for entry in harness.dialogue.get_log("Hob")
    )


def test_rule_cards_include_agendas_principles_and_gm_moves(harness):
    kinds = [card.kind for card in harness.dialogue.get_rule_cards()]
    assert [kinds.count(kind) for kind in ("Agenda", "Principle", "GM move")] == [3, 10, 11]
