"""Edge requirements and the effects of individual Edges."""

import pytest

from tests.support.sheets import get_sheet_row


@pytest.fixture
def pike_harness(harness):
    """A campaign with Pike, who has the Edges under test."""
    edges = "Balladeer, Custody, Defy Fate, Hunter's Eye, Pot-Valor, Glamour, Underfoot, Thief"
    harness.add_characters(
        {
            "name": "Pike",
            "kith": "Roden",
            "stats": {"spirit": 10, "strength": 6},
            "skills": {"performance": 10, "notice": 10},
            "edges": [*edges.split(", "), "Umbral Cabinet"],
            "snakebite": 4,
        }
    )
    return harness


def test_unmet_requirements_block_an_edge_until_the_gm_overrides(harness):
    assert harness.send_text("Marl takes Demagogue").text.startswith(
        "Demagogue needs Seasoned rank and"
    )
    harness.send_and_assert_changes(
        "Do it anyway", "Ferris is Seasoned", "Ferris takes the Edge Connections"
    )
    harness.send_and_assert_changes("Ferris takes Warrant")
    assert "needs a Mole" in harness.send_text("Marl calls on his Beast Within for Tunneler").text


def test_beast_within_expires_with_the_scene(harness):
    harness.send_and_assert_changes("Tansy spends a Benny on Beast Within for Opportunistic")
    harness.send_and_assert_changes("Tansy calls on her Beast Within for razor claws")
    assert get_sheet_row(harness, "Tansy", "Beast Within").text == "Opportunistic, razor claws"
    assert "Underhanded" in get_sheet_row(harness, "Tansy", "Kith traits").text
    harness.send_text("New scene")
    tansy = harness.get_sheet("Tansy")
    assert (tansy["bennies"], tansy["beast_edges"], tansy["beast_abilities"]) == (2, [], [])


def test_balladeer_banks_dice_and_substitutes_performance_for_taunt(pike_harness):
    pike_harness.send_with_rolls("Start the session", 9, 3)
    pike_harness.send_with_rolls("Pike rolls Smarts", 2, 1)
    pike_harness.send_text("Pike uses Balladeer")
    assert pike_harness.send_text("nine").roll.total == 9
    assert pike_harness.get_sheet("Pike")["banked"] == [3]
    assert pike_harness.send_with_rolls("Pike rolls Taunt", 2, 1).roll.sides == [10, 6]


def test_custody_applies_once_per_session(pike_harness):
    assert pike_harness.send_with_rolls("Pike rolls Stealth using Custody", 2, 1).roll.total == 6
    assert "once a session" in pike_harness.send_text("Pike rolls Stealth using Custody").text
    pike_harness.send_text("End the session")
    assert pike_harness.send_with_rolls("Pike rolls Stealth using Custody", 2, 1).roll.total == 6


def test_defy_fate_spends_accord_for_a_raise(pike_harness):
    pike_harness.send_with_rolls("Pike rolls Performance against 9", 2, 1)
    assert pike_harness.send_text("Pike uses Defy Fate").roll.outcome == "raise"
    assert pike_harness.get_sheet("Pike")["accord"] == 6


def test_pot_valor_requires_three_shots(pike_harness):
    pike_harness.send_and_assert_changes(
        "Pike consults his ghosts", "Pike drinks 2 shots of Snakebite"
    )
    assert pike_harness.send_with_rolls("Pike rolls Strength at minus 2", 2, 1).roll.modifier == -3
    pike_harness.send_and_assert_changes("Pike drinks a shot of Snakebite")
    roll = pike_harness.send_with_rolls("Pike rolls Strength at minus 2", 2, 1).roll
    assert (roll.sides, roll.modifier) == ([8, 6], -1)


def test_hunters_eye_glamour_and_underfoot_apply_to_their_rolls(pike_harness):
    assert "two questions" in pike_harness.send_with_rolls("Pike rolls Notice", 9, 1).text
    assert "Above" in pike_harness.send_with_rolls("Pike uses Glamour", 1, 1).text
    assert pike_harness.send_with_rolls("Pike rolls Athletics squirming", 2, 1).roll.modifier == 1
    assert (
        pike_harness.send_with_rolls("Marl rolls Fighting against Pike", 1, 2).roll.modifier == -1
    )
    pike_harness.send_and_assert_changes("Pike is Entangled")
    assert pike_harness.send_with_rolls("Marl rolls Fighting against Pike", 1, 1).roll.modifier == 0


def test_nine_lives_costs_a_starting_benny_each_time(harness):
    harness.send_with_rolls("Tansy rolls Stealth at plus 4", 1, 1)
    assert harness.send_text("Tansy spends a life").roll.outcome == "failure"
    harness.send_text("Tansy takes 4 Wounds")
    harness.send_and_assert_changes("yes", "Tansy spends a life to escape death")
    harness.send_and_assert_changes(
        "Tansy suffers the injury torn ear", "Tansy spends a life on the injury"
    )
    harness.send_text("End the session")
    tansy = harness.get_sheet("Tansy")
    assert (tansy["bennies"], tansy["conditions"], tansy["injuries"]) == (1, {}, [])
