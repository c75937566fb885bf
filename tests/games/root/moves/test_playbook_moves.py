"""The effect of each playbook move, grouped by playbook."""

import pytest

from assistant.engine.state import SAVED_DICE_KEY
from tests.support.root import (
    MISS_DICE,
    SORREL,
    STRONG_DICE,
    WEAK_DICE,
    RootHarness,
    create_item,
    create_tracks,
    get_reputation,
)

SWORD = create_item("Sword")


def is_stat_raised_to_cap(move, stat):
    """Return True if learning `move` raises `stat` from 2 to 3, and leaves 3 unchanged."""
    harness = RootHarness(stats={stat: 2})
    harness.execute_action("learn_move", "Rowan", move=move)
    capped_harness = RootHarness(stats={stat: 3})
    capped_harness.execute_action("learn_move", "Rowan", move=move)
    return (
        harness.get_sheet("Rowan")["stats"][stat]
        == capped_harness.get_sheet("Rowan")["stats"][stat]
        == 3
    )


def run_stat_swap(move, rolled_move, stat, answer="yes", **sheet_fields):
    """Assert that `move` swaps in `stat` only after `answer`, and return the harness."""
    harness = RootHarness(moves=[move], stats={stat: 2}, **sheet_fields)
    harness.roll_move(rolled_move, (1, 1), "no")
    declined_modifier = harness.last_roll.modifier
    harness.roll_move(rolled_move, (1, 1), answer)
    assert (declined_modifier, harness.last_roll.modifier) == (0, 2)
    return harness


def get_track_size(harness, track):
    """Return the number of boxes on Rowan's `track`."""
    return harness.get_sheet("Rowan")["tracks"][track]["size"]


def test_unlearned_playbook_move_is_rejected():
    assert "does not have Orator" in RootHarness().roll_move("orator").text


def test_stat_swap_without_a_benefit_is_not_offered():
    assert (
        RootHarness(moves=["threatening-visage"], stats={"charm": 1})
        .roll_move("persuade", MISS_DICE)
        .roll.modifier
        == 1
    )


def test_stat_swap_is_not_offered_if_the_move_needs_the_last_box():
    sheet_fields = {"tracks": create_tracks(exhaustion=3), "skills": ["parry"], "gear": ["staff"]}
    harness = RootHarness(moves=["better-lucky-than-good"], stats={"luck": 2}, **sheet_fields)
    assert harness.roll_move("parry", MISS_DICE).roll.modifier == 0


def test_default_answer_applies_a_stat_swap_without_asking():
    harness = RootHarness(moves=["threatening-visage"], stats={"might": 2})
    harness.send_lines("Rowan always uses Threatening Visage")
    assert harness.roll_move("persuade", MISS_DICE).roll.modifier == 2


def test_forgetting_a_move_reverts_its_grants():
    harness = RootHarness()
    sheet_before = harness.get_sheet("Rowan")
    for move in ("hardy", "brute", "pocket-sand", "danger-mask"):
        harness.execute_action("learn_move", "Rowan", move=move)
        assert harness.get_sheet("Rowan") != sheet_before
        harness.send_lines(f"Rowan gives up {move}")
        assert harness.get_sheet("Rowan") == sheet_before


# Adventurer


def test_subduing_strikes_swaps_to_cunning_and_disables_serious_harm():
    harness = run_stat_swap(
        "subduing-strikes", "melee", "cunning", "subduing", gear=[SWORD]
    ).add_foe()
    assert "no serious harm" in harness.roll_move("melee", (3, 3), "subduing").text
    assert harness.send_lines("serious harm").changes == []
    harness.send_lines("the one where I get hurt less")
    assert (harness.get_marks(), harness.get_marks("Guard")) == ({}, {"injury": 1})


def test_talon_on_the_pulse_question_count_depends_on_the_tier():
    harness = RootHarness(moves=["talon-on-the-pulse"], stats={"cunning": 1})
    assert harness.roll_move("talon on the pulse", (3, 3)).question.most == 2
    assert harness.roll_move("talon on the pulse", (5, 4)).question.most == 3


