"""Questions about the options of an open question, and about the catalog."""

import pytest

from tests.support.harness import DialogueHarness
from tests.support.queries import send_query
from tests.support.script import run_script

CREATION_STEPS = [
    "Make a character called Pip",
    "Thief",
    "Luck",
    "the first three",
    "the first four",
    "Parry",
    "Kleptomaniac, Greed and Thrills",
]
GEAR_QUESTION = "Gear, for up to six Value?"


def start_creation(step_count):
    harness = DialogueHarness(has_sample_characters=False)
    run_script(harness, *CREATION_STEPS[:step_count])
    return harness


def get_explained_option(harness, reply):
    return harness.dialogue._dialogue_state.readings.explained_options[reply.question.id]


def test_every_creation_option_has_a_description():
    harness = DialogueHarness(has_sample_characters=False)
    for step in CREATION_STEPS:
        question = harness.send_text(step).question
        for label in set(question.options) - {"No more"}:
            text = send_query(harness, "ask_option", topic=label).text
            assert text.startswith(label)
            assert len(text.removesuffix(question.text).split()) > len(label.split()) + 3, text


@pytest.mark.parametrize(
    ("idea", "playbook"),
    [("somebody sneaky", "thief"), ("building gadgets", "tinker"), ("flying spaceships", None)],
)
def test_recommendation_becomes_the_referent(idea, playbook):
    harness = start_creation(1)
    reply = send_query(harness, "ask_which", text=idea)
    assert reply.text.startswith(
        f"The closest is {playbook.title()}." if playbook else "None stands out"
    )
    assert get_explained_option(harness, reply) == playbook


def test_option_by_position_is_remembered_and_the_question_stays_open():
    harness = start_creation(1)
    reply = send_query(harness, "ask_option", topic="the second one")
    assert reply.text.startswith("Arbiter. A strong")
    assert reply.text.endswith("Best at Might. Which playbook for Pip?")
    assert get_explained_option(harness, reply) == "arbiter"
    assert send_query(harness, "ask_option", question="what was that again").text == reply.text
    run_script(harness, "Ranger => Pip the Ranger")


def test_comparison_by_group_and_by_name():
    harness = start_creation(6)
    text = send_query(harness, "compare_options", topics=["the two natures"]).text
    assert "pinch something" in text and "affronting" in text and "Greed" not in text
    text = send_query(harness, "compare_options", topics=["greed", "thrills"]).text
    assert "big haul" in text and "sure death" in text and "pinch" not in text


def test_a_rule_that_is_no_option_is_explained_and_the_question_is_repeated():
    harness = start_creation(1)
    text = send_query(harness, "ask_option", topic="bulky", question="what does bulky mean").text
    assert "cannot be hidden" in text and text.endswith("Which playbook for Pip?")


def test_long_list_is_grouped_and_paged():
    run_script(
        start_creation(7),
        """
        What are the options? => Melee weapons: One, Dagger. & other ten & (without Longbow)
        More => Ranged weapons: Nine, Sling & Armour: Fourteen & (without Dagger)
        More => Seventeen, Robes & (without other)
        Eleven => Pip: Longbow
        """,
    )


def test_gear_questions():
    harness = start_creation(7)
    cases = [
        (
            "ask_which",
            {"text": "cleave"},
            "Two, Greatsword for six Value. Six, Smithy Hammer for five Value.",
        ),
        ("ask_which", {"text": "cheapest armour"}, "Seventeen, Robes for two Value."),
        ("ask_which", {"text": "cleave at far range"}, "None of them."),
        ("ask_price", {"topic": "crossbow"}, "Crossbow: six Value."),
        (
            "ask_afford",
            {"topic": "staff"},
            "Pip has six Value. That is enough for Staff, at four Value.",
        ),
        (
            "ask_afford",
            {"topic": "a dagger and chainmail"},
            "Pip has six Value. That is two short for Dagger and Chainmail, at eight Value.",
        ),
    ]
    for action, arguments, expected in cases:
        assert send_query(harness, action, **arguments).text == f"{expected} {GEAR_QUESTION}"


def test_catalog_is_listed_with_no_question_open_and_each_seat_has_its_own_page():
    harness = DialogueHarness()
    assert "Quarterstaff" in send_query(harness, "ask_options", seat="Hob", topic="weapons").text
    assert send_query(harness, "read_more", seat="Wisp").text == "That's all."
    assert send_query(harness, "read_more", seat="Hob").text.startswith("Ranged weapons: Sling")
    text = send_query(harness, "ask_afford", "Sedge", topic="armour").text
    assert text == "Sedge has two Value. Robes for two Value."
    assert send_query(harness, "ask_price", topic="wagon").text == "A wagon: five to six Value."


def test_paces_are_described_from_their_numbers():
    harness = DialogueHarness()
    run_script(harness, "Hob rolls Travel Along the Path => What pace")
    text = send_query(harness, "ask_option", topic="relaxed").text
    assert text.startswith(
        "Relaxed. Everyone clears three exhaustion; the band marks two depletion; minus one to"
    )


def test_options_of_a_move_are_described_from_its_steps():
    harness = DialogueHarness()
    run_script(harness, "Hob rolls Melee [4 4] => Pick up to three")
    reply = send_query(harness, "ask_option", seat="Hob", topic="number two")
    assert reply.text == "Take less harm. Minus one harm taken. Pick up to three."
    text = send_query(harness, "ask_which", text="hurts him most").text
    assert text.startswith("Deal more harm. Plus one harm dealt. Take less harm.")


def test_price_of_a_repair_is_not_the_price_of_the_item():
    question = "what would it run me to have this sword mended"
    text = send_query(DialogueHarness(), "ask_price", topic="sword", question=question).text
    assert "one Value" in text and "Greatsword" not in text, text
