"""Campaigns stored by a release open without data loss, and their suspended moves resume.

Never regenerate the files in `released/`. The expected replies are those of the release itself,
except that they now name who is hit.
"""

import json
import shutil
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import pytest

from assistant.campaigns.archive import Archive, export_campaign, import_campaign, read_archive
from assistant.campaigns.service import CampaignService
from assistant.common.settings import load_settings
from assistant.dialogue.manager import DialogueManager
from assistant.engine.replay import RULES_CHANGED_MESSAGE
from assistant.engine.state import get_value
from assistant.nlu.utterance import Utterance
from assistant.storage.journal import Journal
from assistant.storage.repository import CampaignRepository
from tests.support.harness import ScriptedDice
from tests.support.paths import RELEASED_DIRECTORY

DATABASE_PATHS = sorted(RELEASED_DIRECTORY.glob("*.db"))


class ResumeCase(NamedTuple):
    campaign: str
    question_id: int
    exchanges: list[tuple[str, str]]
    """Each answer with its expected reply, up to the end of the move."""
    expected_changes: dict[str, tuple[object, object]]
    """The values before and after, by state path."""


RESUME_CASES = [
    ResumeCase(
        "format-1-borchardbriar",
        501,
        [("1", "Quillon is Shaken.")],
        {
            "quillon/conditions/shaken": (None, True),
            "#table/house-rules/light leather jacket Armor": (None, 1),
        },
    ),
    ResumeCase(
        "format-1-inkwarren",
        201,
        [
            ("Quickly", "Vesper, Brawn: eighteen. Prevail or Falter?"),
            ("Prevail", "Vesper Prevails."),
        ],
        {},
    ),
    ResumeCase(
        "format-1-root-quickstart",
        201,
        [("yes", "Bramble, exhaustion one of four. Bramble has a way out. It works.")],
        {"bramble/tracks/exhaustion/marked": (0, 1)},
    ),
    ResumeCase(
        "format-1-root-quickstart",
        301,
        [
            ("1", "The foe takes two injury. Tor takes one injury. Armour?"),
            ("1", "Tor, plate armour one of four."),
        ],
        {"tor/gear/plate-armour/wear/marked": (0, 1)},
    ),
    ResumeCase(
        "format-1-root-quickstart",
        401,
        [("no", "Tor, injury two of five.")],
        {"tor/tracks/injury/marked": (0, 2)},
    ),
    ResumeCase(
        "format-1-root-quickstart",
        502,
        [
            ("4", "Who marks four exhaustion?"),
            (
                "Evenly",
                "Tor, Bramble, Yarrow and Pipkin mark one exhaustion each. "
                "Tor, Travel Along the Path: four and four, eight. "
                "Bramble could make it ten as a Friend, for two exhaustion.",
            ),
            ("No help", "Something's on the path."),
        ],
        {
            "tor/tracks/exhaustion/marked": (1, 2),
            "pipkin/tracks/exhaustion/marked": (0, 1),
            "#table/journey/to": (None, "Birchlock"),
        },
    ),
    ResumeCase(
        "format-1-root",
        7801,
        [
            (
                "Hob helps",
                "Hob, exhaustion one of four. Now seven. Sedge scrapes through. "
                "GM, what's the cost?",
            )
        ],
        {"hob/tracks/exhaustion/marked": (0, 1)},
    ),
    ResumeCase(
        "format-1-things-in-the-woods",
        201,
        [("Watchful", "Ines uses Watchful. Ines, Gather Food, seven: failure.")],
        {"ines/traits/Watchful": ("ready", "used"), "#table/shortfalls/ines": (None, 1)},
    ),
    ResumeCase(
        "format-1-things-in-the-woods",
        301,
        [("Stubborn", "Odo uses Stubborn. Odo, Search, seven: failure.")],
        {"odo/traits/Stubborn": ("ready", "used"), "#table/shortfalls/odo": (None, 3)},
    ),
    ResumeCase(
        "format-1-things-in-the-woods",
        501,
        [
            ("yes", "7 AM, day. Ines, Rest, seven: a failure. Reroll with Watchful?"),
            (
                "Watchful",
                "Ines uses Watchful. Ines, Rest, seven: failure. "
                "Odo, Rest, one: one success. Again, at one?",
            ),
            (
                "Roll again",
                "Five: keeping one success. Petra, Rest, nine: a failure. Reroll with Nimble?",
            ),
            (
                "Nimble",
                "Petra uses Nimble. Petra, Rest, eight: failure. Camp: one success. 3 PM, day. "
                "How much Composure back?",
            ),
            ("1", "Everyone regains one Composure."),
        ],
        {"#table/minutes": (None, 900), "odo/pools/composure/current": (6, 7)},
    ),
]

