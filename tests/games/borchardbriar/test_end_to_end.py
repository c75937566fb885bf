"""A complete typed caper, the pack's examples and a spoken move."""

from tests.support.games import send_speech
from tests.support.script import run_script

SESSION_SCRIPT = """
(typed by GM) Draw a caper with 6 of Hearts, 6 of Spades, 7 of Hearts, Jack of Clubs => Fishery
(typed by GM) Start the caper => The caper begins
(typed by Tansy) I creep along the wall [2 3] => Tansy, Stealth: three. Failure
(typed by Tansy) I spend a Benny [8 3 2] => Now ten. Success with one raise
(typed by Tansy) Can I pick the lock on the side door? => Thievery
(typed by Tansy) yes [6 4] => Tansy, Thievery: six. Success
(typed by Quillon) I listen at the office door [5 1] => Quillon, Notice: five
(typed by GM) Add an Extra called Grix, Parry 5, Toughness 6 => Grix is added
(typed by GM) Add a Wild Card called Sorrel with Fighting d8, Strength d8, Vigor d6 => added
(typed by Ferris) I try to convince Sorrel that we are the night shift [1 1] => Critical failure
(typed by Ferris) I spend a Benny => cannot be rerolled
(typed by GM) Deal initiative [10 52 20 1 5 30] => Marl with a Joker, Sorrel, Tansy
(typed by Marl) What are my odds on Athletics? => 97 percent
(typed by Marl) I swing my axe at Grix [5 2] => Hit on Grix. What damage for great axe?
(typed by GM) Strength plus d10 [4 5] => Eleven damage. Grix is Incapacitated
(typed by GM) Next turn => Sorrel's turn
(typed by GM) Sorrel attacks Tansy with a rapier [6 2] => Hit on Tansy. What damage for rapier?
(typed by GM) d4 [7 3] => How much Armor does a light leather jacket give?
(typed by GM) one => Tansy, wounds one of three. Soak?
(typed by Tansy) yes [5 2] => All soaked
(typed by Quillon) I cast slumber on Sorrel => How many Power Points does slumber cost?
(typed by GM) two [7 3] => Success. Quillon, eight Power Points
(typed by GM) The fight is over => put away
(typed by Marl) I kill the helpless foe [4 3 23] => Accord five. 7 of Hearts: Marl gains Horns
(typed by Marl) Why minus two? => Minus two from murder
(typed by Marl) undo => Undone
(typed by Marl) How am I doing? => Accord six
(typed by GM) Start a Dramatic Task of 4 tokens => four tokens in three rounds
(typed by Ferris) I row us down the canal as fast as I can => For the task?
(typed by Ferris) yes => Ferris, Boating
(typed by GM) The caper is over => over
(typed by GM) Everyone advances => Ferris, one Food
(typed by GM) Everyone pools their Food => Stockpile four
(typed by Ferris) We rank up => Cell rank one, Resistance one
(typed by Ferris) We buy a Distillery => Stockpile one
(typed by GM) End the session => Bennies are refreshed
"""


def test_scripted_caper_produces_the_expected_replies(harness):
    run_script(harness, SESSION_SCRIPT)
    assert harness.get_sheet("Tansy")["bennies"] == 4


def test_every_pack_example_rolls_changes_state_or_asks(harness):
    for example in harness.dialogue.snapshot.loaded_game.game.pack.examples:
        reply = harness.send_text(example)
        assert reply.roll or reply.changes or reply.question, example


def test_spoken_narration_triggers_a_stealth_roll(harness):
    harness.send_text("Tansy here")
    harness.queue_rolls(5, 2)
    roll = send_speech(harness, "Oracle, I creep along the wall.").roll
    assert (roll.move, roll.who, roll.outcome) == ("stealth", "Tansy", "success")
