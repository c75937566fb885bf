"""The intent model can request whatever a built-in template can."""

import pytest

from assistant.nlu.grammar.bindings import RoleSpan, rank_bindings
from assistant.nlu.intent_model.corpus import parse_turn
from tests.support.cli import BUILT_IN_GAMES
from tests.support.harness import DialogueHarness

# Actions with no binding, each with the bound action that does the same and more.
ACTIONS_BY_EQUIVALENT = {
    "advance_time": ["next_phase", "pass_minutes", "pass_time"],
    "ask_foes": ["read_scene"],
    "ask_gm_move": ["read_gm_moves"],
    "ask_open": ["list_open"],
    "ask_option": ["explain_option"],
    "ask_options": ["list_options", "read_districts", "read_list"],
    "ask_price": ["price_gear", "read_price"],
    "ask_rule": ["explain", "explain_that", "read_risks"],
    "ask_status": ["read_status"],
    "ask_turn": ["read_turn", "read_waiting"],
    "ask_value": [
        "read_abilities",
        "read_hold",
        "read_item",
        "read_parts",
        "read_reputation",
        "read_shared",
    ],
    "change_pool": ["mark_pool"],
    "change_shared": ["spend_doubt"],
    "compare_options": ["ask_difference"],
    "correct_slots": ["instead"],
    "defeat_foes": ["defeat", "set_in_scene", "take_out"],
    "drop_gear": ["seize_item"],
    "end_fight": ["end_battle"],
    "foe_attacks": ["npc_strikes"],
    "gain_item": ["add_item", "carry", "stow"],
    "give_item": ["hand_over", "hand_over_supply"],
    "introduce_foe": ["add_foe", "add_npc"],
    "learn_power": ["learn_powers"],
    "lose_item": ["remove_item"],
    "mend_gear": ["mend_or_clear"],
    "offer": ["which_move"],
    "personal_note": ["secret_note"],
    "pool_food": ["pool_all_food"],
    "rest": ["long_rest", "recover", "recover_together", "rest_the_band"],
    "set_foe_stats": ["arm_npc"],
    "start_fight": ["deal_round", "start_battle"],
    "swap_traits": ["change_drive", "change_nature"],
    "what_can_i_say": ["examples"],
}


@pytest.mark.parametrize("game_id", BUILT_IN_GAMES)
def test_every_template_action_has_a_binding_or_a_bound_equivalent(game_id):
    grammar = DialogueHarness(game_id).dialogue.snapshot.loaded_game.grammar
    bound = {binding.definition.do for group in grammar.bindings.values() for binding in group}
    covered = bound.union(*(ACTIONS_BY_EQUIVALENT.get(action_id, ()) for action_id in bound))
    assert {intent.do for intent, _ in grammar.templates} - covered == set()


@pytest.mark.parametrize(
    ("game_id", "line", "expected"),
    [
        (
            "root",
            "set_stats: [charm](thing) [two](amount), [luck](thing) [minus one](amount)",
            [
                ("set_stat", {"stat": "charm", "value": 2}),
                ("set_stat", {"stat": "luck", "value": -1}),
            ],
        ),
        (
            "root",
            "control: the [Eyrie](detail) takes [Wolfden](name)",
            [("set_control", {"faction": "eyrie", "clearings": ["Wolfden"]})],
        ),
        (
            "root",
            "never: the enemies never [soak](thing)",
            [("set_standing_answer_for_all", {"group": "npc", "key": "soak", "answer": "never"})],
        ),
        (
            "borchardbriar",
            "moon: [three](amount) [moons](thing) go by",
            [("pass_moons", {"amount": 3})],
        ),
        (
            "things-in-the-woods",
            "clock_set: set the clock to [nine](amount) [pm](detail)",
            [("set_time", {"hour": 9, "half": "pm"})],
        ),
        (
            "things-in-the-woods",
            "table_fill: [weather](thing) [one to four](amount) is [fog](text)",
            [("fill_table", {"table": "weather", "face": 1, "last": 4, "entry": "fog"})],
        ),
    ],
)
def test_labelled_line_binds_to_its_arguments(game_id, line, expected):
    snapshot = DialogueHarness(game_id).dialogue.snapshot
    (clause,) = parse_turn(line).clauses
    spans = [RoleSpan(segment.role, segment.text) for segment in clause.segments if segment.role]
    _, matches = rank_bindings(
        snapshot.loaded_game.grammar.bindings[clause.intent],
        [*spans, RoleSpan("clause", clause.text)],
        snapshot.get_lexicon,
    )[0]
    assert [(match.definition.do, match.args) for match in matches] == expected
