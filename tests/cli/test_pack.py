"""`sayroll pack`, and campaigns that use homebrew packs."""

import json
import re
import shutil

import jsonschema_rs
import pytest

from assistant.campaigns.service import CampaignService
from assistant.common.errors import SayrollError
from assistant.common.settings import load_settings
from assistant.common.yaml_io import read_yaml
from assistant.dialogue.game_loader import load_game
from assistant.nlu.classifier import weight_cache
from assistant.nlu.grammar.slots import BUILT_IN_SLOT_TYPES
from assistant.packs.discovery import RULES_DIRECTORY
from tests.support.cli import BUILT_IN_GAMES, get_cli_error, invoke_cli, run_cli
from tests.support.harness import DialogueHarness
from tests.support.paths import DOCS_DIRECTORY
from tests.support.script import run_script

EXAMPLE_DIRECTORY = DOCS_DIRECTORY / "examples" / "the-long-haul"
COMMANDS_FILE = "intents/commands.yaml"


@pytest.fixture(autouse=True)
def shared_classifier_cache(tmp_path_factory, monkeypatch):
    monkeypatch.setattr(weight_cache, "get_cache_directory", tmp_path_factory.getbasetemp)


@pytest.fixture
def pack_directory(data_directory):
    return shutil.copytree(EXAMPLE_DIRECTORY, data_directory / "packs" / EXAMPLE_DIRECTORY.name)


def replace_text(path, old, new):
    """Replace the first `old` in `path` with `new`, and return its line number."""
    before, found, after = path.read_text("utf-8").partition(old)
    assert found
    path.write_text(before + new + after, "utf-8")
    return before.count("\n") + 1


def find_manual_code_blocks(language):
    manual = (DOCS_DIRECTORY / "homebrew.md").read_text("utf-8")
    return re.findall(rf"```{language}\n(.*?)```", manual, re.DOTALL)


@pytest.mark.parametrize("game", BUILT_IN_GAMES)
def test_built_in_game_and_a_pack_that_extends_it_are_valid(game):
    assert run_cli("pack", "check", game).endswith(f"{game} is ready to play.\n")
    run_cli("pack", "new", "Our Rules", "--extends", game)
    assert run_cli("pack", "check") == "our-rules is ready to play.\n"
    harness = DialogueHarness("our-rules")
    first_name = next(iter(load_game(game).game.pack.band))
    reply = harness.execute_action("attempt", actor_names=first_name, trigger="consult-the-omens")
    assert reply.roll or reply.question


def test_scaffolded_game_plays_its_own_examples():
    run_cli("pack", "new", 'Mo\'s "Night": Shift')
    assert run_cli("pack", "check") == "mos-night-shift is ready to play.\n"
    assert "already" in get_cli_error("pack", "new", "mos-night-shift")
    assert "already" in get_cli_error("pack", "new", "Root")
    harness = DialogueHarness("mos-night-shift")
    assert harness.dialogue.get_state().game_name == 'Mo\'s "Night": Shift'
    leap, search, mark = harness.dialogue.snapshot.loaded_game.game.pack.examples
    assert harness.send_text(leap, dice=(6, 6)).roll.move == "face-danger"
    assert harness.send_text(search, dice=(1, 1)).roll.move == "look-closely"
    harness.send_text(mark)
    assert harness.count_marked("Robin", "harm") == 1


SCENE_SCRIPT = """
    Tobin steers the barge between the rocks [4 4] => Tobin, Run the Rapids: four and four
    the mail => Tobin, debt one of three
    Maud watches the ripples to judge the depth [5 4] => Maud holds two
    Maud spends a hold. Where is the safe channel? => GM, where is the safe channel?
    Maud rides the flood over the weir => Know this stretch?
    yes [3 3] => Tobin could make it ten
    Tobin helps => Clean through
    Tobin bargains with the lock-keeper, using On Account [3 3] => They agree
    Tobin falls overboard => Tobin, chill three of four
    Maud owes him a big favour => Maud, debt two of three
    undo => Undone
    Tobin goes below to dry off => Tobin, chill zero of four
    Tobin rolls dry off => already used Dry Off this session
    Wren is a Pilot => Which stat gets plus one?
    grit => Which move?
    oilcloth => Wren is ready
    Wren takes six chill => really?
    yes => Wren is down with river fever
    what does On Account do? => Mark a debt to Haggle at plus two
"""


