"""Helping and interfering with a roll."""

import pytest

from tests.support.root import (
    NETTLE,
    SORREL,
    STRONG_DICE,
    WEAK_DICE,
    RootHarness,
    create_connections,
    create_tracks,
)


def test_picking_an_option_declines_help():
    harness = RootHarness(SORREL, feats=["sneak"])
    assert "a risk" in harness.roll_move("sneak", (4, 5), "I'll take the risk").question.text
    assert harness.get_marks("Sorrel") == {}


def test_help_with_an_opportunity_costs_two_exhaustion():
    harness = RootHarness(SORREL, stats={"cunning": 2})
    assert "Sorrel could make it a hit" in harness.roll_move("trick", (2, 2)).text
    reply = harness.send_text("Sorrel helps and creates an opportunity")
    assert (reply.roll.total, reply.roll.outcome) == (7, "weak")
    assert harness.get_marks("Sorrel") == {"exhaustion": 2}


def test_concealed_interference_costs_two_exhaustion():
    harness = RootHarness(NETTLE)
    harness.roll_move("persuade", STRONG_DICE)
    reply = harness.send_text("Nettle interferes and conceals it")
    assert (reply.roll.total, reply.roll.outcome) == (8, "weak")
    assert harness.get_marks("Nettle") == {"exhaustion": 2}


def test_help_stacks_and_is_charged_only_when_it_changes_the_tier():
    harness = RootHarness(NETTLE | {"connections": create_connections("friend", "Rowan")}, SORREL)
    harness.roll_move("persuade", WEAK_DICE)
    harness.send_text("Nettle helps as a Friend")
    assert harness.get_marks("Nettle") == {}
    reply = harness.send_text("Sorrel helps")
    assert (reply.roll.total, reply.roll.outcome) == (10, "strong")
    assert harness.get_marks("Nettle") == {"exhaustion": 2}
    assert harness.get_marks("Sorrel") == {"exhaustion": 1}


@pytest.mark.parametrize(
    ("dice", "offer_count"), [((2, 3), 0), ((3, 3), 1), ((4, 4), 0), ((4, 5), 1)]
)
def test_help_is_offered_only_if_it_changes_the_tier(dice, offer_count):
    reply = RootHarness(SORREL).roll_move("figure someone out", dice)
    assert reply.text.count("Sorrel could") == offer_count


def test_outcome_precedes_the_help_offer_and_stands_if_it_is_declined():
    harness = RootHarness(SORREL)
    reply = harness.roll_move("figure someone out", (4, 5))
    assert "Rowan holds one. Sorrel could make it ten" in reply.text
    assert harness.count_hold() == 1
    harness.send_text("no help")
    assert (harness.count_hold(), harness.get_marks("Sorrel")) == (1, {})


def test_mentioning_a_character_does_not_accept_their_help():
    harness = RootHarness(SORREL)
    harness.roll_move("persuade", (3, 3))
    harness.send_text("Sorrel yawns")
    assert harness.get_marks("Sorrel") == {}


def test_character_with_full_exhaustion_is_not_offered_and_cannot_help():
    harness = RootHarness(SORREL | {"tracks": create_tracks(exhaustion=4)})
    assert "Sorrel" not in harness.roll_move("persuade", (3, 3)).text
    assert "no room" in harness.send_text("Sorrel helps").text


def test_accepted_help_persists_after_later_interference():
    harness = RootHarness(SORREL, NETTLE)
    harness.roll_move("persuade", (4, 5))
    harness.send_text("Sorrel")
    assert harness.send_text("Nettle interferes").roll.total == 8
    assert harness.get_marks("Sorrel") == harness.get_marks("Nettle") == {"exhaustion": 1}


def test_help_or_interfere_move_modifies_the_last_roll():
    harness = RootHarness(SORREL)
    harness.roll_move("persuade", STRONG_DICE)
    assert (
        harness.roll_move("help or interfere", (), "interfering", speaker="Sorrel").roll.total == 8
    )


def test_character_cannot_help_their_own_roll():
    harness = RootHarness(SORREL)
    harness.roll_move("persuade", WEAK_DICE)
    assert harness.send_lines("Rowan helps").changes == []


@pytest.mark.parametrize(
    ("answer", "harm"), [("extra harm", 2), ("take less harm", 1), ("no help", 0)]
)
def test_option_picked_during_a_help_offer_declines_help_and_applies(answer, harm):
    harness = RootHarness({"name": "Hob"}, gear=["staff"]).add_foe()
    assert "Hob could" in harness.roll_move("melee", (4, 5)).text
    harness.send_lines(answer)
    assert harness.get_marks("Guard").get("exhaustion", 0) == harm
    assert harness.get_marks("Hob") == {}


def test_plain_stat_roll_accepts_unprompted_help():
    harness = RootHarness({"name": "Hob"})
    harness.send_lines("stop offering help", speaker="GM")
    assert harness.roll_move("might", (3, 3)).roll.outcome == "miss"
    roll = harness.send_text("Hob helps").roll
    assert (roll.total, roll.outcome) == (7, "weak")
    assert harness.get_marks("Hob") == {"exhaustion": 1}


def test_plain_stat_roll_accepts_interference():
    harness = RootHarness({"name": "Hob"})
    harness.roll_move("luck", STRONG_DICE)
    assert harness.send_text("Hob interferes").roll.total == 8
