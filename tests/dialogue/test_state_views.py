"""The views for the page: statuses, question context, examples, change labels and the story."""

import pytest

from tests.support.cli import BUILT_IN_GAMES
from tests.support.harness import DialogueHarness


def get_sheet_view(harness, name):
    state = harness.dialogue.get_state()
    return next(sheet for sheet in [*state.characters, *state.npcs] if sheet.name == name)


@pytest.mark.parametrize(
    ("game_id", "defeat_label"),
    [
        ("root", "Collapsed"),
        ("root-quickstart", "Worn out"),
        ("borchardbriar", "Incapacitated"),
        ("inkwarren", "Defeated"),
        ("things-in-the-woods", "Off stage"),
    ],
)
def test_status_tells_how_a_foe_left_the_fight(game_id, defeat_label):
    harness = DialogueHarness(game_id)
    labels = {"dead": "Dead", "surrender": "Surrendered", "leave": "Off stage", "out": defeat_label}
    for outcome, label in labels.items():
        harness.execute_action("introduce_foe", name="Brack")
        assert get_sheet_view(harness, "Brack").status.active
        harness.execute_action("defeat_foes", "Brack", outcome=outcome)
        status = get_sheet_view(harness, "Brack").status
        assert (status.active, label in status.conditions) == (False, True), status


@pytest.mark.parametrize(
    ("game_id", "text", "name", "conditions", "resource_names"),
    [
        ("root", "eight soldiers, as a mob", "Soldiers", ["Mob of 8"], []),
        ("root", "Hob marks one injury", "Hob", [], ["Value"]),
        ("borchardbriar", "Tansy is Shaken", "Tansy", ["Shaken"], ["Bennies", "Accord", "Food"]),
        ("inkwarren", "Start a Battle", "Tansy", [], ["Hope", "Heartbeats", "Dashes"]),
        ("things-in-the-woods", "What time is it?", "Odo", [], ["Traits ready"]),
    ],
)
def test_status_has_conditions_and_resources(game_id, text, name, conditions, resource_names):
    harness = DialogueHarness(game_id)
    harness.send_text(text)
    status = get_sheet_view(harness, name).status
    assert status.conditions == conditions
    assert set(resource_names) <= set(status.resources)


def test_inkwarren_foe_shows_no_zero_stat():
    harness = DialogueHarness("inkwarren")
    harness.execute_action("add_foe", name="Stoat", endurance=12)
    foe = get_sheet_view(harness, "Stoat")
    assert foe.stats == {}
    assert [row.label for section in foe.sections for row in section.rows] == ["Endurance"]


@pytest.mark.parametrize(
    ("game_id", "text", "labels"),
    [
        ("root", "Hob marks one injury", ["injury"]),
        ("root", "Hob marks one wear on the greatsword", ["Greatsword wear"]),
        ("root", "Hob gains two Value", ["Value"]),
        ("borchardbriar", "Tansy gains a Benny", ["Bennies"]),
        ("things-in-the-woods", "Odo loses two Composure", ["Composure"]),
    ],
)
def test_change_has_a_display_label(game_id, text, labels):
    reply = DialogueHarness(game_id).send_text(text)
    assert [change.label for change in reply.changes if change.label] == labels


def test_faction_keeps_its_colour_when_another_loses_every_clearing():
    harness = DialogueHarness()
    harness.send_text("generate the Woodland")
    places = harness.dialogue.get_state().places
    colours = {place.control: place.colour for place in places}
    assert len(set(colours.values())) == len(colours) > 1
    loser, winner = min(colours), max(colours)
    for place in places:
        if place.control == loser:
            harness.send_text(f"The {winner} takes {place.name}")
    del colours[loser]
    assert {place.control: place.colour for place in harness.dialogue.get_state().places} == colours


@pytest.mark.parametrize("game_id", BUILT_IN_GAMES)
def test_examples_name_only_present_characters_and_suit_the_seat(game_id):
    harness = DialogueHarness(game_id, has_sample_characters=False)
    band = list(harness.dialogue.snapshot.loaded_game.game.pack.band)
    assert harness.dialogue.get_state("fern", "Fern").examples[0] == "Make a character"
    assert "Load the sample band" in harness.dialogue.get_state().examples
    harness.send_text("Load the sample band")
    for name in band[1:]:
        harness.send_text(f"remove {name}")
        harness.send_text("yes")
    for seat in (None, band[0]):
        examples = " ".join(harness.dialogue.get_state(seat).examples)
        assert [name for name in band if name in examples] == band[:1]
    for text in harness.dialogue.get_state(band[0]).examples:
        reply = harness.send_text(text, speaker=band[0], seat=band[0])
        assert "Only the GM" not in reply.text
        harness.send_text("drop everything")


def test_seat_is_offered_exactly_the_options_that_it_may_pick():
    harness = DialogueHarness()
    harness.send_text("Nettle sneaks past the guards", dice=[2, 1])
    (offer,) = harness.dialogue.get_state("hob").questions
    assert (offer.optional, offer.actor, offer.rolled) == (True, "Nettle", True)
    offered = [label for n, label in enumerate(offer.options, 1) if n not in offer.withheld]
    assert "Hob" in offered[0]
    assert not any("Sedge" in label for label in offered)
    assert not offer.droppable
    assert harness.dialogue.get_state().questions[0].withheld == []


def test_seat_is_not_offered_a_guessed_move_for_another_character():
    harness = DialogueHarness()
    harness.overhear_text("I kick the cellar door in")
    harness.send_text("what move is that?")
    (question,) = harness.dialogue.get_state().questions
    (own_question,) = harness.dialogue.get_state(question.who).questions
    assert (own_question.move, own_question.withheld) == ("Wreck Something", [3, 4, 5])


def test_story_respects_audiences():
    harness = DialogueHarness()
    harness.send_text("Note: the ferries leave at dawn")
    harness.send_text("Secret note: the ferry is a trap")
    harness.send_text("Note to myself: I stole the ferry toll", speaker="Hob", seat="hob")
    harness.send_text("Note: the mill burned down")

    def search_notes(query, seat=None):
        return [note.text.lower() for note in harness.dialogue.search_notes(query, seat, None)]

    assert search_notes("FERR") == ["the ferry is a trap", "the ferries leave at dawn"]
    assert search_notes("ferr", "hob") == ["i stole the ferry toll", "the ferries leave at dawn"]
    assert search_notes("trap", "wisp") == []
    assert search_notes("burning mills", "wisp") == ["the mill burned down"]
    (recap,) = harness.dialogue.get_recaps()
    assert recap.lines == ["The ferries leave at dawn.", "The mill burned down."]