def test_orator_picks_two_on_a_strong_hit_and_backfires_on_a_miss():
    harness = RootHarness(moves=["orator"], stats={"charm": 1})
    assert harness.roll_move("orator", (5, 4)).question.fewest == 2
    assert "twist" in harness.roll_move("orator", MISS_DICE).text


def test_well_read_raises_cunning():
    assert is_stat_raised_to_cap("well-read", "cunning")


def test_fast_friends_costs_exhaustion_and_reveals_a_secret():
    harness = RootHarness(moves=["fast-friends"])
    assert "secret" in harness.roll_move("fast friends", STRONG_DICE).text
    assert harness.get_marks() == {"exhaustion": 1}


# Arbiter


def test_brute_raises_might():
    assert is_stat_raised_to_cap("brute", "might")


def test_carry_a_big_stick_exhausts_foes_and_adds_situational_bonuses():
    harness = RootHarness(SORREL, moves=["carry-a-big-stick"]).add_foe().add_foe("Bear")
    harness.roll_move("carry a big stick", STRONG_DICE, "both carry on", "guard", "bear")
    assert harness.get_marks("Guard") == harness.get_marks("Bear") == {"exhaustion": 2}
    assert "peacefully" in harness.roll_move("persuade", (3, 3)).text
    harness.roll_move("carry a big stick", (1, 1))
    assert (
        harness.roll_move("figure someone out on Rowan", MISS_DICE, speaker="Sorrel").roll.modifier
        == 1
    )


def test_crash_and_smash_costs_injury_wear_or_gear():
    harness = RootHarness(moves=["crash-and-smash"], gear=[SWORD])
    harness.roll_move("crash and smash", WEAK_DICE, "hurt myself and damage gear", "damaged")
    assert (harness.get_marks(), harness.get_wear("sword")) == ({"injury": 1}, 1)
    harness.roll_move("crash and smash", STRONG_DICE, "gear", "left behind")
    assert harness.get_sheet("Rowan")["gear"] == {}


def test_hardy_adds_an_injury_box():
    assert get_track_size(RootHarness(moves=["hardy"]), "injury") == 5


def test_strong_draw_rolls_might_and_spends_exhaustion_on_extra_harm():
    harness = RootHarness(moves=["strong-draw"], stats={"might": 2}, gear=["longbow"]).add_foe(
        wear=3
    )
    harness.roll_move("target someone", (3, 3), "yes", "both")
    assert (harness.last_roll.total, harness.get_wear("longbow")) == (8, 1)
    assert (harness.get_marks(), harness.get_marks("Guard")) == ({"exhaustion": 2}, {"injury": 2})


def test_guardian_grants_forward_to_the_next_weapon_move():
    harness = RootHarness(moves=["guardian"])
    assert "escalate" in harness.roll_move("guardian", WEAK_DICE, "counterstrike").text
    harness.send_lines("escalate")
    assert [
        harness.roll_move(move, MISS_DICE).roll.modifier for move in ("trick", "melee", "melee")
    ] == [0, 1, 0]


# Harrier


def test_cross_country_converts_exhaustion_overflow_to_injury():
    harness = RootHarness(moves=["cross-country"], gear=["leather"])
    harness.send_lines("Rowan marks five exhaustion", "Rowan marks two exhaustion", "yes")
    assert harness.get_marks() == {"exhaustion": 5, "injury": 2}
    assert harness.get_wear("leather-armour") == 0
    assert harness.roll_move("persuade", MISS_DICE).roll


def test_fleet_of_foot_and_hand_raises_finesse():
    assert is_stat_raised_to_cap("fleet-of-foot-and-hand", "finesse")


