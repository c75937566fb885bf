"""Pending questions: which utterances answer them, and when they expire."""

import pytest

from assistant.engine.commands import Command
from tests.support.harness import DialogueHarness
from tests.support.packs import use_house_rules

RISKY_ROLL = ("Nettle sneaks past the guards", [2, 3])


def open_question(harness, text, dice):
    """Send `text` with the physical `dice`, and return the question that it must raise."""
    reply = harness.send_text(text, dice=dice)
    assert reply.question, reply.text
    return reply.question


def test_question_survives_a_restart(harness):
    open_question(harness, *RISKY_ROLL)
    harness.reopen_campaign()
    harness.send_text("exhaustion")
    assert harness.count_marked("Nettle", "exhaustion") == 1
    assert not harness.dialogue.get_state().questions


def test_answer_applies_to_the_current_state(harness):
    open_question(harness, *RISKY_ROLL)
    harness.send_text("Nettle marks two exhaustion")
    harness.send_text("exhaustion")
    assert harness.count_marked("Nettle", "exhaustion") == 3


def test_changed_rules_close_the_move_and_keep_its_dice(harness):
    open_question(harness, *RISKY_ROLL)
    use_house_rules("root", {"limits": {"weak": 9}})
    assert "rules changed" in harness.send_text("exhaustion").text
    assert harness.count_marked("Nettle", "exhaustion") == 0
    assert harness.send_text("Nettle picks the lock").roll.dice == [2, 3]


def test_bare_number_is_ignored_after_the_follow_up_timeout(harness):
    open_question(harness, *RISKY_ROLL)
    harness.advance_clock(30)
    assert harness.overhear_text("One.").text == ""
    assert harness.overhear_text("Exhaustion.").changes


def test_unrelated_utterances_suspend_the_question(harness):
    open_question(harness, *RISKY_ROLL)
    for line in ("Who wants tea?", "The kettle is broken.", "Since Tuesday."):
        harness.overhear_text(line)
    assert harness.overhear_text("Exhaustion.").text == ""
    assert harness.dialogue.get_state().questions[0].parked
    assert harness.overhear_text("Oracle, exhaustion.").changes


@pytest.mark.parametrize(
    "text",
    [
        "Exhaustion would be bad.",
        "Not exhaustion.",
        "Exhaustion?",
        "One of us should go.",
        "Yes. So anyway, the duck.",
    ],
)
def test_mention_of_an_option_does_not_select_it(harness, text):
    open_question(harness, *RISKY_ROLL)
    assert harness.overhear_text(text).text == ""


def test_several_questions_can_be_open(harness):
    first = open_question(harness, *RISKY_ROLL)
    open_question(harness, "Hob kicks the door in", [2, 2])
    assert len(harness.dialogue.get_state().questions) == 2
    harness.send_text(f"answer {first.id}: 1")
    assert harness.count_marked("Nettle", "exhaustion") == 1
    assert "no longer open" in harness.send_text(f"answer {first.id}: 1").text
    assert harness.count_marked("Nettle", "exhaustion") == 1


@pytest.mark.parametrize(
    "text",
    [
        "one, two and five",
        "the first, the second and the last",
        "best way out, biggest threat, who's in control",
    ],
)
def test_one_utterance_selects_several_options(harness, text):
    open_question(harness, "Sedge rolls read a tense situation", [5, 5])
    reply = harness.send_text(text)
    assert (
        "threat" in reply.text
        and "control" in reply.text
        and not harness.dialogue.get_state().questions
    )


def test_invalid_option_repeats_the_question(harness):
    question = open_question(harness, *RISKY_ROLL)
    assert harness.send_text("seven").question.id == question.id


@pytest.mark.parametrize(
    ("text", "total"),
    [
        ("four and three", 10),
        ("I rolled a four and a three", 10),
        ("43", 10),
        ("for and to", 9),
        ("double six", 15),
        ("fourteen", 14),
        ("seven on the dice", 10),
        ("ten with my bonus", 10),
    ],
)
def test_real_dice_are_accepted_as_faces_or_a_total(harness, text, total):
    harness.send_text("Nettle uses real dice")
    assert harness.send_text("Nettle picks the lock").question.kind == "dice"
    roll = harness.send_text(text).roll
    assert (roll.total, roll.called_out) == (total, True)


@pytest.mark.parametrize("text", ["seven and two", "one two three", "twenty"])
def test_impossible_dice_are_rejected(harness, text):
    harness.send_text("Nettle uses real dice")
    harness.send_text("Nettle picks the lock")
    reply = harness.send_text(text)
    assert reply.roll is None and reply.question.kind == "dice"


def test_default_answer_skips_its_question(harness):
    harness.send_text("Nettle uses real dice. When Nettle says total, it's added.")
    harness.send_text("Nettle picks the lock")
    assert harness.send_text("ten total").roll.total == 10


def test_say_again_rolls_nothing(harness):
    first = harness.send_text("Nettle sneaks past the guards", dice=[2, 3])
    before = harness.state
    repeated = harness.send_text("say again")
    assert repeated.text == first.text and repeated.roll is None and harness.state == before


def test_overheard_text_is_ignored_while_paused(harness):
    harness.overhear_text("Oracle, we're taking a break")
    harness.reopen_campaign()
    for line in ("Hob kicks the door in", "Oracle, Hob marks two injury"):
        assert harness.overhear_text(line).text == ""
    assert (
        not harness.dialogue.get_state().suggestions and harness.count_marked("Hob", "injury") == 0
    )
    assert harness.overhear_text("Oracle, we're back").text == "Listening."


def test_query_about_an_option_does_not_select_it(harness):
    harness.send_text("Mossy is a Scoundrel")
    harness.send_text("Might")
    before = harness.state
    assert harness.send_text("what does Daredevil do").text
    assert harness.state == before


@pytest.mark.parametrize("text", ["Hob draws a map", "Wisp goes in with the bow", "Sedge sighs"])
def test_sentence_that_starts_with_a_name_does_not_accept_a_help_offer(harness, text):
    open_question(harness, "Nettle picks the lock", [1, 2])
    harness.send_text(text)
    assert harness.count_marked(text.split()[0], "exhaustion") == 0


def test_new_campaign_has_no_follow_up_window(harness):
    assert harness.overhear_text("Nettle marks two injury.").text == ""


def test_answer_that_fails_a_precondition_closes_its_question(harness):
    harness.send_text("I cleave through his armour")
    reply = harness.send_text("Sedge")
    assert "Cleave" in reply.text
    assert [question.text for question in harness.dialogue.get_state().questions] == [
        "Melee instead?"
    ]
    assert harness.send_text("do it anyway").roll.who == "Sedge"


def test_odds_query_during_a_text_question_finds_no_roll():
    harness = DialogueHarness("borchardbriar")
    assert harness.send_text("make a character").question.kind == "text"
    assert harness.send_text("what are my odds").text == "That takes no roll."


def test_answer_to_a_superseded_question_is_not_applied_to_another(harness):
    harness.send_text("Nettle uses real dice")
    old_question = harness.send_text("Nettle rolls Sneak").question
    state_before = harness.state
    commands = [
        Command(action="drop", args={"question": old_question.id}),
        Command(action="mark", args={"track": None}, character_ids=("hob",)),
        Command(action="answer", args={"question": old_question.id, "value": {"faces": [3, 4]}}),
    ]
    reply = harness.dialogue.execute_commands(*commands)
    assert "no longer open" in reply.text and harness.state == state_before
