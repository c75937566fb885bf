"""Natural phrasings that the manual does not list."""

import pytest

from tests.support.root import STRONG_DICE, RootHarness, create_tracks, get_reputation


@pytest.mark.parametrize(
    ("query", "expected_text"),
    [
        ("Is Quill telling the truth?", "telling the truth"),
        ("what does she intend to do", "mean to do"),
        ("How could I get her to open the gate?", "get them to do it"),
    ],
)
def test_paraphrased_move_question_spends_hold(query, expected_text):
    harness = RootHarness().add_foe("Quill")
    harness.roll_move("figure someone out on Quill", STRONG_DICE)
    assert expected_text in harness.send_lines(query).text
    assert harness.count_hold() == 2


def test_overheard_question_spends_no_hold():
    harness = RootHarness().add_foe("Quill")
    harness.roll_move("figure someone out on Quill", STRONG_DICE)
    harness.send_text("Is Quill telling the truth?", is_addressed=False)
    assert harness.count_hold() == 3


@pytest.mark.parametrize("items_text", ["two daggers", "a pair of knives"])
def test_buying_two_items_doubles_the_cost_and_tracks_wear_separately(items_text):
    harness = RootHarness(value=11)
    harness.send_lines(f"Rowan buys {items_text}", "Rowan marks one wear on his dagger")
    assert harness.get_sheet("Rowan")["value"] == 1
    assert (harness.get_wear("dagger"), harness.get_wear("dagger-2")) == (1, 0)
    harness.send_lines("Rowan marks one wear on his dagger", "the undamaged one")
    assert harness.get_wear("dagger-2") == 1


def test_item_quantity_above_the_limit_is_rejected():
    harness = RootHarness()
    assert "twelve" in harness.send_lines("Rowan finds 500 daggers").text
    assert harness.get_sheet("Rowan")["gear"] == {}


@pytest.mark.parametrize("subject_text", ["Rowan and Hob take", "everyone marks"])
def test_group_wear_applies_to_the_armour_of_each_character(subject_text):
    hob = {"name": "Hob", "gear": ["greatsword", "chainmail"]}
    harness = RootHarness(
        hob, {"name": "Wisp", "gear": ["longbow"]}, gear=["dagger", "leather armour"]
    )
    assert harness.send_text(f"{subject_text} one wear on their armour").question is None
    assert (harness.get_wear("leather-armour"), harness.get_wear("chainmail", "Hob")) == (1, 1)
    assert harness.get_wear("longbow", "Wisp") == 0


def test_wear_on_missing_armour_is_not_applied_to_a_weapon():
    harness = RootHarness(gear=["dagger"])
    assert harness.send_text("Rowan takes one wear on his armour").text == "Rowan has no armour."
    assert harness.get_wear("dagger") == 0


@pytest.mark.parametrize(
    ("nickname", "faction"),
    [
        ("birds", "eyrie"),
        ("rebels", "alliance"),
        ("resistance", "alliance"),
        ("cats", "marquisate"),
    ],
)
def test_faction_is_resolved_by_its_alias(nickname, faction):
    harness = RootHarness()
    harness.send_text(f"Rowan marks two prestige with the {nickname}")
    assert get_reputation(harness, "Rowan", faction) == (0, 2, 0)


@pytest.mark.parametrize(
    ("lines", "expected_value"),
    [
        (["Rowan buys some food"], 7),
        (["Rowan buys a wagon", "six"], 2),
        (["Rowan buys a boat for seven"], 1),
        (["Rowan pays two for the ferry"], 6),
    ],
)
def test_price_guide_purchases_deduct_value(lines, expected_value):
    harness = RootHarness(value=8)
    harness.send_lines(*lines, speaker="GM")
    assert harness.get_sheet("Rowan")["value"] == expected_value


def test_first_person_plural_rest_applies_to_the_band():
    harness = RootHarness(
        {"name": "Hob", "tracks": create_tracks(exhaustion=3)}, tracks=create_tracks(exhaustion=2)
    )
    harness.send_lines("we rest for the night", "the inn", speaker="GM")
    assert (harness.get_marks(), harness.get_marks("Hob")) == ({}, {"exhaustion": 1})


