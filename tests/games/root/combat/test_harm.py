"""Taking harm: armour, protectors and track overflow."""

import pytest

from tests.support.root import MISS_DICE, WEAK_DICE, RootHarness, create_item, create_tracks

SWORD = create_item("Sword")


@pytest.mark.parametrize(("answer", "overflowed_track"), [("yes", "injury"), ("no", None)])
def test_full_injury_track_is_survivable_and_death_requires_confirmation(answer, overflowed_track):
    harness = RootHarness(tracks=create_tracks(injury=3))
    assert harness.send_text("Rowan takes one injury").question is None
    assert "die?" in harness.send_text("Rowan takes one injury").question.text
    harness.send_text(answer)
    assert harness.get_sheet("Rowan").get("out") == overflowed_track
    assert (harness.roll_move("persuade", MISS_DICE).roll is None) == bool(overflowed_track)


def test_collapse_ends_when_exhaustion_is_cleared():
    harness = RootHarness()
    assert "collapses" in harness.send_lines("Rowan marks five exhaustion", "yes").text
    harness.send_lines("Rowan clears one exhaustion", "Rowan marks one exhaustion")
    assert harness.roll_move("persuade", MISS_DICE).roll


def test_depletion_overflow_is_ignored():
    harness = RootHarness(tracks=create_tracks(depletion=4))
    assert harness.send_text("Rowan takes one depletion").changes == []
    assert harness.send_text("Rowan pulls a rope from his pack").changes == []
    harness.send_text("Rowan clears one depletion")
    harness.send_text("Rowan pulls a rope from his pack")
    assert harness.get_marks() == {"depletion": 4}


def test_armour_soak_is_accepted_with_the_harm_or_in_the_next_utterance():
    harness = RootHarness(gear=["chainmail"])
    harness.send_lines("Rowan takes one injury on his armour")
    assert (harness.get_marks(), harness.get_wear("chainmail")) == ({}, 1)
    harness.send_lines("Rowan takes two injury")
    assert harness.get_marks() == {"injury": 2}
    harness.send_lines("Rowan soaks both")
    assert (harness.get_marks(), harness.get_wear("chainmail")) == ({}, 3)


def test_armour_is_offered_before_death_and_its_last_mark_still_soaks():
    harness = RootHarness(gear=["robes"], tracks=create_tracks(injury=4))
    harness.send_lines("Rowan takes two injury", "yes", "yes")
    assert harness.get_item("robes")["destroyed"]
    assert "out" not in harness.get_sheet("Rowan")


def test_soak_question_offers_legal_values_and_hides_them_from_seats():
    harness = RootHarness(gear=[SWORD]).add_foe(wear=1)
    assert harness.roll_move("melee", WEAK_DICE, "serious harm").question.most == 1
    assert harness.dialogue.get_log("Rowan")[-1].reply.question.kind == "text"
    assert harness.send_text("one").text == "Guard soaks one."
    assert harness.get_marks("Guard") == {"wear": 1, "injury": 1}


def test_protector_takes_the_harm_and_gains_a_weapon_move_bonus():
    hob = {"name": "Hob", "connections": [{"kind": "protector", "to": "Rowan"}]}
    harness = RootHarness(hob, gear=[SWORD]).add_foe(harm=2)
    harness.roll_move("melee", WEAK_DICE, "frighten them")
    harness.send_text("yes", speaker="Hob")
    assert (harness.get_marks(), harness.get_marks("Hob")) == ({}, {"exhaustion": 1, "injury": 2})
    harness.send_text("Hob takes the blow for Rowan, one injury")
    assert harness.get_marks("Hob") == {"exhaustion": 2, "injury": 3}
    assert harness.roll_move("melee", MISS_DICE, speaker="Hob").roll.modifier == 1
    assert harness.roll_move("persuade", MISS_DICE, speaker="Hob").roll.modifier == 0