def test_dont_shoot_the_messenger_swaps_to_luck_and_grants_counterfeit():
    harness = run_stat_swap("dont-shoot-the-messenger", "trick", "luck")
    assert harness.get_sheet("Rowan")["feats"] == {"counterfeit": "dont-shoot-the-messenger"}


def test_parkour_grants_spendable_hold():
    harness = RootHarness(moves=["parkour"])
    harness.roll_move("parkour", WEAK_DICE)
    assert harness.count_hold() == 2
    assert "gets clear" in harness.send_lines("spend a hold. Dash away.").text
    assert harness.count_hold() == 1


def test_smugglers_path_costs_exhaustion_even_on_a_miss():
    harness = RootHarness(moves=["smugglers-path"])
    assert "in use" in harness.roll_move("smuggler's path", MISS_DICE).text
    assert harness.get_marks() == {"exhaustion": 1}


# Ranger


def test_silent_paws_upgrades_a_missed_feat_for_exhaustion():
    harness = RootHarness(moves=["silent-paws"], stats={"finesse": 1}, feats=["hide"])
    assert "Silent Paws" not in harness.roll_move("sneak", MISS_DICE).text
    harness.roll_move("hide", (1, 2), "yes", "exhaustion")
    assert (harness.last_roll.outcome, harness.get_marks()) == ("weak", {"exhaustion": 3})


def test_slip_away_cost_depends_on_the_tier():
    harness = RootHarness(moves=["slip-away"])
    harness.roll_move("slip away", MISS_DICE, "injury")
    assert harness.get_marks() == {"injury": 1}
    assert harness.roll_move("slip away", WEAK_DICE).question.fewest == 2


def test_poisons_and_antidotes_creates_a_single_use_poison():
    harness = RootHarness(moves=["poisons-and-antidotes"])
    harness.roll_move("poisons", (), "sleep")
    assert (harness.get_marks(), harness.get_item("sleep-poison")["uses"]) == ({"depletion": 1}, 1)
    harness.send_lines("Rowan uses the sleep poison")
    assert harness.get_sheet("Rowan")["gear"] == {}


def test_threatening_visage_swaps_to_might():
    run_stat_swap("threatening-visage", "persuade", "might")


def test_dirty_fighter_grants_two_weapon_skills():
    harness = RootHarness()
    harness.execute_action("learn_move", "Rowan", move="dirty-fighter")
    harness.send_lines("disarm and trick shot")
    assert harness.get_sheet("Rowan")["skills"] == dict.fromkeys(
        ("disarm", "trick-shot"), "dirty-fighter"
    )


# Ronin


def test_always_armed_adds_harm_with_an_improvised_weapon():
    harness = RootHarness(moves=["always-armed"]).add_foe()
    harness.roll_move("improvise", STRONG_DICE, "close", "fast")
    harness.roll_move("melee", WEAK_DICE, "less harm")
    assert harness.get_marks("Guard") == {"injury": 2}


def test_knowing_a_lords_will_swaps_to_might():
    run_stat_swap("knowing-a-lords-will", "figure someone out", "might")
    run_stat_swap("knowing-a-lords-will", "trick", "might")


def test_well_mannered_hold_is_spent_on_each_option():
    harness = RootHarness(moves=["well-mannered"]).add_foe()
    harness.roll_move("well mannered", MISS_DICE)
    assert harness.get_marks() == {"exhaustion": 1}
    harness.roll_move("well mannered", STRONG_DICE)
    harness.send_lines("spend a hold. Win someone over.", "spend a hold. Cover a slip.")
    assert harness.get_marks() == {}
    assert "charmed" in harness.roll_move("persuade", (3, 3)).text
    harness.send_lines("no", "spend a hold. Expose his slip.")
    assert harness.get_marks("Guard") == {"morale": 1}
    assert harness.get_sheet("Rowan")["bonuses"] == []
    harness.roll_move("well mannered", WEAK_DICE, "spend a hold. Prestige.", "the Eyrie")
    assert get_reputation(harness, "Rowan", "eyrie") == (0, 1, 0)


