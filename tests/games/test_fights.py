"""A fight can be followed by ear: who is hit, what is marked, and what armour changes."""

import pytest

from tests.support.harness import DialogueHarness
from tests.support.script import run_script

EXCHANGE_SCRIPT = """
    add a guard called Quill
    (typed by Hob) I swing my greatsword at Quill [3 2]
    (typed by Hob) extra damage => Quill takes two injury & Armour for Hob & (Hob injury = 1)
"""


@pytest.mark.parametrize(
    "soak_text", ["I take one injury on my armour", "I soak it", "one on the chainmail"]
)
def test_soak_command_answers_the_armour_offer_once(soak_text):
    harness = DialogueHarness()
    script = f"""
        (typed by Hob) {soak_text} => chainmail one of three & does Quill soak & (Hob injury = 0)
        Quill soaks one => Quill soaks one: still in the fight & (quill.out = null)
    """
    run_script(harness, EXCHANGE_SCRIPT, script)
    assert harness.get_sheet("Hob")["gear"]["chainmail"]["wear"]["marked"] == 1
    assert [harness.count_marked("Quill", track) for track in ("injury", "wear")] == [1, 1]


def test_harm_stays_when_the_offer_lapses_and_a_fallen_npc_can_still_soak():
    script = """
        Nettle marks one exhaustion => (Hob injury = 1) & (quill.out = "injury")
        Quill soaks one => Quill is still up & (Quill injury = 1) & (Quill wear = 1)
        Quill soaks one => Quill can soak nothing now & (Quill injury = 1)
    """
    run_script(DialogueHarness(), EXCHANGE_SCRIPT, script)


def test_dropping_a_pick_reports_that_no_harm_follows():
    script = """
        add a brute called Tor
        (typed by Hob) I attack Tor with my greatsword [6 6]
        drop it => Dropped & No harm or other effect follows Hob's Melee & (Tor injury = 0)
    """
    run_script(DialogueHarness(), script)


def test_dropping_the_armour_question_of_a_fatal_blow_lands_the_harm():
    script = """
        set Hob's injury to four
        Hob takes two injury => Armour? & (Hob injury = 4)
        drop it => Dropped & (Hob injury = 5) & (hob.out = null)
    """
    run_script(DialogueHarness(), script)


def test_fallen_foe_is_not_the_default_target_and_does_not_hit_back():
    script = """
        add a brute called Vex
        add five guards
        Sedge rolls Persuade against Vex [1 1]
        Vex takes three exhaustion => Vex collapses
        (typed by Hob) I trade blows with them in melee [3 2]
        (typed by Hob) extra damage => Guards take two injury & (Vex injury = 0)
        set Hob's injury to zero
        Hob rolls Melee against Vex [3 2]
        (typed by Hob) extra damage => Vex takes two injury & Hob is unhurt & (Hob injury = 0)
    """
    run_script(DialogueHarness(), script)


@pytest.mark.parametrize(
    ("game_id", "text", "expected_question", "path", "expected_values"),
    [
        (
            "root",
            "Hob marks eight depletion",
            "Eight depletion for Hob",
            "hob.tracks.depletion.marked",
            (0, 4),
        ),
        (
            "borchardbriar",
            "Marl takes eight Fatigue",
            "Eight fatigue for Marl",
            "marl.tracks.fatigue.marked",
            (0, 2),
        ),
        (
            "things-in-the-woods",
            "Odo loses eighty Composure",
            "80 Composure for Odo",
            "odo.pools.composure.current",
            (8, 0),
        ),
    ],
)
def test_amount_above_the_whole_track_is_confirmed(
    game_id, text, expected_question, path, expected_values
):
    before, after = (f"({path} = {value})" for value in expected_values)
    script = f"""
        {text} => {expected_question} & {before}
        no => No change & {before}
        {text}
        yes => {after}
    """
    run_script(DialogueHarness(game_id), script)


def test_depletion_for_a_value_of_goods_adds_no_value():
    harness = DialogueHarness()
    value = harness.get_sheet("Sedge")["value"]
    harness.send_text("I mark one depletion for one value worth of rations", speaker="Sedge")
    assert harness.count_marked("Sedge", "depletion") == 1
    assert harness.get_sheet("Sedge")["value"] == value


def test_inkwarren_damage_lands_at_once_and_armor_amends_it_later():
    harness = DialogueHarness("inkwarren")
    script = """
        Vesper takes eight damage => Endurance twelve & how much Armor? Up to two
        Tansy gains one Hope => (vesper.pools.endurance.current = 12)
    """
    run_script(harness, script)
    assert "Armor one, Endurance twenty" in harness.execute_action("soak_after", "Vesper").text
    assert "no damage to stop" in harness.execute_action("soak_after", "Vesper").text


def test_only_standing_borchardbriar_foe_is_the_target():
    harness = DialogueHarness("borchardbriar")
    harness.execute_action("introduce_foe", name="rats", count=2)
    harness.execute_action("defeat_foes", "Rat 1", outcome="leave")
    script = """
        Marl rolls Fighting [5 5] => Hit on Rat 2
        Rat 2 has Fighting d8 => Marked for Rat 2
    """
    run_script(harness, script)


def test_plain_wordings_add_foes_and_story_items():
    script = """
        Three weasel bandits join the fight => Three weasel bandits, ready
        start the fight => against Weasel Bandit 1
        Nettle gains the item ledger => Nettle has the ledger
        Nettle loses the item ledger => ledger is gone
        The fight is over => (weasel bandit 3.away = true)
    """
    run_script(DialogueHarness(), script)


def test_woods_event_that_is_not_found_does_not_start():
    script = """
        Add an event called Old Shrine
        We start the Old Shrine => No event called Old Shrine has been found & (does not ask)
    """
    run_script(DialogueHarness("things-in-the-woods"), script)


def test_inkwarren_attack_without_a_heartbeat_is_refused():
    harness = DialogueHarness("inkwarren")
    harness.add_characters({"name": "Pip"})
    script = """
        Start a Battle
        Pip spends two Heartbeats
        Pip stabs the stoat => no Heartbeats left
    """
    run_script(harness, script)


def test_digit_in_a_name_does_not_hide_the_attack():
    script = """
        add three guards
        Wisp shoots Guard 1 => Target Someone
    """
    run_script(DialogueHarness(), script)
