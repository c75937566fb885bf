"""Parsing of free-text arguments."""

import pytest

from assistant.engine.phrases import extract_number, pluralize, singularize


@pytest.mark.parametrize(
    ("phrase", "expected"),
    [
        ("three injury", 3),
        ("Fighting d8", 8),
        ("twenty-five endurance", 25),
        ("attack minus two", -2),
        ("attack -2", -2),
        ("no armour", 0),
        ("a halberd", None),
    ],
)
def test_number_is_extracted(phrase, expected):
    assert extract_number(phrase) == expected


@pytest.mark.parametrize(
    ("singular", "plural"),
    [
        ("weasel bandit", "weasel bandits"),
        ("wolf", "wolves"),
        ("fox", "foxes"),
        ("sentry", "sentries"),
        ("mouse", "mice"),
        ("jay", "jays"),
    ],
)
def test_inflection_round_trips(singular, plural):
    assert (pluralize(singular), singularize(plural)) == (plural, singular)
