"""Attacks, damage, soaking, healing and initiative."""

import pytest

from tests.support.sheets import get_sheet_row


@pytest.fixture
def combat_harness(harness):
    """A campaign with the Extra Grix, and house rules for Marl's weapon and armor."""
    harness.send_and_assert_changes(
        "Add an Extra called Grix, Parry 5, Toughness 7, Armor 2",
        "House rule: a great axe does Strength plus d10",
        "House rule: a boiled leather jacket gives Armor 2",
    )
    return harness


@pytest.mark.parametrize(
    ("damage_text", "wounds", "conditions"),
    [
        ("6 damage", 0, set()),
        ("7 damage", 0, {"shaken"}),
        ("10 damage", 0, {"shaken"}),
        ("11 damage", 1, {"shaken"}),
        ("9 damage with AP 6", 1, {"shaken"}),
        ("8 damage with AP 6", 0, {"shaken"}),
        ("22 damage", 3, {"shaken"}),
        ("23 damage", 3, {"shaken", "out"}),
    ],
)
def test_damage_against_toughness_determines_wounds_and_conditions(
    combat_harness, damage_text, wounds, conditions
):
    combat_harness.send_text(f"Marl takes {damage_text}")
    assert combat_harness.count_marked("Marl", "wounds") == wounds
    assert set(combat_harness.get_sheet("Marl")["conditions"]) == conditions


def test_npc_traits_are_parsed_in_any_order(harness):
    harness.send_text(
        "Add a Wild Card called Sorrel with Fighting d8, Strength d6, Parry 7 and Vigor d10"
    )
    sorrel = harness.get_sheet("Sorrel")
    assert (sorrel["stats"], sorrel["skills"]) == ({"strength": 6, "vigor": 10}, {"fighting": 8})
    assert sorrel["fixed"] == {"parry": 7}


def test_second_shaken_result_inflicts_a_wound(combat_harness):
    combat_harness.send_and_assert_changes("Marl takes 7 damage", "Marl takes 7 damage")
    assert combat_harness.count_marked("Marl", "wounds") == 1


@pytest.mark.parametrize(
    ("faces", "wounds", "conditions"),
    [((3, 2), 3, {"shaken", "out"}), ((5, 2), 3, {"shaken"}), ((6, 2, 6, 1), 1, set())],
)
def test_soak_roll_ignores_the_penalty_of_the_new_wounds(combat_harness, faces, wounds, conditions):
    combat_harness.send_and_assert_changes("Set Marl's Wounds to 1", "Marl takes 19 damage")
    assert combat_harness.send_with_rolls("yes", *faces).roll.modifier == -1
    marl = combat_harness.get_sheet("Marl")
    assert combat_harness.count_marked("Marl", "wounds") == wounds
    assert set(marl["conditions"]) == conditions
    assert marl["bennies"] == 3
    assert "no new Wounds" in combat_harness.send_text("Marl soaks").text


def test_shaken_is_removed_by_a_spirit_roll_or_a_benny(combat_harness):
    combat_harness.send_and_assert_changes(
        "Marl is Shaken", "Tansy is Shaken", "Tansy spends a Benny to unshake"
    )
    combat_harness.send_with_rolls("Marl tries to shake it off", 4, 2)
    assert (
        not combat_harness.get_sheet("Marl")["conditions"]
        | combat_harness.get_sheet("Tansy")["conditions"]
    )


def test_raise_adds_a_d6_and_one_wound_incapacitates_an_extra(combat_harness):
    reply = combat_harness.send_with_rolls("Marl rolls Fighting against Grix", 8, 2, 1, 4, 4, 3)
    assert "Hit with a raise on Grix. Eleven damage" in reply.text
    assert combat_harness.get_sheet("Grix")["conditions"]["out"]


def test_npc_roll_values_are_omitted_from_the_reply(combat_harness):
    combat_harness.send_and_assert_changes("Grix has Fighting d8")
    reply = combat_harness.send_with_rolls("Grix attacks Marl", 3)
    assert (reply.text, reply.roll) == ("Grix, Fighting. Miss.", None)


@pytest.mark.parametrize(
    ("confirmation_face", "expected_outcome"), [(1, "Critical failure"), (2, "Failure")]
)
def test_extra_rolling_one_needs_a_confirmation_die_to_fail_critically(
    combat_harness, confirmation_face, expected_outcome
):
    combat_harness.send_and_assert_changes("Grix has Notice d6")
    assert (
        combat_harness.send_with_rolls("Grix rolls Notice", 1, confirmation_face).text
        == f"Grix, Notice. {expected_outcome}."
    )


def test_attack_without_a_target_sheet_rolls_then_asks_for_parry(harness):
    assert (
        harness.send_with_rolls("Marl rolls Fighting", 6, 2).text
        == "Marl, Fighting: six. Their Parry?"
    )
    harness.send_text("five")
    assert harness.send_with_rolls("Strength plus d10", 3, 4).text == "Seven damage."


