"""Bindings turn role spans into arguments, and every built-in one is valid."""

import pytest

from assistant.dialogue.actions import DIALOGUE_ACTIONS
from assistant.dialogue.game_loader import GAME_LOADER
from assistant.nlu.grammar.bindings import BindingError, RoleSpan, rank_bindings
from assistant.nlu.grammar.grammar import Grammar
from assistant.nlu.grammar.lexicon import get_cached_lexicon
from assistant.nlu.intent_model.corpus import read_built_in_examples
from assistant.packs.validation.grammar import validate_grammar_files
from assistant.packs.validation.pack import list_grammar_files

LEXICONS = {
    "referent": {"hob": "hob", "wisp": "wisp"},
    "track": {"injury": "injury", "stress": "stress"},
    "faction": {"cats": "cats", "birds": "birds"},
    "move": {"trick": "trick"},
}
MARK = {"do": "mark", "roles": {"amount": "[{amount:number}]", "thing": "{track}"}}
GAME_IDS = ["root", "root-quickstart", "borchardbriar", "inkwarren", "things-in-the-woods"]


def bind(definitions, *spans):
    """Return the probability, action and arguments of each match of `definitions` to `spans`."""
    bindings = Grammar([{"bindings": {"intent": definitions}}]).bindings["intent"]
    ranked = rank_bindings(
        bindings,
        [RoleSpan(*span.split("=")) for span in spans],
        lambda slot_type: get_cached_lexicon(LEXICONS.get(slot_type, {})),
    )
    return [
        (share, match.definition.do, match.args) for share, matches in ranked for match in matches
    ]


def test_each_role_fills_its_slots():
    assert bind([MARK], "who=Hob", "who=Wisp", "amount=two", "thing=injury") == [
        (1, "mark", {"who": ["hob", "wisp"], "amount": 2, "track": "injury"})
    ]


@pytest.mark.parametrize(
    ("spans", "expected"),
    [
        (["amount=two"], RoleSpan("thing", "")),
        (["thing=gravy"], RoleSpan("thing", "gravy")),
        (["who=Bartholomew", "thing=injury"], RoleSpan("who", "Bartholomew")),
        (["amount=minus two", "thing=injury"], RoleSpan("amount", "minus two")),
        (["amount=one or two", "thing=injury"], RoleSpan("amount", "one or two")),
        (["amount=one", "amount=two", "thing=injury"], RoleSpan("amount", "two")),
    ],
)
def test_missing_or_unexplained_essential_role_is_an_error(spans, expected):
    with pytest.raises(BindingError) as error:
        bind([MARK], *spans)
    assert error.value.span == expected


@pytest.mark.parametrize("spans", [["thing=injury variety"], ["thing=injury", "detail=cats"]])
def test_unexplained_words_lower_the_probability(spans):
    ((share, _, _),) = bind([MARK], *spans)
    assert share < 0.75


def test_ignored_role_costs_nothing():
    assert bind([MARK | {"ignore": ["detail"]}], "thing=injury", "detail=cats")[0][0] == 1


def test_binding_that_explains_more_beats_an_earlier_one():
    with_faction = {"do": "other", "roles": {"thing": "{track}", "detail": "{faction}"}}
    assert [entry[1] for entry in bind([MARK, with_faction], "thing=injury", "detail=cats")] == [
        "other"
    ]


def test_weight_leaves_the_rest_to_the_next_binding():
    ranked = bind([MARK | {"weight": 0.25}, MARK | {"do": "clear"}, MARK], "thing=injury")
    assert [entry[:2] for entry in ranked] == [(0.25, "mark"), (0.75, "clear")]


def test_two_things_make_two_matches_with_their_own_amounts():
    ranked = bind([MARK], "amount=two", "thing=injury", "thing=stress", "who=Hob")
    assert [entry[2] for entry in ranked] == [
        {"who": ["hob"], "amount": 2, "track": "injury"},
        {"who": ["hob"], "track": "stress"},
    ]


def test_clause_template_selects_a_binding_by_a_word_anywhere():
    bindings = [{"do": "spend", "roles": {"clause": "(pays|spends)"}}, {"do": "lose"}]
    assert bind(bindings, "clause=so Hob spends two of them")[0][1] == "spend"
    assert bind(bindings, "clause=so Hob drops two of them")[0][1] == "lose"


def test_gerund_matches_its_verb():
    assert bind([{"do": "fix", "roles": {"thing": "{move}"}}], "thing=tricking")[0][2] == {
        "move": "trick"
    }


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_built_in_bindings_are_valid_and_have_examples(game_id):
    loaded = GAME_LOADER.load_game(game_id)
    paths = list_grammar_files(loaded.game, loaded.lineage)
    binding_paths = [path for path in paths if "bindings" in path.name]
    assert validate_grammar_files(loaded.game, DIALOGUE_ACTIONS, paths, binding_paths) == []
    turns = read_built_in_examples()
    assert loaded.grammar.bindings.keys() <= {
        clause.intent for turn in turns for clause in turn.clauses
    }
