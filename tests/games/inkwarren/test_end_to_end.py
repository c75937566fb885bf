"""A complete typed session and a spoken command."""

from tests.support.games import get_pool_value, send_speech
from tests.support.script import run_script

SESSION_SCRIPT = """
Vesper forces the cellar door open => Cunningly, Quickly or Sneakily?
Quickly [6 5] => Vesper, Brawn: fifteen. Prevail or Falter?
Prevail => Vesper Prevails
Risk is high and Effect is great => high Risk and great Effect
Tansy sneakily climbs the bell tower, with fortune [2 2] => Tansy, Nimbleness: eleven
She falters => Tansy Falters. High Risk. How much Hope
One => Tansy, Hope one
Prevail on 12 or more => House rule
Tansy rolls Nimbleness quickly [1 2] => seven. Spend Hope to Persevere?
Yes => How much Hope does that cost?
One => Tansy, Hope zero. Tansy Perseveres
Mallow casts a spell => Intent?
Change my face => Limited, normal, great or legendary?
Limited => What do you sacrifice?
A drop of blood => Major Arcana?
Night => Minor Arcana?
Blood => Brawn, Nimbleness or Insight?
Insight, cunningly [5 5] => fifteen. Mallow Prevails. Limited Effect
Tansy calls on the Voice => How much Doubt
Two => Doubt two
The Voice spends one Doubt => Doubt one
Start a Battle => Battle, round one
Tansy goes all out => three Heartbeats, one Dash
Tansy stabs the stoat [6 5] => Tansy, Attack: thirteen. Momentum one
Tansy uses Stab and Grab [6 5] => Stab and Grab: nine. Momentum two
Tansy dashes to the gate => one Heartbeat, zero Dashes
Vesper prepares Snap Out of It => ready
Tansy has the condition Poisoned => Poisoned
Vesper uses her riposte for Tansy => Tansy, plus two on the next roll
Tansy tries to shake off the poison [4 4] => twelve. Does that end Poisoned?
Yes => Tansy loses the Condition Poisoned
Vesper switches to her bow => Bow Stance
Vesper taunts the captain => Does Quip take a roll?
No => Vesper, Quip
Next round => Round two. Momentum three
Vesper takes twelve damage => how much Armor? Up to three
One => Endurance thirteen, Armor two
Undo => how much Armor?
None => Endurance eight
Vesper catches her breath => Endurance fourteen, Breath two
Objective complete => Momentum four
Vesper blooms Inspiring Tale => Momentum two
End the Battle => over
We take a long rest => Breath is full
Where were we? => Change my face (limited, night and blood), sacrificing A drop of blood
"""


def test_scripted_session_produces_the_expected_replies(harness):
    assert len(run_script(harness, SESSION_SCRIPT)) >= 25


def test_spoken_damage_reduces_endurance(harness):
    send_speech(harness, "Oracle, Vesper takes seven mental damage.")
    assert get_pool_value(harness, "Vesper", "endurance") == 13
