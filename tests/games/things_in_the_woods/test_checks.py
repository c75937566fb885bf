"""Checks: targets, continuing rolls and rerolls."""

from tests.support.games import get_pool_value
from tests.support.script import run_script


def test_physical_dice_are_requested_one_at_a_time(harness):
    script = """
        Ines uses real dice => Real dice
        Ines rolls Search => six or under. Your die?
        Thirteen => cannot show thirteen
        Four => Again, at four?
        Two => Your die?
        Two => two successes
        No => Two finds
    """
    run_script(harness, script)


def test_trait_retroactively_rerolls_a_continuing_roll(harness):
    script = """
        Ines gathers stone [2] => one success
        Yes [9] => Ines, stone: one
        Ines rerolls that [1] => two successes
        No => Ines, stone: two
    """
    run_script(harness, script)


def test_retroactive_reroll_is_rejected_after_another_move_starts(harness):
    script = """
        Odo gathers vines [9] => failure & Reroll with Stubborn?
        No => All right
        Ines gathers scrap => Is there an empty
        Odo rerolls that => Another move has begun
    """
    run_script(harness, script)


def test_default_answer_suppresses_the_continue_question(harness):
    script = """
        Odo never continues => Noted
        Odo gathers vines [2] => Odo, vines: one
    """
    run_script(harness, script)


def test_reroll_offer_includes_the_rolled_die(harness):
    reply = harness.send_text("Ines rolls Search", dice=[9])
    assert (reply.roll.dice, reply.question.options) == ([9], ["Watchful", "No"])


def test_repeating_an_undone_roll_reuses_its_die(harness):
    harness.queue_rolls(3)
    harness.send_text("Ines rolls Search")
    harness.send_text("undo")
    harness.queue_rolls(1)
    assert harness.send_text("Ines rolls Search").roll.dice == [3]


def test_modifier_raises_the_target(harness):
    roll = harness.send_text("Ines rolls Sense at plus one", dice=[7]).roll
    assert (roll.outcome, roll.total, roll.modifier) == ("success", 1, 7)
    harness.send_text("no")
    roll = harness.send_text("Ines rolls Sense at plus one", dice=[8]).roll
    assert (roll.outcome, roll.total) == ("failure", 0)


def test_failed_continuing_roll_keeps_the_successes(harness):
    harness.send_text("set Ines's Sense to 8")
    reply = harness.send_text("Ines rolls Sense", dice=[6, 6, 3, 5])
    assert (reply.roll.outcome, reply.roll.total, reply.question) == ("success", 3, None)


def test_eleven_succeeds_and_sets_the_target_to_ten(harness):
    run_script(
        harness,
        """
        Odo rolls Sense [11] => one success. Again, at ten?
        again [10] => two successes
        stop => two successes
        """,
    )


def test_twelve_cancels_all_successes_and_triggers_a_disaster(harness):
    harness.send_text("set Odo's Composure to two")
    roll = harness.send_text("Odo rolls Fight", dice=[5, 2, 12, 2]).roll
    assert roll.outcome == "disaster"
    assert roll.total == 0
    assert get_pool_value(harness, "Odo", "composure") == 0


def test_trait_rerolls_once_per_session(harness):
    run_script(
        harness,
        """
        Odo rolls Craft [9] => Reroll with Stubborn?
        yes [4] => one success
        no => one success
        Odo rolls Craft [9] => failure
        Odo uses Stubborn => no trait left this session
        end the session => Odo, traits ready
        Odo rolls Craft [9] => Reroll with Stubborn?
        """,
    )
