"""The effect of each item tag."""

from tests.support.root import (
    MISS_DICE,
    STRONG_DICE,
    WEAK_DICE,
    RootHarness,
    create_item,
    create_tracks,
    get_reputation,
)


def create_tag_harness(tag, kind="melee", *other_characters, item_fields=None, **sheet_fields):
    """Return a harness in which Rowan carries an item named Thing, of `kind`, with `tag`."""
    gear = [
        create_item("Thing", kind, tags=[tag], **item_fields or {}),
        *sheet_fields.pop("gear", []),
    ]
    return RootHarness(*other_characters, gear=gear, **sheet_fields)


def run_melee(tag, *, dice=WEAK_DICE, answers=("frighten them",), **foe_fields):
    """Roll melee using `tag` against a foe with `foe_fields`, and return the harness."""
    harness = create_tag_harness(tag).add_foe(**foe_fields)
    harness.roll_move(f"melee using {tag}", dice, *answers)
    return harness


def run_stat_swap(tag, stat):
    """Assert that `tag` lets melee roll with `stat`, and return the harness."""
    harness = create_tag_harness(tag, stats={stat: 2})
    harness.roll_move("melee", (1, 1), stat)
    assert harness.last_roll.modifier == 2
    return harness


def test_optional_tag_applies_only_on_request():
    harness = create_tag_harness("sharp").add_foe()
    reply = harness.roll_move("melee", WEAK_DICE, "less harm")
    assert (harness.get_marks("Guard"), harness.get_wear("thing")) == ({"injury": 1}, 0)
    assert "using Sharp" in reply.detail
    harness.send_lines("I'm using Sharp")
    assert (harness.get_marks("Guard"), harness.get_wear("thing")) == ({"injury": 2}, 1)


def test_unaffordable_tag_does_not_block_the_move():
    harness = create_tag_harness("large", tracks=create_tracks(exhaustion=4)).add_foe()
    assert "no room" in harness.roll_move("melee using Large", WEAK_DICE, "less harm").text
    assert harness.get_marks("Guard") == {"injury": 1}


def test_inapplicable_tag_is_reported():
    assert (
        "Large does not apply"
        in create_tag_harness("large").roll_move("persuade using Large", MISS_DICE).text
    )


def test_arrow_proof_ignores_one_hit_per_scene():
    harness = create_tag_harness("arrow-proof", "armour")
    harness.send_lines("Rowan takes two injury", "yes", "Rowan takes one injury")
    assert harness.get_marks() == {"injury": 1}
    harness.send_lines("new scene", "Rowan takes one injury", "yes")
    assert harness.get_marks() == {"injury": 1}


def test_blunted_deals_exhaustion_instead_of_injury():
    assert run_melee("blunted", answers=["serious harm"]).get_marks("Guard") == {"exhaustion": 2}


def test_catfolk_steel_shifts_range_for_wear_even_on_a_miss():
    harness = run_melee("catfolk-steel", dice=MISS_DICE, answers=["far"])
    assert (harness.get_sheet("Rowan").get("range"), harness.get_wear("thing")) == ("far", 1)


def test_durable_shrinks_the_wear_track_before_breaking():
    harness = create_tag_harness("durable", item_fields={"wear": 2})
    harness.send_lines("Rowan marks three wear")
    assert harness.get_item("thing")["wear"] == {"marked": 1, "size": 1}
    assert harness.get_item("thing")["destroyed"] is False
    harness.send_lines("Rowan marks one wear")
    assert harness.get_item("thing")["destroyed"]


def test_eaglecraft_increases_harm_dealt_and_taken():
    harness = run_melee("eaglecraft", answers=["serious harm"])
    assert (harness.get_marks("Guard"), harness.get_marks()) == ({"injury": 3}, {"injury": 2})
    assert harness.get_wear("thing") == 1


def test_fast_reduces_harm_taken_for_wear():
    harness = run_melee("fast", harm=2)
    assert (harness.get_marks(), harness.get_wear("thing")) == ({"injury": 1}, 1)
    miss_harness = run_melee(
        "fast", dice=MISS_DICE, answers=["Rowan takes two injury", "Rowan takes one injury"]
    )
    assert miss_harness.get_marks() == {"injury": 2}


def test_friendly_adds_one_to_meetings_for_exhaustion():
    harness = create_tag_harness("friendly")
    harness.roll_move("meet someone important", (3, 3), "Eyrie", "yes")
    assert (harness.last_roll.modifier, harness.get_marks()) == (1, {"exhaustion": 1})


def test_flexible_ignores_a_grapple_pick_for_exhaustion():
    harness = create_tag_harness("flexible", "armour").add_foe()
    harness.roll_move(
        "grapple", WEAK_DICE, "fast blow", "exploit weakness", "yes", "withdraw", "wear down"
    )
    assert harness.get_marks() == {"exhaustion": 2}


def test_foxfolk_steel_ignores_the_first_wear():
    harness = create_tag_harness("foxfolk-steel")
    harness.send_lines("Rowan marks two wear", "Rowan marks one wear")
    assert harness.get_wear("thing") == 2