@pytest.mark.parametrize(
    ("status_text", "track"),
    [("is dead", "injury"), ("is knocked out", "exhaustion"), ("surrenders", "morale")],
)
def test_defeating_an_npc_does_not_reveal_its_track_size(status_text, track):
    harness = RootHarness().add_foe("Quill")
    assert "five" not in harness.send_text(f"Quill {status_text}").text
    assert harness.get_sheet("Quill")["out"] == track


@pytest.mark.parametrize("rearm_text", ["Quill picks up her sword", "new scene"])
def test_disarmed_foe_deals_unarmed_harm_until_rearmed(rearm_text):
    harness = RootHarness(skills=["disarm"], gear=["foxfolk longsword"]).add_foe("Quill", harm=2)
    harness.roll_move("disarm", STRONG_DICE, "lose the weapon")
    harness.send_text("Quill attacks Rowan")
    assert harness.get_marks() == {"exhaustion": 1}
    harness.send_lines(rearm_text, "Quill attacks Rowan", speaker="GM")
    assert harness.get_marks() == {"exhaustion": 1, "injury": 2}


def test_poison_kind_is_taken_from_the_same_utterance():
    harness = RootHarness(moves=["poisons-and-antidotes"])
    assert harness.send_lines("Rowan brews a sleeping poison").question is None
    assert (harness.get_item("sleep-poison")["uses"], harness.get_marks()) == (1, {"depletion": 1})


def test_waking_up_leaves_the_track_full_until_it_is_cleared():
    harness = RootHarness(tracks=create_tracks(injury=2))
    harness.send_lines("Rowan marks five exhaustion", "yes", "Rowan wakes up", speaker="GM")
    assert harness.roll_move("might", STRONG_DICE).roll.total == 10
    assert harness.get_marks() == {"exhaustion": 4, "injury": 2}
    harness.send_lines("Rowan clears all his harm")
    assert harness.get_marks() == {}


@pytest.mark.parametrize(
    ("text", "expected_marks"),
    [
        ("Rowan takes harm", 1),
        ("Rowan takes a hit", 1),
        ("Rowan takes two harm", 2),
        ("three damage to Rowan", 3),
    ],
)
def test_harm_without_a_track_prompts_for_the_track(text, expected_marks):
    harness = RootHarness({"name": "Hob"})
    assert harness.send_text(text).question.options == ["Exhaustion", "Injury", "Depletion"]
    assert harness.get_marks() == {}
    harness.send_text("injury")
    assert harness.get_marks() == {"injury": expected_marks}
    harness.send_lines("Rowan clears one harm", "injury")
    assert harness.count_marked("Rowan", "injury") == expected_marks - 1


def test_actor_is_implicit_only_if_there_is_one_character():
    harness = RootHarness()
    assert harness.send_text("mark one injury").text == "Rowan, injury one of four."
    harness.add_foe().advance_clock(3600)
    assert harness.send_text("mark one injury").question.text == "Who's that?"


def test_empty_tracks_are_reported_in_one_sentence():
    reply = RootHarness({"name": "Hob"}).send_text("everyone clears one exhaustion")
    assert reply.text == "Rowan and Hob have no exhaustion to clear."


def test_stat_is_limited_to_the_character_file_maximum():
    harness = RootHarness(stats={"might": 999})
    assert "up to 999" in harness.execute_action("adjust_stat", "Rowan", stat="might").text
    assert harness.get_sheet("Rowan")["stats"]["might"] == 999


def test_tinker_repairs_an_item_of_another_character():
    harness = RootHarness({"name": "Hob", "gear": ["Dagger"]}, moves=["Repair"])
    harness.send_lines("Hob's dagger is destroyed", "Rowan repairs Hob's dagger", speaker="GM")
    assert "Rowan finishes: rebuild the dagger" in harness.send_text("Rowan meets a condition").text
    assert not harness.get_item("dagger", "Hob")["destroyed"]


@pytest.mark.parametrize("text", ["forges the abbot's signature", "gets the mayor's signature"])
def test_tag_word_in_narration_is_not_a_purchase(text):
    harness = RootHarness(value=5)
    harness.send_text(f"Rowan {text}")
    sheet = harness.get_sheet("Rowan")
    # It may be a story item, which has no tag and no price.
    assert not any(item["tags"] or item["value"] for item in sheet["gear"].values())
    assert sheet["value"] == 5


def test_status_query_and_creation_request_are_understood():
    harness = RootHarness()
    assert harness.send_text("how is Rowan doing").text == "Rowan: nothing marked."
    assert harness.send_text("make me a character").question.text == "What's their name?"
