"""Questions about the sheets, in every game."""

import shutil

import pytest

from tests.support.harness import DialogueHarness
from tests.support.paths import DOCS_DIRECTORY
from tests.support.queries import send_query
from tests.support.script import run_script

SETUP_SCRIPTS = {
    "root": """
        Nettle marks two injury
        Wisp marks four exhaustion
        Hob marks one exhaustion
        Hob marks one wear on his chainmail
    """,
    "root-quickstart": "Tor marks two decay",
    "inkwarren": "Tansy takes 30 damage\nnone\nMallow takes four damage\nnone",
    "things-in-the-woods": "Odo loses two Composure",
    "borchardbriar": "Marl is Shaken",
}

# Each line is: action | names | topic | detail | question | expected reply
CASES = {
    "root": """
who | | hurt | | | Nettle has two of four injury marked.
who | | | | has anyone been wounded | Nettle has two of four injury marked.
who | | exhaustion | | whose track is full | Wisp has four of four exhaustion marked.
who | | depletion | | | Nobody has any depletion.
who | | sneaking | | | Nettle and Wisp have Sneak.
who | | picking pockets | | | Nettle has Pickpocket.
who | | forge some papers | | who could forge some papers | Sedge and Wisp have Counterfeit.
who | | armor | | who is without armor | Nettle has no armour.
who | | weapon | long range | | Wisp has Longbow.
who | | thief | | | Nettle's playbook is Thief.
who | | cleave | | | Nobody has Cleave.
who | | hated | the cats | | Hob has Reputation zero with the Marquisate (one notoriety).
most | | tired | | | Wisp has four of four exhaustion marked.
most | | exhaustion | | who has most left | A tie: Nettle and Sedge have four exhaustion boxes left.
most | | richest | | | Sedge has two Value.
most | | poorest | | | A tie: Nettle, Hob and Wisp have one Value.
most | | persuading | | | Sedge has the best odds at Persuade.
most | Hob | best stat | | | Hob has Might +3.
most | Sedge | best stat | | | A tie: Sedge has Charm +2 and Cunning +2.
most | Sedge, Wisp | stronger | | | Wisp has Might 0.
least | Wisp | stat | | | Wisp has Cunning -1.
value | Hob | tired | | | Hob has one of four exhaustion marked.
left | Hob | exhaustion | | | Hob has three exhaustion boxes left.
maximum | Hob | injury | | | Hob has five injury boxes.
value | Hob | money | | | Hob has one Value.
value | Wisp | carrying | | | Wisp has Longbow and Leather Armour.
value | Hob | might and charm | | | Hob has Might +3 and Charm +1.
value | Wisp | nature | | | Wisp's Nature is Competitive.
value | Hob | connections | | | Hob is Protector to Wisp and Partner to Sedge.
value | Sedge | rep | | | Sedge has Reputation zero with the Denizens (three prestige).
left | Sedge | prestige | locals | | Sedge has two prestige to go until plus one with the Denizens.
has | Hob | dented | armour | | Hob has one of three wear marked on the chainmail.
left | Hob | armour | | | Hob has two wear boxes left on the chainmail.
has | Hob | overloaded | | | Hob is not burdened.
who | | burdened | | | Nobody is burdened.
value | Hob | load | | | Hob has four Load, and can carry seven unburdened.
has | Hob | pick locks | | | Hob does not have Pick Lock.
has | Hob | bow | | | Hob has no bow.
has | Hob | persuade | | | Anyone can try Persuade.
left | Hob | questions | | | Hob has no hold left.
value | Hob | feeling sleepish | | | Hob has one of four exhaustion marked.
value | Hob | shoe size | | | I can't find that on the sheets.
has | Nettle | rope | | | I can't find that on the sheets.
status | Nettle, Sedge | | | | Nettle has two of four injury marked. Sedge is unharmed.
least | | poorest | | | A tie: Nettle, Hob and Wisp have one Value.
least | Wisp | | | what's my lowest | Wisp has Cunning -1.
value | Hob | finnesse | | | Hob has Finesse 0.
value | Hob | wear | bow | | Hob has no bow.
value | Hob | worth | sword | | Hob's Greatsword is worth six Value.
value | Hob | luck injury load | | | Hob has Luck 0, no injury marked and four Load.
maximum | Hob | carry | | | Hob has a limit of fourteen Load, burdened above seven.
value | Hob | principles | | | Hob does not have Principles.
value | Hob | agenda | | | I can't find that on the sheets.
place | | | | | No place is set.
turn | | | | | Root has no turn order.
open | | | | | Nothing is open.
    """,
    "root-quickstart": """
left | Tor | decay | | | Tor has two decay boxes left.
value | Tor | weapons | | | Tor has Great Sword, with no decay marked.
    """,
    "inkwarren": """
who | | hurt | | | Tansy has no Endurance, Defeated. Mallow has twelve of sixteen Endurance.
most | | hurt | | | Tansy has no Endurance, Defeated.
most | | health | | | Vesper has twenty of twenty Endurance.
maximum | Mallow | hit points | | | Mallow has a maximum of sixteen Endurance.
left | Mallow | heartbeats | | | Mallow has two Heartbeats left.
value | | momentum | | | The table has no Momentum.
value | Vesper | conditions | | | Vesper has no conditions.
value | Vesper | abilities | | | Vesper has Inspiring Tale and Snap Out of It.
    """,
    "things-in-the-woods": """
who | | rattled | | | Odo has six of eight Composure.
who | | rope | | | Ines has rope.
value | Petra | pack | | | Petra has compass and knife.
value | Odo | bond | Mattie | | Odo has two Bond with Mattie.
turn | | | | | Still to act: Ines, Odo and Petra.
    """,
    "borchardbriar": """
who | | shaken | | | Marl is Shaken.
has | Tansy | shaken | | | Tansy is not Shaken.
status | Marl | | | | Marl is Shaken.
value | Quillon | spells | | | Quillon has blind, dispel and slumber.
left | Quillon | mana | | | Quillon has ten Power Points left.
most | | stealth | | | Tansy has Stealth d8.
value | Ferris | benny | | | Ferris has four Bennies.
    """,
}