def test_example_pack_plays_a_scene(pack_directory):
    assert run_cli("pack", "check", EXAMPLE_DIRECTORY) == "the-long-haul is ready to play.\n"
    harness = DialogueHarness(pack_directory.name)
    run_script(harness, SCENE_SCRIPT)
    assert harness.get_sheet("Wren")["stats"] == {"grit": 1, "lore": 2, "patter": -1}
    assert [harness.count_marked(name, "debt") for name in ("Tobin", "Maud")] == [2, 0]
    assert harness.overhear_text("Does anyone want more tea?").candidates == []


def test_manual_examples_and_bindings_teach_a_new_intent(pack_directory):
    [examples] = find_manual_code_blocks("examples")
    [bindings] = [block for block in find_manual_code_blocks("yaml") if "bindings:" in block]
    (pack_directory / "intents/examples").mkdir()
    (pack_directory / "intents/examples/thaw.txt").write_text(examples, "utf-8")
    (pack_directory / "intents/thaw.yaml").write_text(bindings, "utf-8")
    assert run_cli("pack", "check") == "the-long-haul is ready to play.\n"
    script = """
        that's two chill for Maud => (Maud chill = 2)
        Maud gets herself warm next to the fire => (Maud chill = 1)
    """
    run_script(DialogueHarness(pack_directory.name), script)


INDEPENDENT_ERRORS = [
    ("game.yaml", "size: 3", "sise: 3", "no field 'sise'. Did you mean 'size'?"),
    ("game.yaml", "[old-channels, oil", "[old-chanels, oil", "Did you mean 'old-channels'?"),
    ("game.yaml", "{actor} is down", "{actr} is down", "Did you mean 'actor'?"),
    ("game.yaml", "playbook: pilot,", "playbook: pilto,", "Did you mean 'pilot'?"),
    ("game.yaml", "moves: [on-account]}", "stats: {grit: high}}", "should be a whole number"),
    ("moves.yaml", "roll: grit", "roll: gritt", "no roll 'gritt'. Did you mean 'grit'?"),
    ("moves.yaml", "roll: lore", "roll: Lore", "lower-case words joined by hyphens, like 'lore'"),
    ("moves.yaml", "strong: Clean", "stong: Clean", "Did you mean 'strong'?"),
    ("moves.yaml", "{suffer: {chill: 2", "{sufer: {chill: 2", "no effect 'sufer'. Did you"),
    ("moves.yaml", "mark: {debt: 1}}}", "mark: {dept: 1}}}", "no track 'dept'. Did you"),
    ("moves.yaml", "once: session", "once: sesion", "Did you mean 'session'?"),
    ("moves.yaml", "{roll: 2}", "{rol: 2}", "no number 'rol'. Did you mean 'roll'?"),
    ("moves.yaml", "strong: They agree", "strong: {say: Yes, they do}", "whole text in quotes"),
    (COMMANDS_FILE, "track: chill", "track: chil", "no track 'chil'. Did you mean 'chill'?"),
    (COMMANDS_FILE, "<falls> over", "<fals> over", "no rule 'fals'. Did you mean 'falls'?"),
    (
        COMMANDS_FILE,
        "{amount:favours}",
        "{amout:favours}",
        "called 'amout'. Did you mean 'amount'?",
    ),
]
BLOCKING_ERRORS = [
    ("game.yaml", "name: The", "system: os\nname: The", "no system 'os'. Choose from:"),
    ("game.yaml", "name: The", "extends: rot\nname: The", "Did you mean 'root'?"),
    ("game.yaml", "name: The", "extends: the-long-haul\nname: The", "cannot extend itself"),
    ("game.yaml", "name: The Long Haul", "extends: root", "needs a name of its own"),
    ("game.yaml", "name: The", "nmae: The", "Did you mean 'name'?"),
    ("game.yaml", "    size: 4", "\tsize: 4", "spaces, not tabs"),
    ("game.yaml", "band:", "band:\n  GM: {}", "would not work as a name"),
    (COMMANDS_FILE, "do: mark", "do: marks", "no action 'marks'. Did you mean 'mark'?"),
    (COMMANDS_FILE, "<falls> over", "(falls over", "brackets that do not match"),
    (COMMANDS_FILE, "{who+} <", "{who+ <", "a { has no partner"),
    (COMMANDS_FILE, ":favours}", ":favors}", "no kind of slot 'favors'. Did you mean 'favours'?"),
    (
        COMMANDS_FILE,
        '    with: {track: debt}\n    say: ["',
        '    say: ["[{track}] ',
        "needs 'track'",
    ),
    (COMMANDS_FILE, "lists:", "list:", "Did you mean 'lists'?"),
]


