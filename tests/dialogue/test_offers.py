"""Optional offers follow a roll's outcome, and unanswered questions lapse or are settled."""

import pytest

from assistant.dialogue.lapsing import MAX_OPEN_QUESTIONS
from tests.support.harness import DialogueHarness
from tests.support.root import SORREL, RootHarness
from tests.support.script import run_script


def get_questions(harness):
    return harness.dialogue.get_state().questions


def test_offer_follows_the_outcome_and_amends_the_roll_after_a_restart(harness):
    reply = harness.send_text("Sedge rolls trust fate", dice=[3, 3])
    assert reply.text.endswith("six. GM, your move. Help would make it a hit. Anyone?")
    assert reply.question.optional
    harness.reopen_campaign()
    roll = harness.send_text("Hob", speaker="Hob").roll
    assert (roll.dice, roll.total, roll.outcome) == ([3, 3], 7, "weak")
    assert harness.get_marked_tracks() == {"Hob exhaustion": 1}


def test_offer_survives_a_query_and_lapses_with_the_next_change(harness):
    harness.send_text("Sedge rolls trust fate", dice=[3, 3])
    harness.send_text("how is Hob?")
    assert len(get_questions(harness)) == 1
    harness.send_text("Wisp marks one injury")
    assert not get_questions(harness)


def test_lapsed_offer_does_not_make_a_later_turn_depend_on_the_roll(harness):
    script = """
        Sedge rolls trust fate [3 3] => Anyone?
        Wisp marks one injury
        undo Sedge's roll => Undone & (Wisp injury = 1)
    """
    run_script(harness, script)


def test_declined_offer_repeats_the_required_question():
    harness = RootHarness(SORREL, feats=["sneak"])
    reply = harness.roll_move("sneak", (4, 5))
    assert "take a risk? Sorrel could make it ten" in reply.text
    assert harness.send_text("no help").text == reply.question.text


def test_skipping_the_roll_is_offered_only_after_physical_dice():
    harness = RootHarness(moves=["breaking-and-entering"], feats=["pick-lock"], real_dice=True)
    assert harness.roll_move("pick lock").text.endswith("Your dice?")
    assert "GM, your move. Been here before" in harness.send_lines("one and two").text


def test_seat_cannot_accept_another_characters_offer(harness):
    offer = harness.send_text("Sedge rolls trust fate", dice=[3, 3]).question
    option_number = offer.options.index("Hob helps") + 1
    reply = harness.send_text(f"answer {offer.id}: {option_number}", seat="Wisp")
    assert "for Hob to answer" in reply.text and not harness.get_marked_tracks()


def test_die_reported_with_an_accepted_reroll_is_the_new_die():
    script = """
        (real dice 9) Odo gathers vines => failure. Reroll with Stubborn?
        (real dice 2) yes => Odo uses Stubborn & two: one success
    """
    run_script(DialogueHarness("things-in-the-woods"), script)


def test_unanswered_continuation_keeps_its_successes_when_the_owner_moves_on():
    script = """
        Odo gathers vines [2] => Again, at two?
        Petra rolls Search [9] => (without vines)
        Odo rolls Fight [9] => vines: one
    """
    run_script(DialogueHarness("things-in-the-woods"), script)


def test_unspent_questions_lapse_at_the_end_of_the_scene(harness):
    script = """
        Sedge rolls read a tense situation [5 5] => Ask three
        new scene => (without still open) & (does not ask)
    """
    run_script(harness, script)
    assert not get_questions(harness)


@pytest.mark.parametrize(
    ("game_id", "opening", "ending", "answer"),
    [
        ("root", "Hob rolls melee [3 2]", "new scene", "serious harm => two injury"),
        ("root", "Hob rolls melee [3 2]", "end the session", "serious harm => two injury"),
        (
            "inkwarren",
            "start a battle\nVesper rolls Brawn quickly [5 5]",
            "the battle is over",
            "Prevail => Vesper Prevails",
        ),
    ],
)
def test_required_question_is_asked_again_when_the_scene_ends(game_id, opening, ending, answer):
    run_script(DialogueHarness(game_id), opening, f"{ending} => Still open & (asks)", answer)


def test_required_question_is_asked_again_only_once(harness):
    script = """
        Hob rolls melee [3 2]
        new scene => Still open: Hob's Melee
        new scene => (without still open) & (does not ask)
    """
    run_script(harness, script)
    assert len(get_questions(harness)) == 1


def test_ignored_questions_are_bounded_and_their_costs_are_paid(harness):
    for _ in range(MAX_OPEN_QUESTIONS + 3):
        reply = harness.execute_action("attempt", "Wisp", dice=(2, 3), trigger="acrobatics")
    assert "Settling Wisp's Acrobatics" in reply.text
    assert len(get_questions(harness)) == MAX_OPEN_QUESTIONS
    assert harness.get_marked_tracks() == {"Wisp exhaustion": 3}


def test_dialogue_data_stops_growing_when_every_question_is_ignored(harness):
    def count_entities():
        return sum(key.startswith(("#open:", "#last:")) for key in harness.state)

    counts = []
    for _ in range(3):
        for _ in range(12):
            harness.execute_action("attempt", "Sedge", dice=(3, 4), trigger="trick")
            harness.execute_action("attempt", "Wisp", dice=(6, 6), trigger="read-a-tense-situation")
        counts.append(count_entities())
    assert counts[1] == counts[2]


def test_dropping_a_question_lands_the_harm_or_says_that_it_does_not(harness):
    script = """
        Hob rolls melee [3 2]
        drop it => No harm or other effect follows Hob's Melee
        Hob rolls melee [3 2]
        serious harm => Armour
        drop it => (Hob injury = 1)
    """
    run_script(harness, script)


def test_only_the_owner_or_the_gm_answers(harness):
    script = """
        Wisp rolls acrobatics [2 3] => Mark exhaustion or take a risk?
        (typed by Hob) exhaustion => (Wisp exhaustion = 0)
        (typed by GM) exhaustion => (Wisp exhaustion = 1)
    """
    run_script(harness, script)


def test_narrated_cost_spends_no_question_of_another_character(harness):
    script = """
        Sedge rolls read a tense situation [5 5] => Ask three
        Wisp rolls trust fate [4 4] => GM, what's the cost?
        (typed by GM) someone spots her => (without Sedge)
        (typed by Sedge) what's the biggest threat? => Ask two more
    """
    run_script(harness, script)


def test_gm_prompt_names_the_roller_until_the_next_change(harness):
    def get_gm_prompt():
        return harness.dialogue._dialogue_state.questions.gm_prompt

    harness.send_text("Wisp rolls trust fate", dice=[4, 4])
    harness.send_text("how is Hob?")
    assert (get_gm_prompt().text, get_gm_prompt().character_id) == ("GM, what's the cost?", "wisp")
    harness.send_text("Wisp marks one injury")
    assert get_gm_prompt() is None
