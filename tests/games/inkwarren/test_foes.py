"""Foes and the visibility of their statistics."""

import re

import pytest

from tests.support.games import get_pool_value, submit_form
from tests.support.script import run_script

ADD_STOAT_TEXT = "Add a foe called Stoat with 17 Endurance, 2 Armor and attack plus 3"


def test_foe_uses_its_own_endurance_armor_and_attack_bonus(harness):
    script = f"""
        {ADD_STOAT_TEXT} => Stoat is added
        Start a Battle => round one
        Tansy stabs the stoat [5 5] => Tansy, Attack: twelve. Momentum one
        The stoat takes seven damage, spending one Armor => Stoat is hit
        How is the stoat doing? => Endurance 15 of 17; Armor 1 of 2
        The stoat lunges at Tansy with his sword [4 4] => Stoat, Attack: eleven
        How much Momentum do we have? => Momentum one
        Stoat rolls Quip => only attacks and Defense
        Stoat takes 20 damage => Stoat is Defeated & Does Stoat spend Armor?
        Yes => Stoat spends Armor & (stoat.pools.endurance.current = 0)
        Add an enemy called Weasel => Its Endurance?
        Nine => Weasel is added
    """
    run_script(harness, script)
    submit_form(harness, "add_foe", name="Rat King", endurance=30, armor=0)
    assert get_pool_value(harness, "Rat King", "endurance") == 30


@pytest.mark.parametrize(
    "text",
    [
        "Stoat takes nine damage",
        "Stoat takes nine damage, spending five Armor",
        "Stoat takes four mental damage",
        "Stoat spends three Armor",
        "Set Stoat's Endurance to 40",
        "Stoat heals five",
        "Stoat has plus four on attacks",
        "Stoat takes a Breath",
    ],
)
def test_foe_statistics_are_not_spoken(harness, text):
    harness.send_text(ADD_STOAT_TEXT)
    reply_text = harness.send_text(text).text
    assert "didn't catch" not in reply_text
    assert not re.search(r"\d|\b(zero|one|two|three|four|\w+teen|maximum)\b", reply_text), (
        reply_text
    )
