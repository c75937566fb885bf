"""The selector, the guards and the policy, given what the intent model predicts."""

import pytest

from assistant.dialogue.interpretation import addressed
from assistant.dialogue.interpretation.selector import select_candidates
from tests.support.harness import DialogueHarness
from tests.support.labelled import send_labelled

HARM = "add: ouch, [Hob](who) cops [two](amount) [injury](thing) off the fence"


@pytest.fixture
def harness():
    return DialogueHarness()


@pytest.fixture
def selections(monkeypatch):
    """The selection of each request that the test sends."""
    recorded = []

    def record_selection(*arguments):
        recorded.append(select_candidates(*arguments))
        return recorded[-1]

    monkeypatch.setattr(addressed, "select_candidates", record_selection)
    return recorded


def test_likely_reading_is_executed(harness):
    send_labelled(harness, HARM)
    assert harness.get_marked_tracks() == {"Hob injury": 2}


def test_intents_with_one_effect_pool_their_probabilities(harness):
    send_labelled(harness, HARM, intents={"add": 0.5, "cost": 0.45})
    assert harness.get_marked_tracks() == {"Hob injury": 2}


def test_doubtful_reading_is_confirmed_and_then_learned(harness):
    reply = send_labelled(harness, HARM, intents={"add": 0.6, "chat": 0.4})
    assert reply.text == "Did you mean mark two injury for Hob?"
    assert not harness.get_marked_tracks()
    harness.send_text("yes")
    assert harness.get_marked_tracks() == {"Hob injury": 2}
    (example,) = harness.dialogue.snapshot.learned_intents
    assert (example.text, example.intent) == ("ouch, PC cops two injury off the fence", "add")


def test_declined_reading_changes_and_teaches_nothing(harness):
    send_labelled(harness, HARM, intents={"add": 0.6, "chat": 0.4})
    harness.send_text("no")
    assert not harness.get_marked_tracks()
    assert not harness.dialogue.snapshot.learned_intents


def test_two_likely_readings_are_both_offered(harness):
    reply = send_labelled(harness, HARM, intents={"add": 0.5, "restore": 0.4})
    assert reply.question.options == ["mark two injury for Hob", "clear two injury for Hob"]


def test_improbable_reading_is_not_offered(harness):
    reply = send_labelled(harness, HARM, intents={"add": 0.1})
    assert "didn't catch" in reply.text and reply.question is None


def test_exact_template_stops_the_later_recognizers(harness, selections):
    send_labelled(harness, "restore: [Hob](who) marks [two](amount) [injury](thing)")
    assert harness.get_marked_tracks() == {"Hob injury": 2}
    assert len(selections[0].candidates) == 1


def test_agreement_with_a_partial_template_needs_no_confirmation(harness):
    line = "add: [Hob](who) marks [two](amount) [injury](thing). What a mess that was."
    send_labelled(harness, line, intents={"add": 0.65})
    assert harness.get_marked_tracks() == {"Hob injury": 2}


@pytest.mark.parametrize(
    ("line", "speaker", "guard_name"),
    [
        (
            "add: [Hob](who) cops [two](amount) [injury](thing) if he slips",
            "GM",
            "conditional change",
        ),
        (
            "add: [Hob](who) cops [two](amount) [injury](thing) and 3 depletion",
            "GM",
            "unexplained terms",
        ),
        (
            "add: [everyone](who) but Wisp cops [an](amount) [injury](thing)",
            "GM",
            "unexplained terms",
        ),
        (
            "add: [Hob](who) cops [two](amount) [injury](thing), no, just one",
            "GM",
            "unapplied repair",
        ),
        ("foe: in comes [Sable](name), a tough [duelist](name)", "GM", "inferred foe"),
        ("help: [Sedge](who) sighs", "GM", "unstated help"),
        ("add: they want [a](amount) [coin](thing), [Hob](who)", "GM", "conditional change"),
        ("session_end: I could really do with my bed", "Hob", "GM action by a player"),
        ("chat: Thanks, one depletion", "Hob", "chatter"),
        ("add: [Hob](who) marks [two](amount) [injury](thing)?", "GM", "questioned command"),
        ("move: I sneak by, rolled mine as 4 and 2", "Hob", "partly parsed roll"),
    ],
)
def test_guard_records_its_objection_and_nothing_changes(
    harness, selections, line, speaker, guard_name
):
    reply = send_labelled(harness, line, speaker=speaker)
    assert guard_name in [objection.guard.name for objection in selections[0].objections]
    assert not reply.changes and reply.roll is None