def test_hair_trigger_targets_at_close_range_for_wear():
    harness = create_tag_harness("hair-trigger", "ranged").add_foe()
    harness.send_lines("Rowan is at close range")
    harness.roll_move("target someone", WEAK_DICE, "yes")
    assert (harness.get_marks("Guard"), harness.get_wear("thing")) == ({"injury": 1}, 1)


def test_healers_kit_clears_injury_or_exhaustion_for_wear():
    sorrel = {"name": "Sorrel", "tracks": create_tracks(injury=2, exhaustion=2)}
    harness = create_tag_harness("healers-kit", "other", sorrel)
    for track in ("injury", "exhaustion"):
        harness.send_lines("Rowan uses the healer's kit on Sorrel", track)
    assert harness.get_marks("Sorrel") == {"injury": 1, "exhaustion": 1}
    assert harness.get_wear("thing") == 3


def test_heavy_bludgeon_bypasses_armour_for_exhaustion():
    harness = run_melee("heavy-bludgeon", answers=["less harm"], wear=3)
    assert (harness.get_marks("Guard"), harness.get_marks()) == ({"injury": 1}, {"exhaustion": 1})


def test_heavy_draw_weight_adds_injury_for_exhaustion():
    harness = create_tag_harness("heavy-draw-weight", "ranged").add_foe()
    harness.roll_move("target someone using heavy draw weight", WEAK_DICE)
    assert (harness.get_marks("Guard"), harness.get_marks()) == ({"injury": 2}, {"exhaustion": 1})


def test_iron_bolts_doubles_wear_on_armour():
    harness = create_tag_harness("iron-bolts", "ranged").add_foe(wear=3)
    harness.roll_move("target someone", WEAK_DICE, "yes")
    assert harness.get_marks("Guard") == {"wear": 2}


def test_large_adds_injury_for_exhaustion():
    harness = run_melee("large", answers=["less harm"])
    assert (harness.get_marks("Guard"), harness.get_marks()) == ({"injury": 2}, {"exhaustion": 1})


def test_mousefolk_steel_swaps_to_cunning_for_wear():
    assert run_stat_swap("mousefolk-steel", "cunning").get_wear("thing") == 1


def test_mighty_upgrades_a_weak_wreck_for_wear():
    harness = create_tag_harness("mighty")
    harness.roll_move("wreck something", WEAK_DICE, "yes")
    assert (harness.last_roll.outcome, harness.get_wear("thing")) == ("strong", 2)


def test_oiled_string_enables_quick_shot_for_wear():
    harness = create_tag_harness("oiled-string", "ranged").add_foe()
    harness.roll_move("quick shot", STRONG_DICE, "yes", "no wear and no exhaustion")
    assert (harness.get_marks("Guard"), harness.get_wear("thing")) == ({"injury": 1}, 1)


def test_quick_swaps_to_finesse_for_exhaustion():
    assert run_stat_swap("quick", "finesse").get_marks() == {"exhaustion": 1}


def test_rabbitfolk_steel_swaps_to_finesse_for_wear():
    assert run_stat_swap("rabbitfolk-steel", "finesse").get_wear("thing") == 1


def test_reach_avoids_harm_unless_the_foe_also_has_reach():
    harness = run_melee("reach", harm=3)
    assert harness.get_marks() == {}
    assert harness.get_marks("Guard") == {"injury": 1}
    assert harness.get_wear("thing") == 1
    duel_harness = create_tag_harness(
        "reach", "melee", {"name": "Sorrel", "gear": ["quarterstaff"]}
    )
    duel_harness.roll_move("melee against Sorrel using Reach", WEAK_DICE, "Sorrel", "frighten them")
    assert (duel_harness.get_marks(), duel_harness.get_wear("thing")) == ({"injury": 1}, 0)


def test_refreshing_clears_exhaustion_for_each_participant():
    tracks = create_tracks(exhaustion=3)
    other_characters = [{"name": name, "tracks": tracks} for name in ("Sorrel", "Hob", "Teasel")]
    harness = create_tag_harness(
        "refreshing", "other", *other_characters, item_fields={"wear": 5}, tracks=tracks
    )
    harness.send_lines("Rowan shares a meal", "everyone")
    assert harness.get_marks() == {}
    assert harness.get_marks("Teasel") == {}
    assert harness.get_wear("thing") == 4


def test_sharp_adds_injury_for_wear():
    harness = run_melee("sharp")
    assert (harness.get_marks("Guard"), harness.get_wear("thing")) == ({"injury": 2}, 1)


def test_short_limbs_enables_quick_shot_at_far_range_for_wear():
    bow = {"ranges": ["close"], "skills": ["quick-shot"]}
    harness = create_tag_harness("short-limbs", "ranged", item_fields=bow, skills=["quick-shot"])
    harness.send_lines("Rowan is at far range")
    harness.roll_move("quick shot", MISS_DICE, "yes")
    assert (harness.get_sheet("Rowan")["range"], harness.get_wear("thing")) == ("far", 1)


