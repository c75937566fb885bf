"""Questions about the rules, answered from the rules reference."""

import pytest

from tests.support.harness import DialogueHarness


def ask_rule(harness, question, topic=""):
    return harness.execute_action("ask_rule", question=question, topic=topic).text


def ask_difference(harness, *topics, question=""):
    return harness.execute_action("ask_difference", question=question, topics=list(topics)).text


@pytest.mark.parametrize(
    ("game_id", "question", "expected"),
    [
        ("root", "what do I roll to wrestle someone?", "Grapple: Roll with Might."),
        ("root", "I got an 8 on Cleave, now what?", "Cleave: On 7-9, inflict three wear"),
        ("root", "does Hob's armor block exhaustion?", "Armour stops only injury"),
        ("root", "what would a crossbow cost us?", "Crossbow: It costs six Value."),
        ("root", "how is exaustion cleared?", "Fulfil your nature"),
        ("root", "how can I add a new enemy?", '"Add a guard called Quill"'),
        ("root-quickstart", "how does my armor work?", "Mark one decay"),
        ("borchardbriar", "what if my Accord reaches zero?", "until the next full moon"),
        ("inkwarren", "what do duo effects do?", "enhances an ally's action"),
        ("things-in-the-woods", "what do I roll to appraise?", "Sense or Craft"),
    ],
)
def test_question_is_answered_without_changes(game_id, question, expected):
    harness = DialogueHarness(game_id)
    state_before = harness.state
    assert expected in ask_rule(harness, question)
    assert harness.state == state_before


@pytest.mark.parametrize("question", ["how much is a camel?", "how does flanking work?", "", "?!"])
def test_question_outside_the_rules_is_declined(harness, question):
    assert ask_rule(harness, question).startswith("I can't find that in the rules.")


def test_unanswered_question_about_a_named_rule_gets_its_summary(harness):
    text = ask_rule(harness, "can I embroider my initials on a longbow?", "longbow")
    assert text.startswith("I can't find exactly that. Longbow: Five Value")


def test_misheard_topic_is_respelled(harness):
    text = ask_rule(harness, "what does mouse folk steel do?", "mouse folk steel")
    assert text.startswith("Mousefolk Steel: Mark wear")


def test_opposite_word_selects_its_own_passage(harness):
    for pace in ("slow", "fast"):
        text = ask_rule(harness, f"what does going {pace} through the forest cost?")
        assert text.startswith(f"At a {pace} pace in the forest")


def test_more_reads_each_other_passage_once(harness):
    texts = [ask_rule(harness, "how much does a healer charge?")]
    while 'Say "more"' in texts[-1]:
        texts.append(harness.send_text("more").text)
    assert len(texts) > 3
    assert " ".join(texts).count("A healer clears") == 1
    assert "Bed rest clears" in " ".join(texts)
    assert harness.send_text("more").text == "That's all."


def test_follow_up_refers_to_the_rule_discussed_last(harness):
    harness.send_text("What does Orator do?")
    assert ask_rule(harness, "and on a miss?").startswith("Orator: On a miss")
    assert ask_rule(harness, "what do I roll for it?") == "Orator: Roll with Charm."
    assert "is a miss" in ask_rule(harness, "what is a miss?")


def test_question_refers_to_the_waiting_move_and_leaves_it_open(harness):
    harness.queue_rolls(2, 3)
    harness.send_text("Nettle rolls Sneak")
    assert ask_rule(harness, "what are the risks?").startswith("Sneak: Its usual risks")
    harness.send_text("mark exhaustion")
    assert harness.count_marked("Nettle", "exhaustion") == 1


@pytest.mark.parametrize(
    ("topics", "expected"),
    [
        (("tricking", "persuading"), "Trick: For a lie. Roll with Cunning. Persuade: For an"),
        (("forward", "ongoing"), "Forward: A bonus to the next roll that it fits. Ongoing: A"),
        (("longbow", "shortbow"), "Longbow: It works at far range. It costs five Value."),
        (("urgent pace", "relaxed pace"), "the roll is plus two. At a relaxed pace"),
        (("Trick", "karaoke"), "I can't find both"),
        ((), "Name the two"),
    ],
)
def test_difference_gives_what_distinguishes_the_topics(harness, topics, expected):
    assert expected in ask_difference(harness, *topics)


def test_difference_defaults_to_the_rules_discussed_last(harness):
    harness.send_text("What does Sneak do?")
    harness.send_text("What does Hide do?")
    assert ask_difference(harness).startswith("Hide: For keeping still, out of sight. Sneak:")


def test_difference_is_recognized_in_a_rules_question(harness):
    text = harness.send_text("Rules question: Grapple versus Melee").text
    assert text.startswith("Grapple: For wrestling.")
