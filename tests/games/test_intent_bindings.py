"""What labelled intents do in each game, whatever the wording."""

import pytest

from tests.support.harness import DialogueHarness
from tests.support.labelled import send_labelled

SCRIPTS = {
    "root": """
        add: [Hob](who) takes [one](amount) [injury](thing) \
            | foe: as [three](amount) [weasel bandits](name) run in => Three weasel bandits
        foe: [Vasko](name) kicks the door in \
            | foe_stats: [he](who) has [three injury](detail) and deals [two injury](thing) \
            => Vasko, ready
        hit: [Vasko](other) goes for [Nettle](who) => Nettle, injury two
        foe_leave: the [bandits](who) scarper => Weasel Bandit 3 are gone
        foe_surrender: [he](who) gives up => Vasko surrenders
        item_gain: [Nettle](who) turns up a [ledger](thing) => Nettle has the ledger
        give: [Nettle](who) slips [Hob](other) the [ledger](thing) => gives Hob the ledger
        sell: [Hob](who) fences the [ledger](thing) for [three coins](price) => for three
        buy: [Hob](who) haggles a [silk hat](thing) down to [two](price) => silk hat cost Hob two
        rest: [everyone](who) kips at the [inn](thing) => A night in a bed
        time_pass: [a couple of](amount) [hours](thing) drag by => Two hours later
    """,
    "root-quickstart": """
        foe: over the wall pour [twenty](amount) [rats](name) => Twenty rats
        foe_dead: [they](who) have all perished => Rats are dead
        rest: [Tor](who) turns in => A night in a bed
    """,
    "borchardbriar": """
        foe: [two](amount) [weasels](name) jump out | fight_start: cards out => Round one
        foe_stats: [toughness nine](detail) on the [weasels](who) => Noted for Weasel 1 and Weasel 2
        add: good line, have [a](amount) [benny](thing), [Ferris](who) => Ferris, five Bennies
        condition: that leaves [Marl](who) [shaken](thing) => Marl is Shaken
        unshake: [Marl](who) burns a benny to get over it => no longer Shaken
        remove: [Tansy](who) is down [one](amount) [accord](thing) => Tansy
        add: the blow does [nine](amount) [damage](thing) to [Tansy](who) => Armor
        next_round: round two, then => Round two
    """,
    "inkwarren": """
        foe: a [stoat raider](name) with [twelve endurance](detail) blocks the way \
            | fight_start: to arms => Battle, round one
        add: the [stoat](other) slashes [Tansy](who) for [four](amount) [damage](thing) \
            => Endurance sixteen
        soak: [Tansy](who) lets her [armour](detail) take it => No damage gets through to Tansy
        add: [we](who) build up [two](amount) [momentum](thing) => Momentum two
        remove: [Vesper](who) burns [a](amount) [breath](thing) => Breath two
        condition: [Mallow](who) ends up [poisoned](thing) => Poisoned
        fight_end: that wraps the fight | rest: [you all](who) put your feet up => full Breath
    """,
    "things-in-the-woods": """
        cost: the sight costs [everybody](who) [two](amount) [composure](thing) \
            => Odo, Composure six
        restore: [Odo](who) pulls back [one](amount) [composure](thing) => Composure seven
        add: [Odo](who) suffers [two](amount) [composure](thing) => Composure five
        give: [Odo](who) passes [Ines](other) his [axe](thing) => Ines has the axe
        time_pass: [three](amount) [hours](thing) crawl by => 9 AM
        fight_start: it is upon you => Rounds
    """,
}


@pytest.mark.parametrize("game_id", SCRIPTS)
def test_labelled_turns_have_their_effects(game_id):
    harness = DialogueHarness(game_id)
    for step in SCRIPTS[game_id].strip().splitlines():
        line, expected = " ".join(step.split()).split(" => ")
        reply = send_labelled(harness, line)
        if "foe:" in line:  # A foe that is inferred from narration is confirmed first.
            assert reply.text.startswith("Did you mean") and not reply.changes, line
            reply = harness.send_text("yes")
        assert expected in reply.text, line