def test_thick_soaks_all_injury_for_one_wear():
    harness = create_tag_harness("thick", "armour")
    harness.send_lines("Rowan takes three injury on his shield")
    assert (harness.get_marks(), harness.get_wear("thing")) == ({}, 1)


def test_thief_kit_pays_a_weak_feat_in_wear():
    harness = create_tag_harness("thief-kit", "other", feats=["pick-lock"])
    harness.roll_move("pick lock", WEAK_DICE, "the kit")
    assert (harness.get_marks(), harness.get_wear("thing")) == ({}, 1)


def test_throwable_targets_at_range_for_exhaustion():
    harness = create_tag_harness("throwable").add_foe()
    harness.roll_move("target someone", WEAK_DICE, "yes")
    assert (harness.get_marks("Guard"), harness.get_marks()) == ({"injury": 1}, {"exhaustion": 1})


def test_tightly_woven_clears_one_wear_once():
    harness = RootHarness(gear=["chainmail"])
    harness.send_lines(
        "Rowan takes two injury on his armour", "Rowan straightens out his chainmail"
    )
    assert harness.get_wear("chainmail") == 1
    assert harness.send_lines("Rowan straightens out his chainmail").changes == []


def test_tricky_disables_a_trick_option_for_wear():
    harness = create_tag_harness("tricky")
    assert harness.roll_move("trick", WEAK_DICE, "yes", "hesitate").question.barred == [2]
    assert harness.get_wear("thing") == 1


def test_unassuming_applies_until_harm_is_dealt():
    harness = create_tag_harness("unassuming", "armour")
    assert "rate the others first" in harness.roll_move("melee", MISS_DICE).detail
    harness.roll_move("melee", WEAK_DICE, "less harm")
    assert "rate the others first" not in harness.roll_move("melee", MISS_DICE).detail


def test_versatile_deals_injury_on_a_range_shift_for_wear():
    harness = create_tag_harness("versatile").add_foe()
    harness.send_lines("Rowan moves to close range", "yes")
    assert (harness.get_marks("Guard"), harness.get_wear("thing")) == ({"injury": 1}, 1)


def test_bulky_costs_exhaustion_on_stealth_feats():
    harness = create_tag_harness("bulky", feats=["hide"])
    for move in ("hide", "sneak", "pick lock"):
        harness.roll_move(move, MISS_DICE)
    assert harness.get_marks() == {"exhaustion": 2}


def test_cumbersome_marks_exhaustion_while_worn():
    harness = create_tag_harness("cumbersome", "armour", item_fields={"stowed": True})
    harness.send_lines("Rowan puts on his armour")
    assert harness.get_marks() == {"exhaustion": 1}
    harness.send_lines("Rowan takes off his armour")
    assert harness.get_marks() == {}


def test_fragile_costs_wear_or_exhaustion_on_each_use():
    harness = create_tag_harness("fragile")
    harness.roll_move("melee", MISS_DICE, "no")
    harness.roll_move("melee", MISS_DICE, "yes")
    assert (harness.get_wear("thing"), harness.get_marks()) == (1, {"exhaustion": 1})


def test_hated_clears_foe_morale_and_penalizes_reputation_moves():
    harness = create_tag_harness(
        "hated", item_fields={"stowed": True, "faction": "eyrie"}
    ).add_foe()
    harness.send_lines("Guard marks two morale", "Rowan reveals his thing", "yes")
    assert harness.get_marks("Guard") == {"morale": 1}
    assert harness.roll_move("ask for a favor", MISS_DICE, "Eyrie").roll.modifier == -2


def test_shoddy_doubles_the_repair_cost():
    harness = create_tag_harness("shoddy", moves=["repair"], value=3)
    harness.send_lines("Rowan marks one wear")
    harness.roll_move("repair", (), "value")
    assert harness.get_sheet("Rowan")["value"] == 1


def test_slow_loses_a_pick_unless_wear_is_marked():
    harness = create_tag_harness("slow")
    assert harness.roll_move("melee", STRONG_DICE, "no").question.most == 2
    assert harness.roll_move("melee", STRONG_DICE, "yes").question.most == 3
    assert harness.get_wear("thing") == 1


def test_ugly_penalizes_meetings_unless_exhaustion_is_marked():
    harness = create_tag_harness("ugly")
    assert harness.roll_move("meet someone important", MISS_DICE, "Eyrie", "no").roll.modifier == -1
    assert harness.roll_move("meet someone important", MISS_DICE, "Eyrie", "yes").roll.modifier == 0
    assert harness.get_marks() == {"exhaustion": 1}


def test_unwieldy_penalizes_weapon_moves_unless_exhaustion_is_marked():
    harness = create_tag_harness("unwieldy")
    assert harness.roll_move("melee", MISS_DICE, "no").roll.modifier == -1
    assert harness.roll_move("melee", MISS_DICE, "yes").roll.modifier == 0
    assert harness.get_marks() == {"exhaustion": 1}


def test_wicked_marks_notoriety_when_it_deals_harm():
    harness = run_melee("wicked", answers=["serious harm", "the Eyrie"])
    assert get_reputation(harness, "Rowan", "eyrie") == (0, 0, 2)