def assert_reported(reports, location, expected):
    assert any(report.startswith(location) and expected in report for report in reports), (
        location,
        reports,
    )


def test_check_reports_every_error_with_its_line(pack_directory):
    lines = [
        replace_text(pack_directory / file, valid_text, invalid_text)
        for file, valid_text, invalid_text, _ in INDEPENDENT_ERRORS
    ]
    status, output = invoke_cli("pack", "check")
    *reports, _summary = output.splitlines()
    assert (status, len(reports)) == (1, len(INDEPENDENT_ERRORS))
    for line, (file, _, _, expected) in zip(lines, INDEPENDENT_ERRORS, strict=True):
        assert_reported(reports, f"{pack_directory / file}:{line}: ", expected)


@pytest.mark.parametrize(("file", "valid_text", "invalid_text", "expected"), BLOCKING_ERRORS)
def test_loading_and_checking_report_the_same_error(
    pack_directory, file, valid_text, invalid_text, expected
):
    line = replace_text(pack_directory / file, valid_text, invalid_text)
    report, _summary = invoke_cli("pack", "check", pack_directory.name)[1].splitlines()
    assert_reported([report], f"{pack_directory / file}:{line}: ", expected)
    assert get_cli_error("chat", "--game", pack_directory.name) == report
    assert run_cli("campaigns") == ""


@pytest.mark.parametrize("slot_type", BUILT_IN_SLOT_TYPES)
def test_template_may_use_every_built_in_slot_type(pack_directory, slot_type):
    replace_text(pack_directory / COMMANDS_FILE, ":favours}", f":{slot_type}}}")
    assert run_cli("pack", "check") == "the-long-haul is ready to play.\n"


def test_homebrew_command_takes_a_modifier(pack_directory):
    template = "{who} (train|trains) {stat} {amount:modifier}"
    replace_text(
        pack_directory / COMMANDS_FILE,
        "commands:",
        f'commands:\n  - {{do: adjust_stat, say: ["{template}"]}}',
    )
    harness = DialogueHarness(pack_directory.name)
    harness.send_text("Maud trains Lore minus one")
    assert harness.get_sheet("Maud")["stats"]["lore"] == 1


def test_phrases_are_counted_and_must_belong_to_a_move(pack_directory):
    replace_text(pack_directory / "moves.yaml", "      - I huddle over the brazier\n", "")
    assert re.search(r"moves.yaml:\d+: moves.dry-off: .*Add 1 more", run_cli("pack", "check"))
    phrases = pack_directory / "intents/moves/haggle.txt"
    phrases = phrases.rename(phrases.with_name("hagle.txt"))
    assert "Did you mean 'haggle'?" in invoke_cli("pack", "check")[1]
    phrases.rename(phrases.with_name("haggle.rtf"))
    assert "named haggle.txt" in invoke_cli("pack", "check")[1]


def test_malformed_intent_example_is_reported(pack_directory):
    path = pack_directory / "intents/examples/rites.txt"
    path.parent.mkdir(exist_ok=True)
    path.write_text("pray: [I](who) pray\npray: I pray to the [Moon](god)\n")
    assert 'rites.txt:2: "god" is not a role' in invoke_cli("pack", "check")[1]


