"""Repairs take one sentence, keep the dice and the character, and reach past unrelated turns."""

import pytest

from tests.support.harness import DialogueHarness
from tests.support.script import run_script


@pytest.mark.parametrize("other_turn", ["how is Hob?", "Wisp marks one injury", "roll 2d6"])
def test_move_is_corrected_after_another_turn(harness, other_turn):
    harness.send_text("Sedge rolls persuade", dice=[3, 6])
    harness.send_text(other_turn)
    roll = harness.send_text("No, I meant Trick").roll
    assert (roll.who, roll.move, roll.dice) == ("Sedge", "trick", [3, 6])


@pytest.mark.parametrize("sender", [{"speaker": "Sedge"}, {"seat": "Sedge"}])
def test_speakers_own_move_is_corrected_after_another_characters(harness, sender):
    harness.send_text("Sedge rolls persuade", dice=[3, 6])
    harness.send_text("Hob rolls wreck something", dice=[5, 5])
    roll = harness.send_text("No, I meant Trick", **sender).roll
    assert (roll.who, roll.move, roll.dice) == ("Sedge", "trick", [3, 6])


def test_move_is_corrected_after_another_die_in_the_woods():
    script = """
        Petra rolls Search [9]
        Odo rolls Fight [2]
        (typed by Petra) no, I meant Sneak => Petra, Sneak, nine
    """
    run_script(DialogueHarness("things-in-the-woods"), script)


@pytest.mark.parametrize("last_turn", ["set Hob's injury to nine", "new scene"])
def test_correction_does_not_reach_past_a_failed_turn_or_a_scene(harness, last_turn):
    for text in ("Wisp marks one injury", last_turn, "no, I meant three"):
        harness.send_text(text)
    assert harness.get_marked_tracks() == {"Wisp injury": 1}


def test_correction_after_an_undo_leaves_earlier_moves_alone(harness):
    script = """
        Hob rolls wreck something [5 5]
        Sedge rolls persuade [3 6]
        undo
        (typed by Sedge) no, I meant Trick => Sedge, Trick: three and six
    """
    run_script(harness, script)


@pytest.mark.parametrize(
    ("action", "name", "args", "expected"),
    [
        ("correct_who", "Sedge", {"old": "hob"}, {"Sedge exhaustion": 2, "Wisp depletion": 1}),
        ("correct_who", "Sedge", {}, {"Hob exhaustion": 2, "Sedge depletion": 1}),
        (
            "correct_slots",
            None,
            {"amount": 3, "old": 2},
            {"Hob exhaustion": 3, "Wisp depletion": 1},
        ),
        ("correct_slots", "Hob", {"amount": 1}, {"Hob exhaustion": 1, "Wisp depletion": 1}),
        (
            "correct_slots",
            None,
            {"track": "depletion", "old": "exhaustion"},
            {"Hob depletion": 2, "Wisp depletion": 1},
        ),
        (
            "correct_target",
            None,
            {"target": "sedge", "old": "hob"},
            {"Sedge exhaustion": 2, "Wisp depletion": 1},
        ),
    ],
)
def test_old_value_selects_the_turn_to_correct(harness, action, name, args, expected):
    harness.send_text("Hob marks two exhaustion")
    harness.send_text("Wisp marks one depletion")
    harness.execute_action(action, name, **args)
    assert harness.get_marked_tracks() == expected


def test_one_of_several_characters_is_replaced(harness):
    harness.send_text("Hob and Wisp mark one exhaustion")
    harness.execute_action("correct_who", "Sedge", old="hob")
    assert harness.get_marked_tracks() == {"Sedge exhaustion": 1, "Wisp exhaustion": 1}


def test_seat_cannot_move_its_harm_to_another_character(harness):
    harness.send_text("I mark one exhaustion", seat="Hob")
    harness.send_text("the target was Wisp", seat="Hob")
    assert harness.get_marked_tracks() == {"Hob exhaustion": 1}


def test_corrected_roller_is_the_only_one_named(harness):
    script = """
        Hob takes plus one forward
        Hob rolls Trust Fate [6 6]
        no, that was Sedge => Sedge, Trust Fate: six and six & (without Hob)
    """
    run_script(harness, script)


def test_victim_of_an_npc_is_corrected(harness):
    script = """
        add a guard called Quill
        Quill attacks Nettle => (Nettle injury = 1)
        No, I meant Sedge => (Nettle injury = 0) & (Sedge injury = 1)
    """
    run_script(harness, script)


def test_target_of_a_move_is_corrected_with_its_dice_and_pick(harness):
    script = """
        add a guard called Quill
        add a guard called Vex
        Wisp rolls Target Someone against Quill [3 3] => (total 8)
        no, the target was Vex => (total 8) & (Quill injury = 0) & (Vex injury = 1)
    """
    run_script(harness, script)


@pytest.mark.parametrize(
    ("game_id", "text", "dice"),
    [
        ("root", "Sedge rolls persuade", [3, 6]),
        ("root-quickstart", "Tor rolls trust fate", [3, 6]),
        ("borchardbriar", "Marl rolls Notice", [3, 2]),
        ("inkwarren", "Vesper rolls Brawn quickly", [5, 5]),
        ("things-in-the-woods", "Odo rolls Search", [9]),
    ],
)
def test_modifier_is_added_to_the_last_roll(game_id, text, dice):
    harness = DialogueHarness(game_id)
    first = harness.send_text(text, dice=dice).roll
    raised = harness.send_text("add two to that roll").roll
    lowered = harness.send_text("subtract three from that roll").roll
    assert raised.dice == lowered.dice == dice
    assert (raised.modifier, lowered.modifier) == (first.modifier + 2, first.modifier - 1)


def test_last_roll_is_the_speakers_own(harness):
    script = """
        Sedge rolls persuade [3 6]
        Hob rolls wreck something [5 5]
        (typed by Sedge) what did I roll? => Sedge, Persuade, three and six
        (typed by Wisp) what did I roll? => Wisp has not rolled lately
    """
    run_script(harness, script)


@pytest.mark.parametrize("delivery", ["typed by Wisp", "from Wisp's seat"])
def test_refusal_is_overruled_after_other_turns(harness, delivery):
    script = f"""
        ({delivery}) I roll trick shot => lacks the skill Trick Shot. Target Someone instead?
        Hob marks one injury
        I'll allow it, roll it anyway [4 4] => Wisp, Trick Shot: four and four
        do it anyway => no refusal
    """
    run_script(harness, script)


def test_refusal_offers_the_move_that_works_on_the_same_dice(harness):
    script = """
        (real dice 4 4) Wisp rolls trick shot => Target Someone instead?
        yes => Wisp, Target Someone: ten
    """
    run_script(harness, script)


@pytest.mark.parametrize("faces", ["6 and 6", "six and six", "with a six and a six"])
def test_dice_called_after_the_move_are_used(faces):
    roll = DialogueHarness("root-quickstart").send_text(f"Tor rolls Trust Fate, {faces}").roll
    assert (roll.dice, roll.called_out) == ([6, 6], True)


def test_interference_is_concealed_afterwards(harness):
    script = """
        Sedge rolls persuade [4 4]
        I'll hide my interference => no interference to hide
        Wisp interferes => (total 8) & (Wisp exhaustion = 1)
        I'll hide my interference => Wisp: unseen & (total 8) & (Wisp exhaustion = 2)
    """
    run_script(harness, script)