def test_clause_that_cannot_be_done_is_named(harness):
    reply = send_labelled(
        harness, f"{HARM} | add: and [Wisp](who) gets [a](amount) [wombat](thing)"
    )
    assert harness.get_marked_tracks() == {"Hob injury": 2}
    assert 'Wisp gets a wombat"' in reply.text


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (
            "add: it's [an](amount) [injury](thing) "
            "| add: plus [two](amount) [depletion](thing) on poor [Wisp](who)",
            {"Wisp injury": 1, "Wisp depletion": 2},
        ),
        (
            "add: [you lot](who) cop [an](amount) [injury](thing), "
            "not [Hob](except) or [Sedge](except)",
            {"Nettle injury": 1, "Wisp injury": 1},
        ),
        (
            "add: [all](who) bar [Hob](except) | add: and [Wisp](who) cop [an](amount) "
            "[injury](thing)",
            {"Nettle injury": 1, "Sedge injury": 1},
        ),
        ("add: [our thief](who) cops [a couple of](amount) [injury](thing)", {"Nettle injury": 2}),
    ],
)
def test_subject_is_resolved_within_the_turn(harness, line, expected):
    send_labelled(harness, line, speaker="GM")
    assert harness.get_marked_tracks() == expected


@pytest.mark.parametrize("pronoun", ["you", "she"])
def test_pronoun_in_a_cost_means_the_roller(harness, pronoun):
    harness.send_text("Wisp rolls Trust Fate", dice=[4, 4])
    send_labelled(harness, f"add: [{pronoun}](who) cop [an](amount) [injury](thing)", speaker="GM")
    assert harness.get_marked_tracks() == {"Wisp injury": 1}


@pytest.mark.parametrize("pronoun", ["you", "she", "you both"])
def test_pronoun_with_no_referent_is_asked_about(harness, pronoun):
    reply = send_labelled(
        harness, f"add: [{pronoun}](who) cop [an](amount) [injury](thing)", speaker="GM"
    )
    assert reply.question and not reply.changes


def test_name_with_no_role_prevents_the_default_subject(harness):
    harness.send_text("Wisp marks one depletion")
    line = "add: that cart rolls right over Hob, call it [two](amount) [injury](thing) there"
    assert send_labelled(harness, line, speaker="GM").question
    assert harness.get_marked_tracks() == {"Wisp depletion": 1}


def test_called_dice_in_another_clause_are_used_for_the_move(harness):
    line = "move: I tiptoe past the sentry | dice: mine came up [four](amount), [two](amount)"
    assert send_labelled(harness, line, speaker="Nettle").roll.dice == [4, 2]


def test_other_seats_see_the_change_but_not_the_words(harness):
    send_labelled(harness, HARM, speaker="GM")
    (record, *_) = harness.dialogue.journal.get_visible_turns(None, 1)
    assert "Hob" in record.public_reply.text and record.public_reply.heard == ""


def test_verb_is_preferred_to_a_character_of_the_same_name(harness):
    harness.add_characters({"name": "Mark"})
    harness.send_text("Mark one exhaustion", speaker="Hob")
    harness.send_text("Mark marks one injury", speaker="Hob")
    assert harness.get_marked_tracks() == {"Hob exhaustion": 1, "Mark injury": 1}


def test_negated_list_item_is_left_out(harness):
    line = "drive: [Greed](thing) for [me](who), no [Thrills](thing)"
    send_labelled(harness, line, speaker="Nettle")
    assert harness.get_sheet("Nettle")["advances"] == 1


def test_number_is_never_the_name_of_an_item(harness):
    send_labelled(harness, "item_gain: [Nettle](who) nabs the [3](thing) value", speaker="GM")
    assert harness.get_sheet("Nettle")["value"] == 4


def test_numbered_label_is_preferred_to_a_position(harness):
    harness.send_text("add a soldier called Quill")
    harness.send_text("add two guards")
    harness.send_text("Wisp rolls Target Someone", dice=[4, 3])
    assert "Guard 2" in harness.send_text("guard number two").text
