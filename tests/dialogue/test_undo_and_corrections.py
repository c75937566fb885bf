"""Undo, redo and corrections such as "no, I meant"."""

import pytest

from tests.support.harness import DialogueHarness


def test_undo_and_redo_traverse_the_history(harness):
    sheets = [harness.get_sheet("Hob")]
    for text in ("Hob marks one injury", "set Hob's charm to two", "Hob marks two exhaustion"):
        harness.send_text(text)
        harness.send_text("how's Hob doing?")
        sheets.append(harness.get_sheet("Hob"))
    for expected in sheets[-2::-1]:
        assert "Hob" in harness.send_text("undo").text
        assert harness.get_sheet("Hob") == expected
    assert "nothing to undo" in harness.send_text("undo").text
    for expected in sheets[1:]:
        harness.send_text("redo")
        assert harness.get_sheet("Hob") == expected
    assert "nothing to redo" in harness.send_text("redo").text


@pytest.mark.parametrize(
    "intervening_text", ["roll 2d6", "Hob kicks the door in", "how's Nettle doing"]
)
def test_undone_dice_are_reused_by_the_next_roll(harness, intervening_text):
    harness.queue_rolls(1, 1)
    harness.send_text("Nettle sneaks past the guards")
    harness.send_text("undo")
    harness.send_text(intervening_text)
    harness.reopen_campaign()
    assert harness.send_text("Nettle picks the lock").roll.dice == [1, 1]


def test_redone_dice_are_not_reused(harness):
    harness.queue_rolls(6, 6, 1, 2)
    harness.send_text("Nettle sneaks past the guards")
    for text in ("no, I meant hide", "undo", "redo", "undo", "undo", "redo"):
        harness.send_text(text)
    assert harness.send_text("Nettle picks the lock").roll.dice == [1, 2]


def test_named_change_is_undone_alone(harness):
    harness.send_text("Hob marks two injury")
    harness.send_text("Sedge marks one depletion")
    harness.send_text("undo Hob's injury")
    assert (harness.count_marked("Hob", "injury"), harness.count_marked("Sedge", "depletion")) == (
        0,
        1,
    )


def test_selective_undo_confirms_its_dependent_turns(harness):
    harness.send_text("Hob marks two injury and one exhaustion")
    harness.send_text("Hob marks another exhaustion")
    assert "another exhaustion" in harness.send_text("undo Hob's injury").question.text
    assert harness.count_marked("Hob", "injury") == 2
    harness.send_text("yes")
    assert (harness.count_marked("Hob", "injury"), harness.count_marked("Hob", "exhaustion")) == (
        0,
        0,
    )


@pytest.mark.parametrize(
    ("correction", "expected"),
    [
        ("no, three", {("Hob", "injury"): 3}),
        ("no, I meant Sedge", {("Hob", "injury"): 0, ("Sedge", "injury"): 2}),
        ("no I meant exhaustion", {("Hob", "injury"): 0, ("Hob", "exhaustion"): 2}),
    ],
)
def test_change_is_corrected_in_one_sentence(harness, correction, expected):
    harness.send_text("Hob marks two injury")
    harness.send_text(correction)
    assert {key: harness.count_marked(*key) for key in expected} == expected


def test_corrected_move_keeps_its_dice(harness):
    harness.queue_rolls(6, 5)
    harness.send_text("Sedge rolls persuade")
    roll = harness.send_text("no, I meant trick").roll
    assert (roll.move, roll.dice) == ("trick", [6, 5])
    roll = harness.send_text("no, that was Nettle").roll
    assert (roll.who, roll.move, roll.dice) == ("Nettle", "trick", [6, 5])


def test_only_reported_dice_can_be_corrected(harness):
    harness.send_text("Nettle picks the lock", dice=[6, 6])
    assert harness.send_text("no, I rolled a six and a five").roll.dice == [6, 5]
    harness.send_text("Nettle picks the lock")
    assert harness.send_text("no, I rolled a six and a six").roll is None


def test_correction_is_learned_until_it_is_forgotten(harness):
    narration = "I give the old gate a bit of the Tuesday special"
    harness.send_text(narration, speaker="Nettle", dice=[6, 6])
    harness.send_text("no, I meant pick lock", speaker="Nettle")
    harness.reopen_campaign()
    assert harness.send_text(narration, speaker="Nettle", dice=[6, 6]).roll.move == "pick-lock"
    harness.send_text("forget that")
    assert "#learned" not in harness.state


def test_overheard_text_is_not_learned(harness):
    harness.overhear_text("Hob kicks the cellar door in")
    harness.overhear_text("Oracle, roll it", dice=[6, 6])
    assert harness.overhear_text("No, I meant trust fate").roll.move == "trust-fate"
    assert "#learned" not in harness.state


def test_gm_can_override_a_precondition(harness):
    before = harness.get_sheet("Sedge")
    reply = harness.send_text("Sedge rolls cleave")
    assert "Cleave" in reply.text and not reply.roll and not reply.changes
    assert harness.get_sheet("Sedge") == before
    assert harness.send_text("do it anyway").roll.move == "cleave"


def test_rejected_command_rolls_back_its_turn(harness):
    before = harness.state
    harness.send_text("Hob marks one injury and set Sedge's injury to nine")
    assert harness.state == before


def test_several_turns_are_undone_and_redone_at_once(harness):
    for name in ("Sedge", "Hob", "Wisp"):
        harness.send_text(f"{name} marks one exhaustion")

    def get_exhaustion_counts():
        return [harness.count_marked(name, "exhaustion") for name in ("Sedge", "Hob", "Wisp")]

    assert (
        harness.send_text("undo the last four things").text
        == "There are only three things to undo."
    )
    harness.send_text("Undo the last two things")
    assert get_exhaustion_counts() == [1, 0, 0]
    harness.send_text("redo")
    assert get_exhaustion_counts() == [1, 1, 1]


def test_seat_undoes_several_turns_of_its_own_only(harness):
    for name in ("Hob", "Wisp", "Hob"):
        harness.send_text("I mark one exhaustion", seat=name)
    harness.send_text("undo twice", seat="Hob")
    assert (
        harness.count_marked("Hob", "exhaustion"),
        harness.count_marked("Wisp", "exhaustion"),
    ) == (0, 1)


@pytest.mark.parametrize("name", ["everyone", "Hob"])
def test_undo_without_track_changes_names_the_characters(harness, name):
    harness.send_text(f"{name} gains one value")
    assert harness.send_text("undo").text == f"Undone for {name}."
    assert harness.send_text("redo").text == f"Redone for {name}."


def test_move_with_a_game_specific_slot_can_be_replaced():
    harness = DialogueHarness("things-in-the-woods")
    harness.send_text("Ines gathers leaves")
    assert "Ines, Search" in harness.send_text("no, I meant Search").text
