"""Format 2 renames the fields of stored records wherever they are nested, and nothing else."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from assistant.dialogue.history import get_recent_commands
from assistant.dialogue.move_ranking import MovePrediction
from assistant.engine.commands import Command
from assistant.engine.executor import ExecutionState
from assistant.engine.pbta.aid import AidRequest
from assistant.engine.questions import Question
from assistant.storage.backups import back_up_campaign
from assistant.storage.format_2.renames import convert_change, convert_state
from assistant.storage.journal_reader import JournalReader
from assistant.storage.migrations import read_format
from assistant.storage.repository import CampaignRepository
from assistant.storage.restore import find_restore_point, restore_campaign

RELEASED_PATH = Path(__file__).parent / "released" / "format-1-root.db"
OLD_ROLL = {"sides": [6], "faces": [4], "total": 4, "called_out": True, "owner": "hob"}
NEW_ROLL = {"sides": [6], "faces": [4], "total": 4, "is_reported": True, "owner_id": "hob"}
USER_DATA = {"who": "Hob", "why": "debts", "owner": "Wisp", "by": "night", "audience": "table"}


def build_old_command(action, **args):
    return {"action": action, "args": args, "who": ["hob"], "spotlight": None, "overruled": False}


def convert_execution(command, **fields):
    state = convert_state({"#open:101": {"command": command, "rules": "0", **fields}})
    return ExecutionState.model_validate(state["#open:101"])


def test_commands_and_questions_in_arguments_are_converted():
    old_command = build_old_command("mark", track="injury")
    new_command = Command(action="mark", args={"track": "injury"}, character_ids=("hob",))
    proposal = {"scores": {"sneak": 0.9}, "said": {"target": "quill"}, "together": ["hob"]}
    commands = [
        build_old_command("instead", commands=[old_command]),
        build_old_command("confirm_slot", labels=["Hob"], readings=[[old_command]]),
        build_old_command("act", proposal=proposal),
        build_old_command("offer", proposal=proposal),
    ]
    options = [{"id": "yes", "label": "Yes", "barred": "Too late."}]
    question = {"key": "who", "text": "Who?", "most": 2, "options": options}
    clarify = build_old_command("clarify", question=question, then={"who": commands})

    args = convert_execution(clarify).command.args

    converted_question = Question(**args["question"])
    assert converted_question.maximum == 2
    assert converted_question.options[0].disabled_reason == "Too late."
    instead, confirm_slot, act, offer = (Command(**data).args for data in args["then"]["who"])
    assert Command(**instead["commands"][0]) == new_command
    assert Command(**confirm_slot["readings"][0][0]) == new_command
    assert MovePrediction(**act["proposal"]).candidate_actor_ids == ("hob",)
    assert MovePrediction(**offer["proposal"]).attempt_args == {"target": "quill"}


def test_aid_requests_are_the_only_converted_extras():
    extras = [{"aid": "help", "by": "wisp", "to": "hob"}, USER_DATA, 2]
    attempt = convert_execution(build_old_command("attempt", extras=extras)).command
    amend = convert_execution(build_old_command("amend", added={"extras": extras})).command
    for request, *other_extras in (attempt.args["extras"], amend.args["added"]["extras"]):
        assert AidRequest(**request) == AidRequest(aid="help", helper_id="wisp", roller_id="hob")
        assert other_extras == [USER_DATA, 2]


def test_saved_dice_are_converted_in_the_state_in_changes_and_in_replay_logs():
    assert convert_state({"#dice": {"hob": [OLD_ROLL]}}) == {"#dice": {"hob": [NEW_ROLL]}}
    execution = convert_execution(
        build_old_command("attempt"),
        tape=[["#dice/hob", [OLD_ROLL]], ["#dice/wisp", None], ["hob/notes", USER_DATA]],
        facts=[{"path": ["#dice", "hob"], "before": [OLD_ROLL], "after": [], "audience": "nobody"}],
    )
    assert [value for _, value in execution.replay_log] == [[NEW_ROLL], None, USER_DATA]
    assert (execution.changes[0].before, execution.changes[0].audience) == ([NEW_ROLL], "hidden")


def test_earlier_commands_of_a_turn_are_converted():
    execution = {"command": build_old_command("attempt"), "rules": "0", "thrown": [OLD_ROLL]}
    record = {"serial": 101, "seat": "hob", "resolution": execution}
    state = convert_state({"#last:move": record | {"earlier": [record]}})
    earlier, latest = get_recent_commands(state, "#last:move")
    assert earlier == latest
    assert (latest.seat_id, latest.execution.dice_rolls[0].owner_id) == ("hob", "hob")


@pytest.mark.parametrize("entity_key", ["hob", "#table", "#note:101.0"])
def test_user_data_with_the_same_keys_is_unchanged(entity_key):
    assert convert_state({entity_key: USER_DATA}) == {entity_key: USER_DATA}
    change = {"path": [entity_key], "before": USER_DATA, "after": None}
    assert convert_change(change) == change


def test_format_1_file_is_listed_backed_up_and_restored_without_migration(data_directory):
    repository = CampaignRepository()
    repository.directory.mkdir(parents=True)
    path = Path(shutil.copy(RELEASED_PATH, repository.directory))
    archive = json.loads(RELEASED_PATH.with_suffix(".json").read_bytes())
    assert [campaign.name for campaign in repository.list_campaigns()] == [archive["name"]]
    (summary,) = repository.summarize_campaigns()
    assert summary.played_at
    assert "Hob" in summary.characters

    back_up_campaign(path, data_directory / "backups" / path.stem)
    point = find_restore_point(archive["name"])
    restored_path = restore_campaign(repository, point, "Restored")

    assert point.revision.turn_count == len(archive["turns"])
    for file_path in (path, point.path, restored_path):
        with closing(sqlite3.connect(file_path)) as connection:
            assert read_format(connection) == 1
    with closing(JournalReader(restored_path)) as journal:
        assert journal.read_metadata()["name"] == "Restored"
        assert journal.get_latest_turn_id() == len(archive["turns"])
