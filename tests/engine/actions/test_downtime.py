"""Rest and the passing of time, in every game."""

import pytest

from tests.support.harness import DialogueHarness


@pytest.mark.parametrize(
    ("arguments", "expected_text", "expected_exhaustion"),
    [
        ({}, "A night in a bed", 2),
        ({"lodging": "the old barn"}, "A night in a loft", 3),
        ({"lodging": "inn", "duration": "ten days"}, "A week in a bed", 1),
    ],
)
def test_root_rest_states_its_lodging_and_duration(arguments, expected_text, expected_exhaustion):
    harness = DialogueHarness()
    harness.execute_action("fill_track", "Hob", track="exhaustion")
    assert expected_text in harness.execute_action("rest", **arguments).text
    assert harness.count_marked("Hob", "exhaustion") == expected_exhaustion


@pytest.mark.parametrize(
    ("game_id", "amount", "unit", "expected_text"),
    [
        ("root", 2, "hours", "Two hours later."),
        ("root", 2, "weeks", "Time passes."),
        ("borchardbriar", 1, "month", "One month later. One lunar cycle on. A new day."),
        ("inkwarren", 3, "days", "Three days later. A new day."),
        ("things-in-the-woods", 1, "day", "Day 2. 6 AM, day."),
    ],
)
def test_time_passes_by_the_rules_of_the_game(game_id, amount, unit, expected_text):
    reply = DialogueHarness(game_id).execute_action("advance_time", amount=amount, unit=unit)
    assert reply.text.startswith(expected_text)


def test_new_day_in_the_woods_starts_at_dawn():
    harness = DialogueHarness("things-in-the-woods")
    harness.send_text("five hours pass")
    assert harness.send_text("a new day").text == "A new day. 6 AM, day."
    assert harness.send_text("a day passes").text == "Day 3. 6 AM, day."
