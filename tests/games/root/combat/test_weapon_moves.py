"""Weapon moves: targets, ranges, costs and harm."""

import pytest

from tests.support.root import (
    MISS_DICE,
    STRONG_DICE,
    WEAK_DICE,
    RootHarness,
    create_item,
    create_tracks,
)

SWORD = create_item("Sword")


def create_skilled_harness(skill, kind="melee", wear=3, ranges=None, **sheet_fields):
    """Return a harness in which Rowan has `skill` and a weapon that supports it."""
    weapon = create_item("Blade" if kind == "melee" else "Bow", kind, wear, skills=[skill])
    return RootHarness(
        skills=[skill], gear=[weapon | ({"ranges": ranges} if ranges else {})], **sheet_fields
    )


def test_strong_melee_applies_three_picks():
    harness = RootHarness(stats={"might": 1}, gear=[SWORD]).add_foe()
    harness.roll_move("melee", (5, 4), "more harm, less harm and shift range", "far")
    assert harness.last_roll.total == 10
    assert harness.get_marks("Guard") == {"injury": 2}
    assert harness.get_marks() == {}
    assert harness.get_sheet("Rowan")["range"] == "far"


def test_unarmed_melee_deals_exhaustion():
    harness = RootHarness(gear=["longbow"]).add_foe()
    harness.roll_move("melee", WEAK_DICE, "serious harm")
    assert (harness.get_marks("Guard"), harness.get_marks()) == ({"exhaustion": 2}, {"injury": 1})


def test_foe_without_a_sheet_deals_the_default_harm():
    harness = RootHarness(gear=[SWORD])
    assert "The foe takes one injury" in harness.roll_move("melee", WEAK_DICE, "frighten them").text
    assert harness.get_marks() == {"injury": 1}


def test_ambiguous_weapon_and_foe_are_prompted_for():
    harness = RootHarness(gear=[SWORD, "staff"]).add_foe().add_foe("Bear")
    harness.roll_move("melee", WEAK_DICE, "staff", "less harm", "the bear")
    assert (harness.get_marks("Guard"), harness.get_marks("Bear")) == ({}, {"exhaustion": 1})


def test_foe_from_a_previous_scene_is_not_the_default_target():
    harness = RootHarness(gear=[SWORD]).add_foe()
    harness.send_lines("new scene")
    harness.roll_move("melee", WEAK_DICE, "less harm", "someone else")
    assert harness.get_marks("Guard") == {}


def test_stored_range_that_blocks_the_move_requires_confirmation():
    harness = RootHarness(gear=[SWORD])
    harness.send_lines("Rowan is at far range")
    harness.roll_move("melee", MISS_DICE, "no")
    assert harness.last_roll is None
    harness.roll_move("melee", MISS_DICE, "yes")
    assert (harness.last_roll.outcome, harness.get_sheet("Rowan")["range"]) == ("miss", "close")


def test_grapple_alternates_picks_until_a_withdrawal():
    harness = RootHarness(stats={"might": 2}).add_foe(injury=3, wear=2)
    harness.roll_move("grapple", (4, 4), "exploit weakness", "two on his armour")
    harness.send_lines("fast blow", "he wears him down", "fast blow", "he withdraws")
    assert harness.get_marks() == {"exhaustion": 2}
    assert harness.get_marks("Guard") == {"wear": 2, "injury": 2}
    assert harness.get_sheet("Rowan")["range"] == "close"


def test_grapple_ends_on_overflow_after_both_picks_apply():
    harness = RootHarness().add_foe(injury=1)
    reply = harness.roll_move("grapple", WEAK_DICE, "exploit weakness", "exploit weakness")
    assert "Guard falls" in reply.text
    assert (harness.get_marks(), reply.question) == ({"exhaustion": 1, "injury": 2}, None)


def test_strong_target_someone_can_shoot_twice():
    harness = RootHarness(stats={"finesse": 2}, gear=["longbow"]).add_foe()
    harness.roll_move("target someone", (4, 4), "shoot again")
    assert (harness.last_roll.total, harness.get_marks("Guard")) == (10, {"injury": 2})


def test_target_someone_requires_a_weapon_with_far_range():
    assert "lacks far range" in RootHarness(gear=[SWORD]).roll_move("target someone").text


def test_cleave_costs_exhaustion_and_destroys_armour():
    harness = create_skilled_harness("cleave", wear=2, stats={"might": 2}).add_foe(wear=2)
    reply = harness.roll_move("cleave", (3, 3), "mark wear")
    assert (harness.get_marks(), harness.get_wear("blade")) == ({"exhaustion": 1}, 1)
    assert harness.get_marks("Guard") == {"wear": 2}
    assert "destroyed" in reply.text + reply.detail


@pytest.mark.parametrize(
    ("sheet_fields", "reason"),
    [
        ({"skills": ["cleave"], "gear": [SWORD]}, "Rowan's sword lacks Cleave"),
        ({"gear": ["smithy-hammer"]}, "lacks the skill"),
        (
            {
                "skills": ["cleave"],
                "gear": ["smithy-hammer"],
                "tracks": create_tracks(exhaustion=4),
            },
            "no room",
        ),
    ],
)
def test_illegal_cleave_changes_nothing_until_overridden(sheet_fields, reason):
    harness = RootHarness(**sheet_fields)
    reply = harness.roll_move("cleave", STRONG_DICE)
    assert reason in reply.text
    assert (reply.roll, reply.changes) == (None, [])
    assert harness.send_text("do it anyway").roll.move == "cleave"


