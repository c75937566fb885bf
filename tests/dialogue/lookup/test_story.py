"""Questions about the notes and earlier play, and the recap."""

import pytest

from assistant.dialogue.lookup import text_search
from tests.support.harness import DialogueHarness
from tests.support.queries import send_query
from tests.support.script import run_script

NOTHING_FOUND = "I have nothing on record about that."


@pytest.fixture
def campaign():
    harness = DialogueHarness()
    run_script(
        harness,
        """
        We are in Oakhollow
        Add a soldier called Vasko
        Add a guard called Mole
        Note: the sergeant at the gate is Vasko
        Secret note: Vasko is a spy
        (from Wisp's seat) Note to myself: Vasko knew my mother
        Nettle rolls Persuade [1 1]
        Hob marks two injury
        End the session
        Drop everything
        We are in Tallowmere
        Note: the mill burned down
        Sedge marks one exhaustion
        """,
    )
    return harness


def test_each_asker_finds_only_what_they_may_read(campaign):
    def ask_about_vasko(seat):
        return send_query(campaign, "ask_story", "Vasko", seat, question="what about him").text

    public_text = "The sergeant at the gate is Vasko."
    assert ask_about_vasko(None) == f"{public_text} Vasko is a spy."
    assert ask_about_vasko("Wisp") == f"{public_text} Vasko knew my mother."
    assert ask_about_vasko("Hob") == public_text
    for topic in ("spy", "Mole", "dragons"):
        assert send_query(campaign, "ask_story", seat="Hob", topic=topic).text == NOTHING_FOUND


def test_notes_are_found_by_word_by_place_and_by_meaning(campaign):
    for question, expected in (
        ("who was that sergeant", "The sergeant at the gate is Vasko."),
        ("what happened in Tallowmere", "The mill burned down."),
        ("what was on fire", "Nothing says that exactly. The mill burned down."),
    ):
        assert send_query(campaign, "ask_story", question=question).text == expected


def test_note_is_attached_to_the_npc_that_the_command_names(campaign):
    campaign.execute_action("note", "Mole", text="he owes money")
    reply = send_query(campaign, "ask_story", seat="Hob", topic="Mole")
    assert reply.text == "Mole: he owes money."


def test_withdrawn_note_is_redacted_from_the_answer_that_quoted_it(campaign):
    reply = send_query(campaign, "ask_story", seat="Hob", topic="mill")
    run_script(campaign, "Delete the last note")
    assert campaign.dialogue.journal.get_turn(reply.turn).quoted_notes
    run_script(campaign, "(from Hob's seat) Say again => (without burned)")


def test_when_a_sheet_changed_ignores_a_corrected_mistake(campaign):
    run_script(campaign, "Hob marks one injury\nNo, that was Wisp => (Hob injury = 2)")
    reply = send_query(campaign, "ask_story", "Hob", question="when did Hob get hurt")
    assert reply.text == "Last session, in Oakhollow. Hob then had two of five injury marked."


def test_recap_tells_the_requested_session_in_order(campaign):
    assert send_query(campaign, "recap", question="recap tonight").text == (
        "The band was in Tallowmere. The mill burned down. "
        "Now Sedge has one of four exhaustion marked."
    )
    assert send_query(campaign, "recap", seat="Hob", question="recap last session").text == (
        "The band was in Oakhollow. They met Vasko. The sergeant at the gate is Vasko. "
        "Nettle rolled Persuade: a miss. As it ended, Hob has two of five injury marked. "
        "The band is now in Tallowmere."
    )


def test_word_search_of_many_notes_embeds_none(monkeypatch):
    monkeypatch.delattr(text_search, "compute_similarities")
    documents = [text_search.Document(text=f"guard {n} patrols the wall") for n in range(1000)]
    documents[700] = text_search.Document(text="the abbot patrols the cellar")
    keywords = text_search.extract_keywords("abbot patrolling")
    assert text_search.search_documents(documents, keywords, "") == [documents[700]]


def test_gm_ideas_come_from_the_pack(campaign):
    pack = campaign.dialogue.snapshot.loaded_game.game.pack
    text = send_query(campaign, "ask_gm_move").text.lower()
    assert sum(move.name.lower() in text for move in pack.gm_moves.values()) == 3
    names = send_query(campaign, "ask_name").text.rstrip(".").replace(" or ", ", ").split(", ")
    assert len(names) == 3 and set(names) <= set(pack.npcs.names)
