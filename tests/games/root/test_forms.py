"""Character and GM forms, and the builders."""

from tests.support.games import submit_form
from tests.support.script import run_script
from tests.support.sheets import copy_sheets

RANGER_VALUES = {
    "name": "Rowan Ash",
    "playbook": "ranger",
    "stat": ["charm"],
    "moves": ["forager", "slip-away", "dirty-fighter"],
    "moves.skills#1": ["trick-shot", "improvise-a-weapon"],
    "skills": ["cleave"],
    "nature": ["loner"],
    "drives": ["discovery", "freedom"],
}


def get_last_field(harness, form_id, **values):
    return harness.dialogue.get_form_steps(form_id, values).steps[-1].fields[0]


def test_every_gm_form_changes_state_or_asks(harness):
    harness.send_text("make the Woodland. Quill is a guard")
    forms = [form for form in harness.dialogue.get_state().forms if form.gm_only][:12]
    assert (forms[0].id, forms[-1].id) == ("add_npc", "pass_time")
    text_values = {"name": "Marl", "place": "Marl", "drive": "to win", "count": 6}
    for form in forms:
        values = {
            field.name: field.options[-1].id if field.options else text_values.get(field.name, 2)
            for field in form.fields
        }
        reply = submit_form(harness, form.id, **values)
        assert reply.changes or reply.question, (form.title, reply.text)
        harness.send_text("drop everything")


def test_builder_saves_every_move_with_the_answer_to_its_question(empty_harness):
    reply = submit_form(empty_harness, "create", **RANGER_VALUES, item=["dagger"])
    rowan = empty_harness.get_sheet("Rowan Ash")
    assert reply.question is None
    assert rowan["stats"]["charm"] == 0
    assert rowan["moves"] == RANGER_VALUES["moves"]
    assert set(rowan["skills"]) == {"trick-shot", "improvise-a-weapon", "cleave"}
    assert rowan["nature"] == "loner"
    assert list(rowan["gear"]) == ["dagger"]
    assert rowan["unfinished"] == ["connections", "background"]
    empty_harness.send_text("undo")
    assert empty_harness.dialogue.get_state().characters == []


def test_gear_step_has_prices_and_refuses_an_overspend(empty_harness):
    values = RANGER_VALUES | {"item": ["greatsword", "greatsword"]}
    preview = empty_harness.dialogue.get_form_steps("create", values)
    (field,) = preview.steps[-1].fields
    assert (field.budget.amount, field.options[0].price) == (9, 5)
    assert (preview.refusal.field, preview.refusal.text) == ("item", "That costs 12 Value, of 9.")


def test_builder_finishes_a_vagabond_who_was_begun_by_speech(empty_harness):
    assert empty_harness.send_text("make Rowan Ash the Ranger").question
    values = {key: value for key, value in RANGER_VALUES.items() if key not in ("name", "playbook")}
    submit_form(empty_harness, "finish", who="rowan ash", **values, item=["dagger"], home="Oakby")
    rowan = empty_harness.get_sheet("Rowan Ash")
    assert (rowan["moves"], rowan["background"]) == (values["moves"], {"home": "Oakby"})
    assert len(empty_harness.dialogue.get_state().questions) <= 1


def test_unavailable_options_are_disabled_with_their_reason(harness):
    playbooks = get_last_field(harness, "create", name="Fern").options
    reasons = {option.id: option.disabled_reason for option in playbooks}
    assert reasons["ranger"] == ""
    assert reasons["thief"].startswith("Nettle is already the Thief")
    harness.send_text("Nettle gets an advance")
    characters = get_last_field(harness, "advance").options
    assert [option.id for option in characters if not option.disabled_reason] == ["nettle"]
    stats = get_last_field(harness, "advance", who="nettle", kind="stat").options
    reasons = {option.id: option.disabled_reason for option in stats}
    assert reasons["finesse"] == "An advance cannot take Finesse past plus two."
    moves = get_last_field(harness, "advance", who="nettle", kind="moves").options
    assert moves[0].group == "Thief"


def test_each_character_form_changes_the_sheet(harness):
    run_script(
        harness, "Nettle gains nine Value", "Nettle gets an advance", "Nettle marks one exhaustion"
    )
    marks = {"action": "mark_reputation", "kind": "prestige", "factions": "denizens"}
    values_by_form = {
        "reputation": {"who": ["nettle"], "amount": 2, **marks},
        "value": {"who": ["nettle"], "action": "gain_value", "amount": 2},
        "get_gear": {"action": "buy_gear", "wares": "dagger"},
        "design_gear": {"action": "buy_gear", "name": "Pike", "qualities": ["ranges:intimate"]},
        "part_with_gear": {"action": "sell_gear", "item": "dagger"},
        "gear_wear": {"action": "wear_item", "item": "dagger", "amount": 2},
        "fulfil_nature": {},
        "fulfil_drive": {"drives": "greed"},
        "advance": {"kind": "stat", "stat": ["charm"]},
        "connect": {"kind": "protector", "other": "sedge"},
    }
    for form_id, values in values_by_form.items():
        sheets_before = copy_sheets(harness)
        submit_form(harness, form_id, **{"who": "nettle"} | values)
        assert copy_sheets(harness)["nettle"] != sheets_before["nettle"], form_id
        harness.send_text("undo")


def test_spoken_moves_are_all_saved_while_one_has_an_open_question(empty_harness):
    reply = empty_harness.send_text("make Rowan the Ranger, Dirty Fighter, Forager, Slip Away")
    assert reply.question.text == "Which two weapon skills?"
    assert empty_harness.get_sheet("Rowan")["moves"] == RANGER_VALUES["moves"]