def test_fervent_opportunistic_and_the_joker_add_damage(combat_harness):
    combat_harness.send_and_assert_changes("Marl is outnumbered", "Marl draws the black Joker")
    assert combat_harness.send_with_rolls("Marl rolls damage", 3, 4).roll.total == 11
    assert get_sheet_row(combat_harness, "Marl", "Toughness").text == "8"
    combat_harness.send_and_assert_changes("Tansy takes Opportunistic", "Tansy outnumbers them")
    assert combat_harness.send_with_rolls("Tansy rolls 2d6 damage", 1, 4, 7).roll.total == 11
    combat_harness.send_text("New scene")
    assert combat_harness.send_with_rolls("Marl rolls damage", 3, 4).roll.total == 7


@pytest.mark.parametrize(
    ("first_tinge", "second_tinge", "die"),
    [("Crushing Jaws", "Fangs", 10), ("Fangs", "Crushing Jaws", 8)],
)
def test_only_fangs_improve_an_earlier_bite(combat_harness, first_tinge, second_tinge, die):
    combat_harness.send_and_assert_changes(
        f"Marl grows {first_tinge}", f"Marl grows {second_tinge}"
    )
    combat_harness.reopen_campaign()
    roll = combat_harness.send_with_rolls(
        "Marl rolls damage with his bite with a raise", 1, 1, 1, 1
    ).roll
    assert roll.sides == [8, die, 4, 4]


def test_shard_pierces_armor_and_ignores_tinges(combat_harness):
    combat_harness.send_and_assert_changes(
        "Grix grows Shell", "Grix grows Monstrous Size", "Tansy knaps a shard blade"
    )
    combat_harness.send_and_assert_changes("A shard blade does Strength plus d4")
    assert "unharmed" in combat_harness.send_with_rolls("Marl rolls damage against Grix", 5, 5).text
    assert (
        "Shaken"
        in combat_harness.send_with_rolls(
            "Tansy rolls damage with her shard blade at Grix", 3, 2
        ).text
    )


def test_spellproof_adds_damage_against_sorcerers(combat_harness):
    combat_harness.send_and_assert_changes("Marl grows Spellproof", "Grix takes Sorcery")
    assert combat_harness.send_with_rolls("Marl rolls damage against Grix", 1, 1).roll.total == 6


def test_warning_paws_inflicts_fatigue_and_blood_eyes_costs_fatigue(combat_harness):
    combat_harness.send_and_assert_changes(
        "Marl grows Warning Paws", "Marl grows Blood Eyes", "Grix has Vigor d6"
    )
    combat_harness.send_with_rolls("Marl touches Grix with his Warning Paws", 5, 2, 3)
    assert combat_harness.count_marked("Grix", "fatigue") == 1
    combat_harness.send_text("Marl shoots blood from his eyes")
    assert combat_harness.send_with_rolls("Quillon", 7, 2).roll.modifier == -2
    assert combat_harness.count_marked("Marl", "fatigue") == 1


def test_shooting_spends_ammunition(combat_harness):
    combat_harness.send_and_assert_changes("Tansy has 1 ammunition")
    combat_harness.send_with_rolls("Tansy rolls Shooting at Grix", 2, 3)
    assert "out of ammunition" in combat_harness.send_text("Tansy rolls Shooting at Grix").text


def test_healing_and_regrowth_use_the_house_rule_amount(combat_harness):
    combat_harness.send_and_assert_changes(
        "Set Marl's Wounds to 2", "Marl grows Regrowth", "Marl has Healing d8"
    )
    combat_harness.send_with_rolls("Ferris rolls Healing on Marl", 2, 5)
    combat_harness.send_text("one")
    combat_harness.send_with_rolls("Marl regenerates", 7, 2)
    assert combat_harness.count_marked("Marl", "wounds") == 0
    assert "once a day" in combat_harness.send_text("Marl regenerates").text


def test_initiative_breaks_ties_by_suit_and_shuffles_after_a_joker(harness):
    harness.send_text("We use real cards")
    harness.send_text("Deal initiative")
    for card in ["9 of clubs", "9 of spades", "red joker", "9 of diamonds"]:
        reply = harness.send_text(card)
    assert reply.text == "Round one: Tansy with a Joker, Marl, Ferris, Quillon."
    assert harness.send_text("Next turn").text == "Marl's turn."
    harness.send_text("You deal the cards")
    harness.send_with_rolls("Next round", 1, 1, 1, 1)
    assert len(harness.state["#table"]["discards"]) == 4
    harness.send_with_rolls("Next round", 1, 1, 1, 1)
    assert len(set(harness.state["#table"]["discards"])) == 8
