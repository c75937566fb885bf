"""Routes, treks and camps."""

from tests.support.games import get_pool_value
from tests.support.script import run_script

MAX_REPLY_WORDS = 16


def test_displayed_routes_negotiation_and_events_can_be_queried(harness):
    script = """
        The route to the Mill is length 3, wear 2 => Mill
        What routes do we know? => Mill, length 3, wear 2
        Negotiation value three => three
        How is the negotiation going? => Zero of three
        Add an event called Drowned Bell => noted
        What events are here? => No event has been found
        Odo takes 3 damage => no damage
    """
    run_script(harness, script)


def test_trek_requires_a_new_phase_and_arrives_even_on_a_failure(harness):
    script = """
        Add a forced event at the Lake called Drowned Bell => noted
        Odo spends an action => zero
        Petra treks to the Lake => Odo already acted
        Not yet => All right
        Petra treks to the Lake => Odo already acted
        Yes => length?
        Two => wear?
        Nine [9] => 9 AM, day. Everyone loses nine Composure. Drowned Bell begins \
            & Reroll with Nimble?
        How is Ines? => Composure 0 of 8
    """
    run_script(harness, script)


def test_narrated_trek_prompts_for_the_scout(harness):
    script = """
        Odo here => Odo
        We set off north and hike to the fire tower => Who scouts?
        Petra => length?
        Two => wear?
        One [7] => Petra, Trek, seven: one success
    """
    run_script(harness, script)


def test_trek_and_camp_replies_stay_within_the_word_limit(harness):
    script = """
        Add an event at the Lake called Old Shrine => noted
        Petra treks to the Lake, length three, wear zero [6] => Again, at six?
        Again [9] => Lake. 8 AM, day. Roll for events?
        Yes [3] => Petra, Encounter, three: one success
        Stop => Found: Old Shrine
        Everyone never continues => Noted
        We make camp [3 9 4] => Camp: two successes. 4 PM, day. \
            & Odo failed. Reroll with Stubborn? & How much Composure back?
        Three => Everyone regains three Composure
    """
    run_script(harness, script, max_reply_words=MAX_REPLY_WORDS)


def test_camp_roll_is_spoken_only_for_a_player_who_cannot_see_the_screen(harness):
    harness.send_text("Everyone never continues")
    harness.send_text("Odo can't see the screen")
    harness.queue_rolls(3, 4, 5)
    reply_text = harness.send_text("We make camp").text
    assert "Odo, Rest, four" in reply_text
    assert "Ines" not in reply_text


def test_scout_is_asked_for_once(harness):
    harness.send_text("The route to the Lake is length one, wear one")
    assert harness.send_text("We head to the Lake").text == "Who scouts?"
    harness.queue_rolls(2)
    assert "Petra, Trek" in harness.send_text("Petra").text


def test_trek_splits_successes_between_length_and_wear(harness):
    run_script(
        harness,
        """
        It is 4 PM => 4 PM, day
        Petra treks to the Lake, length five, wear three [6] => Again, at six?
        yes [4] => two successes
        yes [2] => three successes
        no => How many off the length?
        two on length and one on wear => 7 PM, night
        """,
    )
    assert [get_pool_value(harness, name, "composure") for name in ("Ines", "Odo", "Petra")] == [
        6,
        6,
        6,
    ]


def test_camp_sums_successes_and_asks_how_much_composure_they_restore(harness):
    run_script(
        harness,
        """
        Everyone loses five Composure => Composure three
        It is 10 PM => night
        We make camp [4] => Ines, Rest
        yes [2] => two successes
        no [9 6] => Odo failed. Reroll with Stubborn? & Petra, Rest, six
        no => Camp: three successes. 6 AM, day. How much Composure
        """,
    )
    assert get_pool_value(harness, "Odo", "composure") == 3
    harness.send_text("four")
    assert get_pool_value(harness, "Odo", "composure") == 7
    assert "camp of 3, 4" in harness.send_text("read the house rules").text
