"""Decay, load, track overflow and recovery."""

import pytest

from tests.support.root import QuickstartHarness, create_item, create_tracks


def test_load_above_the_limit_is_rejected():
    harness = QuickstartHarness(stats={"might": 2}, gear=[create_item("Chest", "other", wear=23)])
    assert harness.send_lines("I get a knife").changes
    assert not harness.send_lines("I get a dagger").changes


@pytest.mark.parametrize(("answer", "decay", "is_destroyed"), [("yes", 2, False), ("no", 1, True)])
def test_general_decay_can_prevent_item_destruction(answer, decay, is_destroyed):
    harness = QuickstartHarness(
        tracks=create_tracks(decay=1), gear=[create_item("Sword", wear={"marked": 3, "size": 3})]
    )
    harness.send_lines("I mark one decay on my sword", answer)
    assert harness.get_marks() == {"decay": decay}
    assert harness.get_item("sword")["destroyed"] == is_destroyed


def test_exhaustion_overflow_makes_every_move_miss_until_a_new_day():
    harness = QuickstartHarness(stats={"might": 1}, tracks=create_tracks(exhaustion=4))
    harness.send_text("Rowan marks one exhaustion")
    assert harness.roll_move("Wreck Something", (6, 6)).roll.outcome == "miss"
    harness.send_text("a new day")
    assert harness.roll_move("Wreck Something", (6, 6)).roll.outcome == "strong"


def test_decay_overflow_destroys_an_item():
    harness = QuickstartHarness(
        tracks=create_tracks(decay=4), gear=[create_item("Sword"), create_item("Bow", "ranged")]
    )
    harness.send_lines("I mark one decay", "the bow")
    assert [harness.get_item(key)["destroyed"] for key in ("sword", "bow")] == [False, True]


def test_item_decay_can_be_moved_to_the_general_track():
    harness = QuickstartHarness(gear=[create_item("Sword")])
    harness.send_lines("I mark one decay on my sword", "I take that on my general track")
    assert (harness.get_wear("sword"), harness.get_marks()) == (0, {"decay": 1})


def test_recovery_actions_clear_their_tracks_and_cost_decay():
    sword = create_item("Sword", wear={"marked": 2, "size": 3})
    harness = QuickstartHarness(tracks=create_tracks(injury=2, exhaustion=4), gear=[sword])
    harness.send_lines("I bandage my wounds", "the smith repairs my sword for two boxes")
    assert harness.get_marks() == {"exhaustion": 4, "injury": 1, "decay": 4}
    assert harness.get_wear("sword") == 0
    assert "all decay" in harness.send_lines("I get rest and care", "I resupply").text
    assert harness.get_marks() == {"injury": 1}


def test_injury_overflow_incapacitates_without_killing():
    harness = QuickstartHarness()
    assert "in need of aid" in harness.send_lines("Rowan marks five injury", "yes").text
    assert "out of the action" in harness.roll_move("Trust Fate").text
