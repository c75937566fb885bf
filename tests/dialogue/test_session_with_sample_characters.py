"""Two Root sessions through an open microphone, with three sample characters and a new one."""

from tests.support.harness import DialogueHarness
from tests.support.script import run_script

FIRST_SESSION = """
Oracle, start Root, core rules, in Tallowmere. Load Nettle, Hob and Sedge. => Tallowmere & Nettle, Hob and Sedge
Oracle, Nettle and Hob use real dice. You roll for Sedge and Wisp. => roll for Sedge and Wisp
Oracle, Sedge here. I can't see the screen. => every change & Sedge
Oracle Wisp here give me more time. => fifteen seconds & Wisp & done
Oracle Wisp is a Harrier done. => Wisp & Harrier & stat & (asks)
(after 8 s) Finesse. => Finesse & cap & (asks)
Luck. => Luck & moves & (asks)
Parkour messenger traveler. => Parkour & Messenger & Traveler & skill & (asks)
hairy => Harry a Group & Nature & (asks)
Oracle, for Wisp: Competitive, Crime, Wanderlust, longbow, leather armour. The rest later. => one Value & Wisp & (does not ask)
The tax house looms. Gran always said the marsh oracle told her to roll it into the river. => (silent)
I chat to Sergeant Quill at the gate and try to work out what's bothering her. => (silent)
Oracle, what move is that? => Figure Someone Out & Charm & Sedge? & (asks)
Yes, roll it. [4 4] => ten & Sedge holds three & (total 10)
Oracle, what can I ask? => One, Are & truth & Two, What & feeling
Stop. Two. => GM & feeling & two hold
Terrified. She's lost two keys this month and one more mistake finishes her. => (silent)
Oracle, I tell her the captain will have her hide if she keeps us waiting. => threat & lie & (asks)
Total lie. [3 2] => Sedge & seven & bait & overreact & (total 7)
She overreacts. => Sedge & forward & Quill
Oracle, spend a hold. How could I get her to leave the gate? => GM & how could & one hold
Oracle, I persuade Quill. I promise to take the blame for the keys. [3 4] => Sedge & ten & (total 10)
Oracle Wisp I fool the clerk with a letter done. => messenger & Luck & (asks)
(after 6 s) Yes. [2 2] => Wisp & six & Help & (total 6) & (asks)
Sedge helps. I shout "make way for the post!" => Sedge & seven & bait & (total 7) & (Sedge exhaustion = 1)
He takes the bait and runs off with it. Meanwhile, round the back... => Bait & (does not ask)
Oracle, I size up the yard and the patrols. => Who & (asks)
Nettle. => Nettle & Read a Tense Situation & plus one & Your dice
Six and three. => ten & three & Nose for Gold & (total 10)
Best way in, number four, and who's in control. And the gold one. => GM & way & watch & control & valuable
Oracle, I sneak down the chute, using that answer. => Nettle & plus four & Your dice
That's an eight total. => Eight & plus four & added & (asks)
Yes. When I say total, it's added. => Noted & exhaustion & risk & (without help) & (total 8)
Exhaustion. => Nettle & exhaustion one of four & (Nettle exhaustion = 1)
Oracle, I pickpocket the strong fox. => Nettle & Pickpocket & plus three & Your dice
No, I meant pick lock. I rolled a four and a three. => Pick Lock & ten & (total 10) & (does not ask)
Oracle, Nettle pockets six Value. => Nettle & seven Value
Boots on the stairs. Nettle, what do you do? => (silent)
Oracle, I dive out the window and somersault onto the awning. => Nettle & Trust Fate & plus one & Your dice
Wait. What are my odds? => 72 & 28
Fine. Five, four. => ten & opportunity & GM & cost & (total 10)
Her pack splits. One depletion. But the yard gate's swinging open. => Nettle & depletion one of four & (Nettle depletion = 1)
Oracle, new scene. Everyone's in the square. => New scene & Sedge & Nettle
Oracle, eight soldiers, as a mob. => soldiers & (without injury) & (without morale)
Hob steps between them and the miller's kids and wades in, swinging at the lot. => (silent)
If I were you I'd just smash the cart. Did anyone order the pizza? => (silent)
Oracle, roll it. => Hob & Storm a Group & plus three & Your dice & (Hob exhaustion = 0)
Two and a three. => eight & Nettle & ten & (total 8) & (Hob exhaustion = 1)
I'll do it. I kick their shins from behind. => Nettle & ten & two & (total 10) & (Nettle exhaustion = 3)
Show them up and turn them on each other. And I'm using Large. => Hob & Armour & (Hob exhaustion = 3)
Both on the chainmail. => chainmail two of three & GM & soak & (Hob injury = 0)
Three on their armour. => (without wear) & (without morale) & (Soldiers wear = 3) & (Soldiers injury = 1) & (Soldiers morale = 2)
Oracle, Sedge goes at them with the staff. => Subdu & Cunning & (asks)
Subduing. [1 4] => Sedge & seven & one & (total 7)
Sorry, Hob was laughing. Say again? => Sedge & seven & (asks)
The one where I get hurt less. => Sedge & Armour & (Soldiers exhaustion = 1)
No, I'll take it. => Sedge & injury one of four & (Sedge injury = 1)
Oracle, undo that. => Sedge & Armour & (Sedge injury = 1) & (Soldiers exhaustion = 1)
Yes. => Sedge & one of two & (Sedge injury = 0)
Oracle, Nettle goes in with the dagger. => Might & Finesse & exhaustion & (asks)
Hold that thought. Yes, Wisp, you've been waiting. You're on the roof, far range. => (silent)
Oracle I rain arrows on all of them roll. [6 2] => Wisp & seven & Morale & pin & (total 7)
Ooh, pinning them would be good, wouldn't it? => (silent)
(after 18 s) Morale. => two morale & (Soldiers morale = 4)
Oracle, their banner falls. One more morale on the soldiers. => Soldiers & flee
Oracle, anything still open? => Nettle & Melee & not rolled & (without Sedge) & (without Wisp) & (without Hob)
Drop it. And Hob fulfilled his nature. => Dropped & Hob & (Hob exhaustion = 0)
Oracle, Hob straightens out his chainmail. => Hob & chainmail one of three
Oracle, how's Sedge doing? => Sedge & Exhaustion one of four & one of two
Oracle, we're taking a break. => Paused & we're back
(after 600 s) Oracle we're back. => Listening
Oracle, everyone marks two prestige with the Denizens. => Sedge & plus one & Ambition
Oracle, Nettle and Hob, two notoriety with the cats. => Marquisate & Nettle & Hob & minus one
Oracle, Sedge asks the miller for a favour, on my name with the Denizens. Hide us tonight. [4 2] => Sedge & seven & prestige & notoriety & (total 7)
The first one. => Sedge & prestige
Oracle, they take the path to Birchlock, average pace. Wisp rolls. => depletion & (asks) & (Nettle exhaustion = 1) & (Sedge exhaustion = 0)
Hob. => Hob & depletion & Wisp & plus one & (Hob depletion = 1)
(after 7 s) Plus one. [5 1] => seven & Wisp & two questions & (total 7)
Oracle, they arrive. Note: Quill knows Sedge's face. => Birchlock & Noted & Wanderlust
Oracle, end the session. => Greed & Thrills & Justice & Clean Paws & Crime & (without Ambition) & (without Wanderlust) & (asks)
Greed, Clean Paws and Crime. => Nettle & Sedge & Wisp & chang & (asks)
No changes. Nettle takes Acrobatics and Sleight of Hand. => Nettle & six feats
Oracle, the others will choose next week. Good night. => Saved & Good night
"""
SECOND_SESSION = """
Oracle, where were we? => Birchlock & Tallowmere & six Value & Soldiers & Quill knows Sedge's face & two advances & (without morale)
Oracle, read Sedge's sheet. => Charm & Cunning & Might & More?
Just gear and reputation with the Denizens. => Staff & one of two & Value & Denizens & (without Marquisate)
(typed by Sedge) what does Orator do => Charm
Oracle Wisp advance Cunning done. => Wisp & Cunning & One advance
"""