# This replay log was recorded before the release and reads a path that the release does not read.
STALE_QUESTION = ("format-1-inkwarren", 501)


@pytest.fixture(params=[".db", ".json"])
def open_campaign(request, tmp_path):
    """Open a released campaign by name, from its database or by importing its archive."""
    dialogues = []

    def open_dialogue(campaign):
        source_path = RELEASED_DIRECTORY / f"{campaign}{request.param}"
        if request.param == ".db":
            database_path = Path(shutil.copy(source_path, tmp_path))
        else:
            database_path = import_campaign(CampaignRepository(), source_path, campaign)
        dialogues.append(
            DialogueManager(Journal(database_path), ScriptedDice(0), load_settings().wake_words)
        )
        return dialogues[-1]

    yield open_dialogue
    for dialogue in dialogues:
        dialogue.close()


def get_open_question_ids(dialogue):
    return {question.id for question in dialogue.snapshot.pending_questions}


@pytest.mark.parametrize("database_path", DATABASE_PATHS, ids=lambda path: path.stem)
def test_released_campaign_opens_without_data_loss(database_path):
    with closing(CampaignService(load_settings())) as campaigns:
        campaigns.directory.mkdir(parents=True)
        shutil.copy(database_path, campaigns.directory)
        dialogue = campaigns.open_campaign(database_path.stem)
        archive_path = database_path.with_suffix(".json")
        exported = Archive.model_validate_json(export_campaign(dialogue.journal))
        assert dict(exported, checksum="") == dict(read_archive(archive_path), checksum="")
        # Both of those were migrated, so compare with the file as released too.
        released = json.loads(archive_path.read_bytes())
        assert dialogue.snapshot.state.keys() == released["world"].keys()
        for entity, value in released["world"].items():
            assert (
                entity.startswith(("#open:", "#last:")) or dialogue.snapshot.state[entity] == value
            )
        assert [(entry.reply.heard, entry.reply.text) for entry in dialogue.get_log(limit=500)] == [
            (turn["entry"]["reply"].get("heard", ""), turn["entry"]["reply"].get("text", ""))
            for turn in released["turns"]
        ]
        assert dialogue.get_state().characters and dialogue.get_log()
        assert dialogue.handle_utterance(Utterance("undo")).text.startswith("Undone")


def test_every_stored_question_has_a_case(open_campaign):
    stored_questions = {
        (path.stem, question_id)
        for path in DATABASE_PATHS
        for question_id in get_open_question_ids(open_campaign(path.stem))
    }
    assert stored_questions == {STALE_QUESTION, *(case[:2] for case in RESUME_CASES)}


@pytest.mark.parametrize(
    "case", RESUME_CASES, ids=lambda case: f"{case.campaign}-{case.question_id}"
)
def test_stored_question_resumes_to_the_end_of_its_move(open_campaign, case):
    dialogue = open_campaign(case.campaign)
    state_before = dialogue.snapshot.state
    other_question_ids = get_open_question_ids(dialogue) - {case.question_id}
    for answer, expected_reply in case.exchanges:
        (question_id,) = get_open_question_ids(dialogue) - other_question_ids
        assert (
            dialogue.handle_utterance(Utterance(f"answer {question_id}: {answer}")).text
            == expected_reply
        )
    assert get_open_question_ids(dialogue) == other_question_ids
    for path, expected_values in case.expected_changes.items():
        keys = tuple(path.split("/"))
        assert (
            get_value(state_before, keys),
            get_value(dialogue.snapshot.state, keys),
        ) == expected_values


def test_question_with_a_stale_replay_log_closes_without_changes(open_campaign):
    campaign, question_id = STALE_QUESTION
    dialogue = open_campaign(campaign)
    reply = dialogue.handle_utterance(Utterance(f"answer {question_id}: 2"))
    assert (reply.text, reply.changes) == (RULES_CHANGED_MESSAGE, [])
    assert question_id not in get_open_question_ids(dialogue)
