"""Names with punctuation, digits or articles, in typed turns."""

import pytest

from tests.support.games import submit_form

AWKWARD_NAMES = ("Sgt. Pike", "The Pale King", "Guard 1", "Hob Jr.", "flint and steel", "R2-D2")


def list_npc_names(harness):
    return [npc.name for npc in harness.dialogue.get_state().npcs]


@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_quoted_name_is_stored_exactly_and_can_be_addressed(harness, name):
    harness.send_text(f'rename Wisp to "{name}"')
    (change,) = harness.send_text(f"{name} marks one injury").changes
    assert (change.who, change.after) == (name, 1)
    (change,) = harness.send_text(f"set {name}'s injury to 0").changes
    assert (change.who, change.after) == (name, 0)


@pytest.mark.parametrize(
    "text",
    [
        'add a guard called "Mr. Toad, Jr."',
        "add a guard called “Mr. Toad, Jr.”. Hob marks one injury",
    ],
)
def test_quoted_name_of_a_new_npc_is_stored_exactly(harness, text):
    harness.send_text(text)
    assert list_npc_names(harness) == ["Mr. Toad, Jr."]


def test_quoted_name_in_free_wording_is_stored_exactly(harness):
    harness.send_text("let's change Wisp's name to \"Mr. Toad, Jr.\"")
    assert harness.dialogue.snapshot.get_name("wisp") == "Mr. Toad, Jr."


def test_name_that_reads_as_a_question_is_addressed_in_quotation_marks(harness):
    submit_form(harness, "rename", who="wisp", name="Who, Me?!")
    (change,) = harness.send_text('"Who, Me?!" marks one injury').changes
    assert change.who == "Who, Me?!"
