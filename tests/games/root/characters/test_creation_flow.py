"""Character creation and the end of a session, out of order and with interruptions."""

import pytest

from tests.support.harness import DialogueHarness
from tests.support.script import run_script


@pytest.fixture
def harness():
    """A campaign whose only vagabond is at the question "Which three moves?"."""
    harness = DialogueHarness(has_sample_characters=False)
    run_script(harness, "make Nettle the Thief\ncunning => Which three moves?")
    return harness


@pytest.mark.parametrize(
    "interruption",
    ["roll 2d6", "Nettle marks one injury", "read Nettle's sheet", "make Bram the Arbiter"],
)
def test_interrupted_step_still_takes_its_answer(harness, interruption):
    harness.send_text(interruption)
    run_script(harness, "Small Hands, Master Thief and Nose for Gold => Nettle & Which four feats?")


def test_question_before_the_sheet_exists_survives_another_command(harness):
    run_script(harness, "make a character\nBram\nroll 2d6\nArbiter => Bram the Arbiter")


def test_full_answer_replaces_held_picks(harness):
    script = """
        one and two => One more?
        Small Hands, Master Thief and Nose for Gold => (without Breaking) & Which four feats?
    """
    run_script(harness, script)


def test_refused_picks_are_no_longer_held(harness):
    script = """
        you pick
        you pick
        Parry => Nature and two drives?
        one and two => One more?
        Greed => Nature and two drives?
        Greed and Thrills => One more?
    """
    run_script(harness, script)


def test_starting_bonus_is_moved_and_the_open_step_is_asked_again(harness):
    script = """
        move the plus one to charm => Which three moves? & (nettle.stats.charm = 1) \
            & (nettle.stats.cunning = 0)
        Nettle takes Luck => (nettle.stats.charm = 0) & (nettle.stats.luck = 2)
    """
    run_script(harness, script)
    assert len(harness.dialogue.get_state().questions) == 1


def test_swap_defaults_to_the_character_in_creation(harness):
    harness.send_text("Small Hands, Master Thief and Nose for Gold")
    reply = harness.execute_action("swap_traits", old="moves:small-hands", new="moves:rope-a-dope")
    assert reply.text.endswith("Which four feats?")
    assert set(harness.get_sheet("Nettle")["moves"]) == {
        "master-thief",
        "nose-for-gold",
        "rope-a-dope",
    }


def test_background_given_early_is_not_asked(harness):
    script = """
        Nettle comes from the mill => Which three moves?
        Nettle served the Eyrie => Which three moves?
        you pick the rest => Why does Nettle wander? & (without Where is)
        skip the backstory => Nettle can play & (does not ask)
    """
    run_script(harness, script)
    assert harness.get_sheet("Nettle")["background"]["served"] == "eyrie"


def test_automatic_picks_keep_the_held_ones_and_differ_from_each_other(harness):
    run_script(harness, "Nose for Gold => Two more?\nyou pick the rest => Where is Nettle's home?")
    sheet = harness.get_sheet("Nettle")
    assert len(sheet["moves"]) == 3 and "nose-for-gold" in sheet["moves"]
    assert sheet["nature"] and len(sheet["drives"]) == 2
    assert sheet["background"]["served"] != sheet["background"]["enmity"]


def test_name_playbook_and_species_are_taken_together(harness):
    reply = harness.execute_action(
        "create_character", name="Rain", playbook="ranger", species="fox"
    )
    assert reply.text.endswith("Which stat gets plus one?")
    assert harness.get_sheet("Rain")["background"]["species"] == "fox"


def test_commands_settle_the_questions_at_the_end_of_a_session():
    harness = DialogueHarness()
    harness.send_text("end the session")
    reply = harness.execute_action("fulfil_drive", "Nettle", drives=["greed"])
    assert "Advances: Nettle one. Anyone changing" in reply.text
    script = """
        Hob fulfilled Justice => (hob.advances = 1)
        Nettle advances => a stat, move
        Nettle takes plus one Charm => (nettle.advances = 0)
    """
    run_script(harness, script)
    assert not harness.dialogue.get_state().questions
