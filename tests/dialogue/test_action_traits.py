"""Follow-ups and corrections that depend on declared traits and recorded data."""

import pytest

from assistant.dialogue.actions import DIALOGUE_ACTIONS
from assistant.dialogue.ids import DialogueAction, GameAction
from assistant.packs.discovery import get_game_names
from assistant.storage.format_2 import migrate_archive
from assistant.storage.models import TurnRecord
from tests.support.harness import DialogueHarness


def test_dialogue_action_enum_lists_exactly_the_registered_actions():
    assert set(DialogueAction) == set(DIALOGUE_ACTIONS)


@pytest.mark.parametrize("game_id", get_game_names())
def test_game_has_each_referenced_action_and_quantity_parameter(game_id):
    actions = DialogueHarness(
        game_id, has_sample_characters=False
    ).dialogue.snapshot.loaded_game.game.actions
    assert set(GameAction) <= set(actions)
    for action in actions.values():
        assert action.quantity_parameter in {"amount", *action.parameters}, action.id


def test_corrected_number_replaces_the_quantity_parameter(harness):
    harness.send_text("set Hob's injury to two")
    harness.send_text("no, three")
    assert harness.get_marked_tracks() == {"Hob injury": 3}


def test_correction_that_names_a_tally_selects_the_change_to_it(harness):
    initial_value = harness.get_sheet("Hob")["value"]
    harness.send_text("Hob gains two value. Hob marks one injury")
    harness.send_text("no, I meant three value")
    assert harness.get_sheet("Hob")["value"] == initial_value + 3
    assert harness.get_marked_tracks() == {"Hob injury": 1}
    assert "doesn't fit" in harness.send_text("no, I meant two advances").text


def test_say_again_skips_a_reply_to_a_misunderstood_utterance(harness):
    reply = harness.send_text("Hob marks two injury")
    assert "Nothing changed" in harness.send_text("the weather was nice on Tuesday").text
    harness.reopen_campaign()
    assert harness.send_text("say again").text == reply.text


@pytest.mark.parametrize(
    ("text", "expected"),
    [('I didn\'t catch that, so nothing changed. Try "what can I say?"', True), ("Hob.", False)],
)
def test_migration_flags_a_format_1_no_match_turn(text, expected):
    entry = {"id": 1, "at": "2026-01-01T00:00:00+00:00", "kind": "talk", "reply": {"text": text}}
    turn = {"entry": entry, "facts": []}
    migrate_archive({"world": {}, "turns": [turn]})
    assert TurnRecord.model_validate(turn["record"]).is_no_match is expected
