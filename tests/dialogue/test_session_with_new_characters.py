"""Two Root sessions through an open microphone, starting with the creation of three characters."""

from tests.support.harness import DialogueHarness
from tests.support.script import run_script

FIRST_SESSION = """
Right. Oracle, let's play Root in Saltmarrow. => Saltmarrow
Oracle, Fennick is a Ranger. => Fennick & Ranger & stat & (asks)
Put it in Might. => Might & moves & (asks)
What does Forager do? => forest & (without Fennick)
Forager and Silent Paws. => One more & (asks)
And Threatening Visage. => Threatening Visage & skill & (asks)
I'll go with Cleave. => Cleave & Nature & (asks)
Loner, Discovery and Freedom. => Fennick & Loner
Oracle, Fennick buys a smithy hammer and leather armour. The rest later. => Fennick & can play
Oracle, new character, Ottoline the Vagrant. => Ottoline & Vagrant & (asks)
Cunning. => Ottoline & Cunning & (asks)
Oracle, for Ottoline: Instigator, Desperate Smile, Pleasant Facade, Quick Shot, Hustler, Chaos, Thrills, shortbow. The rest later. => Ottoline & can play & (does not ask)
Oracle, Brack is a Scoundrel. The rest later. => Brack
Oracle, Ottoline is rolling her own dice. => Real dice for Ottoline
So the ferry's tied up, there's fog on the water and a toll keeper asleep in his hut. => (silent)
Is there more of that dip? => (silent)
Fennick creeps along the jetty behind the barrels, keeping really low. => (silent)
Hey Oracle, which move was that? => Sneak & Fennick? & (asks)
Go for it. [3 4] => Fennick & eight & risk & (total 8)
Hmm, I don't really want more exhaustion this early. => (silent)
Oracle, I'll take the risk. => GM & (Fennick exhaustion = 0)
A plank groans and the keeper's lamp comes on. Ottoline, he's looking right at you. => (silent)
Oracle, can I tell whether he's the sort to take a bribe? => Figure Someone Out & Ottoline? & (asks)
Yep. => Ottoline & plus two & Your dice
Hang on, one's gone under the sofa. => (silent)
(after 25 s) I rolled a six and a three. => eleven & holds three & (total 11)
Oracle, spend a hold, what does he really feel? => GM & feeling & two hold
Bored stiff, and he's owed three weeks' pay. => (silent)
Oracle, I pretend to be the new inspector of ferries and wave a blank bit of paper at him. => Ottoline & Trick & Your dice
Why plus two? => Cunning
One and three. => six & Help & (total 6) & (asks)
Brack helps. => Brack & seven & (total 7) & (Brack exhaustion = 1)
No. => GM & (asks)
What are the options? => One, They & Two, They & Three, They & Four, They
The third one. => stumble & (does not ask)
Oracle, Brack puts his boot through the side of the toll box. [6 5] => Brack & Wreck & eleven & (total 11)
No, I meant trust fate. => Brack & Trust Fate & thirteen & cost & (total 13)
Splinters everywhere. Two injury. => Brack & injury two of four & (Brack injury = 2)
No, make that one. => Brack & injury one of four & (Brack injury = 1)
Oracle, Brack finds four Value. => Brack & twelve Value
We should probably sink the ferry after, so nobody follows. => (silent)
Oracle, what if I just shoved him in the river? => Nothing changed
Oracle, next scene. Add a brute called Gorse. => New scene & Ottoline & Gorse & (without injury)
Oracle, Fennick rolls cleave against Gorse. [5 5] => Fennick & Cleave & twelve & (total 12) & (Fennick exhaustion = 1) & (Gorse wear = 3)
Oracle, how's Gorse doing? => screen & (without wear) & (without injury)
Oracle, Brack rolls disarm. => Brack & Disarm & Melee instead? & (Brack exhaustion = 1)
Oracle, Gorse catches Fennick for two injury. => Fennick & Armour & (asks)
Just one on the leather. => Fennick & (Fennick injury = 1)
Oracle, scratch that. => Undone & armour & (Fennick injury = 2)
Oracle, redo. => Redone & Fennick & (Fennick injury = 1)
Oracle, Gorse takes three morale. => Gorse & flee
Ha! Three cheers. One for each of us. => (silent)
oracle fenwick and otter line each mark one depletion => Fennick & Ottoline & (Fennick depletion = 1) & (Ottoline depletion = 1)
Oracle, everyone but Brack gets a prestige with the Alliance. => Alliance & Fennick & Ottoline & (without Brack)
Oracle, that's three notoriety with the Eyrie for Brack. => Brack & minus one
Oracle, undo Fennick's depletion. => Undone & Fennick & Ottoline & (Fennick depletion = 0) & (Ottoline depletion = 0)
Oracle, roll three d six, drop the lowest. [1 4 5] => nine & (total 9)
Oracle, make a note: the toll keeper is owed three weeks' pay. => Noted
Oracle, is anything still open? => Nothing
Oracle, goodnight. => Saved
"""
SECOND_SESSION = """
Oracle, what happened last time? => Saltmarrow & Brack & Gorse & toll keeper
Oracle, how is Fennick holding up? => Fennick & Exhaustion one of four & Injury one of four & one of two
Oracle, I pick the lock on the boathouse. => Who & (asks)
Ottoline. => Ottoline & Pick Lock & minus one & Your dice
You roll it. [6 5] => Ottoline & ten & (total 10)
"""


def test_sessions_give_the_expected_replies_and_final_state():
    harness = DialogueHarness(has_sample_characters=False)
    run_script(harness, FIRST_SESSION, is_addressed=False, step_interval_s=2)
    harness.reopen_campaign()
    harness.advance_clock(7 * 24 * 3600)
    run_script(harness, SECOND_SESSION, is_addressed=False, step_interval_s=2)
    reputations = [sheet.reputation for sheet in harness.dialogue.get_state().characters]
    assert [reputation["alliance"].prestige for reputation in reputations] == [1, 1, 0]
    assert [reputation["eyrie"].level for reputation in reputations] == [0, 0, -1]