@pytest.mark.parametrize("game_id", CASES)
def test_answers(game_id):
    harness = DialogueHarness(game_id)
    run_script(harness, SETUP_SCRIPTS[game_id])
    actual, expected = {}, {}
    for line in CASES[game_id].strip().splitlines():
        action, names, topic, detail, question, expected[line] = map(str.strip, line.split("|"))
        arguments = {"topic": topic, "detail": detail, "question": question}
        actual[line] = send_query(harness, f"ask_{action}", names, **arguments).text
    assert actual == expected


def test_subject_defaults_to_the_speaker_and_we_means_the_band():
    harness = DialogueHarness()
    assert send_query(harness, "ask_value", seat="Sedge", topic="money").text == (
        "Sedge has two Value."
    )
    reply = send_query(harness, "ask_value", seat="Sedge", question="how much money have we got")
    assert reply.text == "Nettle, Hob and Wisp have one Value. Sedge has two Value."


def test_questions_left_counts_the_waiting_move():
    harness = DialogueHarness()
    run_script(harness, "Sedge rolls Read a Tense Situation [6 6]")
    reply = send_query(harness, "ask_left", "Sedge", topic="questions")
    assert reply.text == "Sedge has three questions left."


def test_npc_numbers_reach_only_the_gm():
    harness = DialogueHarness()
    run_script(harness, "Add a soldier called Vasko\nVasko takes one injury")
    for action, names in (("ask_foes", ""), ("ask_status", "Vasko"), ("ask_status", "")):
        arguments = {"question": "how are the enemies"} if action == "ask_status" else {}
        reply = send_query(harness, action, names, **arguments)
        assert (reply.text, reply.private) == ("Vasko has one of two injury marked.", True)
        assert harness.dialogue.journal.get_turn(reply.turn).public_reply is None
        seat_reply = send_query(harness, action, names, seat="Hob", **arguments)
        assert "injury" not in seat_reply.model_dump_json()
    assert send_query(harness, "ask_who", seat="Hob", topic="hurt").text == "Nobody has any injury."


def test_homebrew_pack_is_queried_by_its_own_labels_and_synonyms(data_directory):
    pack_directory = data_directory / "packs" / "long-haul"
    shutil.copytree(DOCS_DIRECTORY / "examples" / "the-long-haul", pack_directory)
    (pack_directory / "words.yaml").write_text("synonyms: {Chill: [shivering]}")
    harness = DialogueHarness("long-haul")
    run_script(harness, "Maud marks one chill")
    for action, topic, expected in (
        ("ask_who", "shivering", "Maud has one of four chill marked."),
        ("ask_most", "patter", "Tobin has Patter +2."),
        ("ask_who", "old channels", "Maud has Old Channels."),
        ("ask_options", "playbooks", "Pilot and Purser."),
    ):
        assert send_query(harness, action, topic=topic).text == expected


@pytest.mark.parametrize(
    ("game_id", "name"),
    [
        ("root", "Hob"),
        ("inkwarren", "Tansy"),
        ("things-in-the-woods", "Odo"),
        ("borchardbriar", "Marl"),
    ],
)
def test_story_object_is_found_by_its_noun(game_id, name):
    harness = DialogueHarness(game_id)
    harness.execute_action("gain_item", name, name="brass key")
    assert send_query(harness, "ask_who", topic="key").text.lower() == (
        f"{name.lower()} has brass key."
    )
    assert "brass key" in send_query(harness, "ask_value", name, topic="carrying").text.lower()