def test_fealty_oath_grants_rerolls_and_changes_reputation():
    harness = RootHarness(moves=["fealty"])
    assert "oath" not in harness.roll_move("persuade", MISS_DICE).text
    harness.send_lines("Rowan swears an oath")
    assert "first" in harness.send_lines("Rowan swears an oath").text
    harness.roll_move("persuade", (*MISS_DICE, *STRONG_DICE), "yes")
    assert (harness.last_roll.total, harness.get_marks()) == (10, {"exhaustion": 1})
    harness.send_lines("Rowan keeps his oath", "Eyrie")
    assert get_reputation(harness, "Rowan", "eyrie") == (0, 4, 0)
    harness.send_lines("Rowan swears an oath", "Rowan breaks his oath", "Marquisate")
    assert get_reputation(harness, "Rowan", "marquisate") == (-1, 0, 1)
    assert harness.get_marks() == {"exhaustion": 4}


def test_rules_of_war_prompts_the_gm_only_on_a_weak_hit():
    harness = RootHarness(moves=["the-rules-of-war"])
    assert harness.roll_move("rules of war", STRONG_DICE, "no dirty tricks").question is None
    assert harness.roll_move("rules of war", WEAK_DICE, "mercy").question.who == "GM"


@pytest.mark.parametrize("ending_text", ["Rowan breaks the rules of war", "new scene"])
def test_rules_of_war_are_stored_until_broken_or_the_scene_ends(ending_text):
    harness = RootHarness(moves=["the-rules-of-war"])
    harness.roll_move("rules of war", WEAK_DICE, "no dirty tricks", "no retreat")
    terms = harness.send_text("what binds Rowan?").text
    assert terms == "Their rule: no dirty tricks; Rowan's rule: no retreat."
    harness.send_text(ending_text)
    assert harness.get_sheet("Rowan")["circumstances"] == []


def test_always_watching_raises_cunning():
    assert is_stat_raised_to_cap("always-watching", "cunning")


# Scoundrel


def test_explosive_personality_swaps_to_luck():
    run_stat_swap("explosive-personality", "wreck something", "luck")


def test_create_to_destroy_creates_a_device_with_the_picked_flaws():
    harness = RootHarness(moves=["create-to-destroy"])
    harness.roll_move("create to destroy", WEAK_DICE, "too big and too touchy")
    assert harness.get_item("dangerous-device")["notes"] == ["too big", "too touchy"]


def test_its_a_distraction_swaps_blindside_to_luck():
    assert run_stat_swap("its-a-distraction", "blindside", "luck").last_roll.move == "blindside"


def test_daredevil_grants_luck_armour_for_the_scene():
    harness = RootHarness(moves=["daredevil"], gear=[SWORD]).add_foe(harm=3)
    harness.send_lines("Rowan charges in without thinking")
    harness.roll_move("melee", WEAK_DICE, "frighten them", "yes")
    assert harness.get_marks() == {"injury": 1}
    harness.send_lines("Rowan charges in without thinking")
    assert harness.get_wear("luck-armour") == 0
    harness.send_lines("new scene")
    assert list(harness.get_sheet("Rowan")["gear"]) == ["sword"]


def test_danger_mask_modifies_rolls_reputation_and_exhaustion():
    harness = RootHarness(moves=["danger-mask", "create-to-destroy"])
    assert harness.roll_move("trust fate", MISS_DICE).roll.modifier == 0
    harness.send_lines("Rowan puts on his mask")
    rolls = [
        harness.roll_move(move, MISS_DICE).roll
        for move in ("trust fate", "create to destroy", "trick")
    ]
    assert [roll.modifier for roll in rolls] == [1, 1, 0]
    harness.send_lines(
        "Rowan marks three prestige with the Eyrie", "Rowan marks one notoriety with the Eyrie"
    )
    assert get_reputation(harness, "Rowan", "eyrie") == (0, 1, 2)
    harness.send_lines("Rowan's mask is taken")
    assert harness.get_marks() == {"exhaustion": 1}
    harness.send_lines("Rowan clears one exhaustion", "Rowan makes a new mask", "yes")
    harness.send_lines("Rowan marks three wear on his mask")
    assert harness.get_marks() == {"exhaustion": 4}