@pytest.mark.parametrize(("dice", "overflowed_track"), [((4, 4), "exhaustion"), ((3, 3), None)])
def test_disarmed_foe_marks_exhaustion_to_keep_the_weapon(dice, overflowed_track):
    harness = create_skilled_harness("disarm", stats={"finesse": 2}).add_foe(exhaustion=2)
    harness.roll_move("disarm", dice, "he keeps the weapon")
    assert harness.get_marks("Guard") == {"exhaustion": 2}
    assert harness.get_sheet("Guard").get("out") == overflowed_track


def test_quick_shot_deals_injury_and_costs_wear_and_exhaustion():
    harness = create_skilled_harness(
        "quick-shot", "ranged", 4, ["close"], stats={"luck": 2}
    ).add_foe()
    harness.roll_move("quick shot", (3, 3), "move quickly", "stay")
    assert (harness.get_marks("Guard"), harness.get_wear("bow")) == ({"injury": 1}, 1)
    assert harness.get_marks() == {"exhaustion": 1}


def test_vicious_strike_bypasses_armour():
    harness = create_skilled_harness("vicious-strike", stats={"might": 1}).add_foe(injury=3, wear=3)
    harness.roll_move("vicious strike", (4, 3))
    assert (harness.last_roll.total, harness.get_marks("Guard")) == (8, {"injury": 2})
    assert harness.get_marks() == {"exhaustion": 1, "injury": 1}


def test_storm_a_group_combines_options_tags_and_armour():
    harness = RootHarness(stats={"might": 2}, skills=["storm"], gear=["greatsword", "plate"])
    harness.add_foe("Bandits", harm=2, injury=4, exhaustion=3, wear=3, morale=3)
    harness.roll_move(
        "storm a group", (3, 3), "Turn them on each other. I'm using Large.", "yes", "yes"
    )
    assert (harness.get_marks(), harness.get_wear("plate-armour")) == ({"exhaustion": 3}, 2)
    assert harness.get_marks("Bandits") == {"wear": 3, "injury": 1}


def test_move_cost_is_deferred_until_the_roll():
    harness = create_skilled_harness("storm-a-group", real_dice=True)
    assert "one exhaustion" in harness.roll_move("storm a group").text
    assert harness.get_marks() == {}
    harness.send_lines("one and two")
    assert harness.get_marks() == {"exhaustion": 1}


def test_harry_a_group_deals_morale_and_costs_wear():
    harness = create_skilled_harness("harry-a-group", "ranged").add_foe()
    assert "pinned" in harness.roll_move("harry", STRONG_DICE).text
    assert (harness.get_marks("Guard"), harness.get_wear("bow")) == ({"morale": 2}, 1)


def test_move_that_would_destroy_the_weapon_requires_confirmation():
    harness = create_skilled_harness("harry-a-group", "ranged", wear=0)
    harness.roll_move("harry", MISS_DICE, "no")
    assert not harness.get_item("bow")["destroyed"]
    harness.roll_move("harry", MISS_DICE, "yes")
    assert harness.get_item("bow")["destroyed"]


@pytest.mark.parametrize(
    ("dice", "answers", "actor_marks", "foe_marks"),
    [
        (STRONG_DICE, ["morale"], {"exhaustion": 1}, {"morale": 1}),
        (WEAK_DICE, ["disarm them"], {"exhaustion": 1, "injury": 1}, {}),
    ],
)
def test_parry_costs_exhaustion_and_applies_the_pick(dice, answers, actor_marks, foe_marks):
    harness = create_skilled_harness("parry").add_foe()
    harness.roll_move("parry", dice, *answers)
    assert (harness.get_marks(), harness.get_marks("Guard")) == (actor_marks, foe_marks)


def test_trick_shot_second_target_option_requires_the_first():
    harness = create_skilled_harness("trick-shot", "ranged").add_foe().add_foe("Bear")
    assert "too" in harness.roll_move("trick shot", WEAK_DICE, "two and three").text
    harness.send_lines("one and two", "the guard", "the bear")
    assert harness.get_marks("Guard") == harness.get_marks("Bear") == {"injury": 1}
    assert harness.get_wear("bow") == 1


def test_confuse_senses_requires_no_weapon():
    assert (
        "opening"
        in RootHarness(skills=["confuse-senses"]).roll_move("confuse senses", WEAK_DICE).text
    )


def test_improvised_weapon_breaks_on_its_first_wear():
    harness = RootHarness(skills=["improvise"])
    harness.roll_move("improvise", WEAK_DICE, "close", "sharp", "slow")
    assert harness.get_item("improvised-weapon")["tags"] == ["sharp", "slow"]
    harness.send_lines("Rowan marks one wear on his improvised weapon")
    assert harness.get_sheet("Rowan")["gear"] == {}