def test_invalid_pack_does_not_affect_other_games(pack_directory, data_directory):
    (pack_directory / "game.yaml").write_bytes(b"name: [\xff")
    (pack_directory / "gone.yaml").symlink_to(pack_directory / "nowhere")
    (pack_directory / "folder.yaml").mkdir()
    run_cli("pack", "new", "Sound")
    (data_directory / "packs/sound/._game.yaml").write_bytes(b"\0\5\26")
    game_ids = [game.id for game in CampaignService(load_settings()).list_games()]
    assert sorted(game_ids) == sorted([*BUILT_IN_GAMES, "sound", pack_directory.name])
    assert DialogueHarness("sound").send_text("Robin marks one harm").changes
    assert (
        DialogueHarness("root", has_sample_characters=False).send_text("play Sound").text
        == "Playing Sound."
    )
    with pytest.raises(SayrollError, match="cannot be read"):
        load_game(pack_directory.name)


def test_user_pack_cannot_shadow_a_built_in_game(pack_directory):
    pack_directory.rename(pack_directory.with_name("root"))
    assert "Rename the folder" in invoke_cli("pack", "check")[1]
    assert load_game("root").game.pack.name == "Root"


def test_open_campaign_reloads_its_pack_after_each_edit(data_directory, caplog):
    harness = DialogueHarness()
    harness.send_text("Hob marks two injury")
    run_cli("pack", "new", "Tallowmere Rules", "--extends", "root")
    assert run_cli("pack", "use", "tallowmere-rules") == "Test now plays Tallowmere Rules.\n"
    assert harness.send_text("Hob rolls consult the omens", dice=(6, 6)).roll.outcome == "strong"

    river = data_directory / "packs/tallowmere-rules/river.yaml"
    river.write_text(find_manual_code_blocks("yaml")[0])
    reply = harness.send_text("Wisp kneels by the stream and asks its spirit for help", dice=(6, 6))
    assert reply.roll.move == "commune"

    line = replace_text(river, "roll: luck", "roll: luk")
    assert (
        harness.send_text("Sedge rolls commune with the river", dice=(6, 6)).roll.move == "commune"
    )
    assert f"river.yaml:{line}: " in caplog.text
    river.unlink()

    run_cli("pack", "use", "root")
    assert harness.dialogue.get_state().game == "root"
    harness.send_text("undo Hob's last injury")
    assert harness.count_marked("Hob", "injury") == 0


def test_changing_pack_adds_new_tracks_and_rejects_incompatible_sheets(data_directory):
    harness = DialogueHarness()
    run_cli("pack", "new", "Grim", "--extends", "root")
    changes = data_directory / "packs/grim/more.yaml"
    changes.write_text("band: null\nnatures: {defender: null}")
    assert "Hob does not fit grim" in get_cli_error("pack", "use", "grim")
    assert "different game" in get_cli_error("pack", "use", "inkwarren")
    assert harness.dialogue.get_state().game == "root"
    changes.write_text("tracks: {dread: {name: Dread, size: 3}}")
    run_cli("pack", "use", "grim")
    assert harness.send_text("Hob marks one dread").text == "Hob, dread one of three."


def test_published_schema_is_current():
    published = (DOCS_DIRECTORY / "pack.schema.json").read_text("utf-8")
    assert published == run_cli("pack", "schema"), "sayroll pack schema > docs/pack.schema.json"


def test_schema_accepts_valid_packs_and_rejects_misspelled_keys():
    base_validator = jsonschema_rs.validator_for(json.loads(run_cli("pack", "schema")))
    for path in EXAMPLE_DIRECTORY.glob("*.yaml"):
        base_validator.validate(read_yaml(path))
    assert not base_validator.is_valid({"moves": {"run": {"stong": "Safe"}}})
    root_validator = jsonschema_rs.validator_for(json.loads(run_cli("pack", "schema", "root")))
    root_validator.validate(read_yaml(RULES_DIRECTORY / "root/basic-moves.yaml"))
    root_validator.validate({"extends": "root", "moves": {"plead": None}})