def test_danger_mask_bonus_applies_to_a_scoundrel_stat_swap():
    harness = RootHarness(moves=["danger-mask", "explosive-personality"], stats={"luck": 1})
    harness.send_lines("Rowan puts on his mask")
    assert harness.roll_move("wreck something", MISS_DICE, "yes").roll.modifier == 2


def test_better_lucky_than_good_swaps_to_luck_for_exhaustion():
    assert run_stat_swap("better-lucky-than-good", "grapple", "luck").get_marks() == {
        "exhaustion": 1
    }


# Thief


def test_breaking_and_entering_skips_the_roll_for_exhaustion():
    harness = RootHarness(moves=["breaking-and-entering"], feats=["pick-lock"])
    reply = harness.roll_move("pick lock", MISS_DICE, "yes")
    assert "cleanly" in reply.text
    assert (reply.roll, harness.get_marks()) == (None, {"exhaustion": 1})
    assert not harness.state[SAVED_DICE_KEY]["rowan"]


def test_breaking_and_entering_is_not_offered_after_a_strong_hit():
    harness = RootHarness(moves=["breaking-and-entering"], feats=["pick-lock"])
    assert harness.roll_move("pick lock", STRONG_DICE).question is None


def test_disappear_into_the_dark_hold_grants_plus_three():
    harness = RootHarness(moves=["disappear-into-the-dark"])
    harness.roll_move("disappear into the dark")
    assert (harness.count_hold(), harness.get_marks()) == (1, {"exhaustion": 1})
    harness.send_lines("I spend my hold")
    assert harness.roll_move("melee", MISS_DICE).roll.modifier == 3


@pytest.mark.parametrize(("dice", "expected_harm"), [(WEAK_DICE, 2), (STRONG_DICE, 3)])
def test_rope_a_dope_deals_exhaustion_by_tier(dice, expected_harm):
    harness = RootHarness(moves=["rope-a-dope"]).add_foe()
    harness.roll_move("rope a dope", dice, "yes")
    assert harness.get_marks() == {"exhaustion": 1}
    assert harness.get_marks("Guard") == {"exhaustion": expected_harm}


def test_small_hands_swaps_to_finesse_and_changes_the_miss():
    assert "overpowered" in run_stat_swap("small-hands", "grapple", "finesse").last_move_text


def test_master_thief_raises_finesse():
    assert is_stat_raised_to_cap("master-thief", "finesse")


def test_nose_for_gold_adds_a_question_even_on_a_miss():
    harness = RootHarness(moves=["nose-for-gold"])
    assert "worth most" in harness.roll_move("read the room", MISS_DICE).text
    assert "valuable" in harness.roll_move("figure someone out", MISS_DICE).text
    assert "Pick one" in harness.roll_move("read the room", WEAK_DICE, "one and two").text
    assert "biggest threat, most valuable" in harness.send_lines("two").text


# Tinker


def test_toolbox_is_created_and_tracks_project_conditions():
    harness = RootHarness()
    harness.execute_action("learn_move", "Rowan", move="toolbox")
    harness.send_lines("manuals and cookware", "heavy")
    assert harness.get_item("toolbox")["notes"] == ["manuals", "cookware", "heavy"]
    assert harness.get_item("toolbox")["load"] == 2
    harness.roll_move("toolbox", (), "a folding bridge", "two")
    harness.send_lines("Rowan meets a condition")
    assert harness.get_sheet("Rowan")["projects"] == {"a folding bridge": {"marked": 1, "size": 2}}
    assert "finishes" in harness.send_lines("Rowan meets the last condition").text