# Marked exhaustion, injury and depletion; then level, prestige and notoriety with two factions.
EXPECTED_FINAL_SHEETS = {
    "Nettle": ((1, 0, 1), (0, 2, 0), (0, 0, 2)),
    "Hob": ((0, 0, 1), (0, 2, 0), (-1, 0, 0)),
    "Sedge": ((0, 0, 0), (1, 0, 0), (0, 0, 0)),
    "Wisp": ((0, 0, 0), (0, 2, 0), (0, 0, 0)),
}


def test_sessions_give_the_expected_replies_and_final_state():
    harness = DialogueHarness(has_sample_characters=False)
    replies = run_script(harness, FIRST_SESSION, is_addressed=False, step_interval_s=2)
    harness.reopen_campaign()
    harness.advance_clock(7 * 24 * 3600)
    replies += run_script(harness, SECOND_SESSION, is_addressed=False, step_interval_s=2)
    assert len(replies) == 88

    characters = {sheet.name: sheet for sheet in harness.dialogue.get_state().characters}
    for name, (marked, denizens, marquisate) in EXPECTED_FINAL_SHEETS.items():
        sheet = characters[name]
        assert (
            tuple(
                sheet.tracks[track_id].marked for track_id in ("exhaustion", "injury", "depletion")
            )
            == marked
        )
        assert tuple(sheet.reputation["denizens"].model_dump().values()) == denizens
        assert tuple(sheet.reputation["marquisate"].model_dump().values()) == marquisate
    assert characters["Hob"].tracks["injury"].size == 5
    assert characters["Wisp"].stats["cunning"] == 0
    gear_wear = {
        (name, row.label.lower()): (row.track.marked, row.track.size)
        for name, sheet in characters.items()
        for section in sheet.sections
        for row in section.rows
        if row.track and row.track.marked and row.label.lower() not in sheet.tracks
    }
    assert gear_wear == {
        ("Hob", "chainmail"): (1, 3),
        ("Sedge", "leather armour"): (1, 2),
        ("Wisp", "longbow"): (1, 4),
    }
    assert [harness.get_sheet(name)["value"] for name in EXPECTED_FINAL_SHEETS] == [7, 1, 2, 1]
    assert [harness.get_sheet(name)["advances"] for name in EXPECTED_FINAL_SHEETS] == [0, 0, 2, 1]
    assert harness.dialogue.get_speech_context().pause_timeout_s == 15
    assert "#learned" not in harness.state, "an ASR error was stored as a training example"
