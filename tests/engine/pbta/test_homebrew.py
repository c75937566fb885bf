"""A PbtA game with its own stats and tracks is defined by YAML alone."""

import pytest

from assistant.common.errors import SayrollError
from assistant.dialogue.game_loader import load_game
from tests.support.harness import DialogueHarness

LIGHTHOUSE_PACK_YAML = """
name: Lighthouse
stats: {nerve: {name: Nerve}, wits: {name: Wits}}
tracks:
  strain: {name: Strain, size: 3, overflow: "{actor} flees the rock"}
  oil: {name: Oil, size: 5}
limits: {starting_bonus: 1}
usual_harm: {strain: 2}
moves:
  brave-the-storm:
    name: Brave the Storm
    phrases: [I go out into the gale, I run along the sea wall in the rain]
    roll: nerve
    strong: [You make it, forward: 1]
    weak: {pick: 1}
    miss: {take_harm: 1}
    options:
      soaked: {label: Get soaked, do: {mark: {strain: 1}}}
      lamp: {label: Burn the lamp, cost: {oil: 2}}
  scan-the-sea:
    name: Scan the Sea
    phrases: [I look through the telescope, I search the horizon for ships]
    roll: wits
    hit: {hold: 2}
    options: {ship: "What is out there?", weather: "What will the weather do?"}
  old-salt:
    name: Old Salt
    hooks: [{on: brave-the-storm, ask: "Seen this before?", swap: wits}]
  oilskin:
    name: Oilskin
    grants: {tracks: {strain: 1}}
    hooks: [{when: hurt, on: strain, adjust: {taken: -1}}]
playbooks:
  keeper: {name: Keeper, stats: {nerve: 0, wits: 1}, moves: [old-salt, oilskin], picks: 1}
"""


@pytest.fixture
def install_pack(data_directory):
    """A function that writes its `text` as the user pack "lighthouse"."""

    def write_pack(text=LIGHTHOUSE_PACK_YAML):
        pack_directory = data_directory / "packs" / "lighthouse"
        pack_directory.mkdir(parents=True)
        (pack_directory / "game.yaml").write_text(text)

    return write_pack


def create_keeper_harness(move):
    """Return a harness in which Ada was created as a Keeper with `move`."""
    harness = DialogueHarness("lighthouse", has_sample_characters=False)
    for line in ("Ada is a Keeper", "wits", move):
        harness.send_text(line)
    return harness


def test_homebrew_character_is_created_by_dialogue_and_makes_moves(install_pack):
    install_pack()
    harness = create_keeper_harness("old salt")
    assert harness.get_sheet("Ada")["stats"] == {"nerve": 0, "wits": 2}
    assert "Seen this before?" in harness.send_text("I go out into the gale", speaker="Ada").text
    assert harness.send_text("yes", dice=(3, 3)).roll.total == 8
    harness.send_text("burn the lamp")
    assert harness.count_marked("Ada", "oil") == 2
    harness.send_text("Ada rolls scan the sea", dice=(6, 6))
    assert "weather" in harness.send_text("Ada spends a hold. The weather.").question.text


def test_harm_passes_through_hooks_and_can_overflow(install_pack):
    install_pack()
    harness = create_keeper_harness("oilskin")
    harness.send_text("Ada rolls brave the storm", dice=(1, 1))
    assert harness.get_sheet("Ada")["tracks"]["strain"] == {"marked": 1, "size": 4}
    harness.send_text("Ada takes five strain")
    assert "flees the rock" in harness.send_text("yes").text


@pytest.mark.parametrize(
    ("valid_text", "invalid_text", "expected_message"),
    [
        ("roll: nerve", "roll: nerv", "moves.brave-the-storm: there is no roll 'nerv'"),
        ("{oil: 2}", "{oyl: 2}", "options.lamp: there is no track 'oyl'"),
        ("hit: {hold: 2}", "hit: {holds: 2}", "no effect 'holds'"),
        ("on: brave-the-storm", "on: brave-storm", "no move or kind 'brave-storm'"),
        ("when: hurt", "when: wounded", "no event 'wounded'"),
        ("[old-salt, oilskin]", "[old-salt, oilskins]", "no move 'oilskins'"),
        ("on: strain,", "on: strain, bar: sunk,", "no option 'sunk'"),
    ],
)
def test_pack_error_is_reported_with_its_path(
    install_pack, valid_text, invalid_text, expected_message
):
    install_pack(LIGHTHOUSE_PACK_YAML.replace(valid_text, invalid_text))
    with pytest.raises(SayrollError, match=expected_message):
        load_game("lighthouse")