def test_repair_clears_wear_and_rebuilds_a_destroyed_item():
    harness = RootHarness(moves=["repair"], gear=[SWORD], value=1)
    harness.send_lines("Rowan marks three wear on his sword")
    harness.roll_move("repair", (), "value")
    harness.roll_move("repair", (), "depletion", "two")
    assert (harness.get_wear("sword"), harness.get_sheet("Rowan")["value"]) == (0, 0)
    assert harness.get_marks() == {"depletion": 2}
    harness.send_lines("Rowan's sword is destroyed")
    harness.roll_move("repair", (), "Rowan meets the condition")
    assert (harness.get_wear("sword"), harness.get_item("sword")["destroyed"]) == (0, False)


def test_big_pockets_adds_two_depletion_boxes():
    assert get_track_size(RootHarness(moves=["big-pockets"]), "depletion") == 6


def test_jury_rig_creates_a_device_with_limited_uses():
    harness = RootHarness(moves=["jury-rig"])
    harness.roll_move("jury rig", STRONG_DICE, "works twice")
    assert "one use left" in harness.send_lines("Rowan uses the gadget").text


def test_nimble_mind_swaps_a_learned_feat_to_cunning_for_depletion():
    harness = run_stat_swap("nimble-mind", "pick lock", "cunning", feats=["pick-lock"])
    assert harness.get_marks() == {"depletion": 1}
    assert harness.roll_move("disable device", MISS_DICE).roll.move == "trust-fate"


def test_dismantle_clears_two_depletion():
    harness = RootHarness(moves=["dismantle"], tracks=create_tracks(depletion=3))
    harness.roll_move("dismantle")
    assert harness.get_marks() == {"depletion": 1}


# Vagrant


def test_instigator_disables_a_trick_option():
    reply = RootHarness(moves=["instigator"]).roll_move("trick", WEAK_DICE, "yes", "stumble")
    assert reply.question.barred == [3]


def test_pleasant_facade_grants_spendable_hold():
    harness = RootHarness(moves=["pleasant-facade"])
    harness.roll_move("pleasant facade", WEAK_DICE)
    assert "elsewhere" in harness.send_lines("spend a hold").text
    assert harness.count_hold() == 1


def test_desperate_smile_swaps_to_charm():
    run_stat_swap("desperate-smile", "trust fate", "charm")


def test_charm_offensive_deals_injury_or_grants_forward():
    harness = RootHarness(moves=["charm-offensive"]).add_foe()
    assert (
        "stopped listening" in harness.roll_move("charm offensive", WEAK_DICE, "quick injury").text
    )
    assert harness.get_marks("Guard") == {"injury": 1}
    harness.send_text("the guard is listening again")
    harness.roll_move("charm offensive", STRONG_DICE, "weapon move")
    assert harness.roll_move("melee", MISS_DICE).roll.modifier == 1


def test_charm_offensive_is_rejected_on_a_foe_who_stopped_listening():
    harness = RootHarness(moves=["charm-offensive"]).add_foe("Quill")
    harness.roll_move("charm offensive", WEAK_DICE, "weapon move")
    harness.add_foe("Tam")
    assert (
        harness.roll_move("charm offensive on Quill", STRONG_DICE).text
        == "Quill: no longer listening."
    )
    assert harness.roll_move("persuade", STRONG_DICE, "no").text == "Not rolled."
    assert harness.roll_move("charm offensive on Tam", STRONG_DICE).roll.outcome == "strong"


def test_lets_play_costs_depletion():
    harness = RootHarness(moves=["lets-play"])
    harness.roll_move("let's play", WEAK_DICE)
    assert "let slip" in harness.roll_move("let's play", MISS_DICE, "get them talking").text
    assert harness.get_marks() == {"depletion": 4}


def test_pocket_sand_rolls_confuse_senses_with_cunning():
    harness = RootHarness(moves=["pocket-sand"], stats={"cunning": 2})
    assert harness.roll_move("confuse senses", MISS_DICE).roll.modifier == 2
