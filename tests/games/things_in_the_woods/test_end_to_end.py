"""A complete typed session and a spoken move."""

from tests.support.games import get_pool_value, send_speech
from tests.support.script import run_script

SESSION_SCRIPT = """
It is 4 PM => 4 PM, day
The route to the Old Mill is length five, wear three => Old Mill: length five, wear three
Add a loiter event at the Old Mill called Night Visitor => Event noted
Petra leads us to the Old Mill [6] => Petra, Trek, six: one success. Again, at six?
What are my odds? => 58 percent for another success, 8 percent disaster
Again [4] => two successes
Keep going [2] => three successes
That's enough => How many off the length?
Two => Old Mill. 7 PM, night. Everyone loses two Composure. Roll for events?
Yes [3] => Petra, Encounter
No => Found: Night Visitor
How is Odo doing? => Composure 6 of 8
We start the Night Visitor => waits for its start condition
The event Night Visitor begins => Night Visitor begins
Odo wipes out our footprints so it can't follow [2] => Odo, Evade, two: one success
No => Put off until 8 PM
Ines looks around for something to eat [9] => Reroll with Watchful?
Yes [4] => Ines, Gather Food, four: one success
I'll stop [7] => Ines gets Food Find 7. Name it with
Food Find seven is wild plums => Ines, wild plums: one
Petra gathers logs => Petra has no axe or chainsaw
Petra gathers leaves [5] => one success
Yes [9] => Petra, leaves: ten
Odo searches the mill [12 4] => 8 PM, night. Night Visitor begins. Odo, Search, twelve: disaster \
    & Odo's blanket is lost here
No => All right
Odo rolls Search at plus one => Odo already acted. Move on a phase?
Yes [5] => 9 PM, night. Odo, Search, five: one success
No => Odo gets back the blanket
Ines tries to climb the rock face, invoking her semblance [7] => Bond with Grandmother two
Roll again [8] => keeping one success
Negotiation value two => needs two successes
Petra tries to convince the miller to let us stay [2] => Petra, Negotiate, two
No => One of two so far
Odo rolls Negotiate with Control [6] => 10 PM, night
No => They agree
Undo => Again, at six?
Stand => They agree
Start rounds => two actions each
Odo swings his crowbar at the creature [3] => Odo, Fight, three: one success
No => one success
Odo invokes his semblance for damage => Which Bond: Mattie or Home?
Mattie => Plus one damage
Ines invokes Dustlight => Bond with Grandmother one
End rounds => Back to phases
Where were we? => It is 10 PM, night
"""


def test_scripted_session_produces_the_expected_replies(harness):
    assert len(run_script(harness, SESSION_SCRIPT)) >= 25
    assert get_pool_value(harness, "Petra", "composure") == 6
    assert harness.get_sheet("Ines")["supplies"] == {"wild plums": 1}


def test_spoken_narration_triggers_a_gather_food_roll(harness):
    harness.send_text("Petra here")
    harness.queue_rolls(3)
    roll = send_speech(harness, "Oracle, I look around for something to eat.").roll
    assert (roll.move, roll.who, roll.outcome) == ("gather-food", "Petra", "success")
