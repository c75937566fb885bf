"""Character and GM forms."""

from tests.support.games import get_pool_value, submit_form


def test_forms_build_a_sheet_that_round_trips_through_export(harness):
    stats = {"fight": 3, "move": 4, "sense": 5, "craft": 6, "control": 7}
    submit_form(harness, "create", name="Wren", composure=9, **stats)
    submit_form(harness, "add_trait", who="wren", name="Lucky")
    submit_form(harness, "set_semblance", who="wren", name="Owl", rating=2)
    submit_form(harness, "set_bond", who="wren", bond="Old Tom", value=3)
    submit_form(harness, "add_item", who="wren", kind="tool", name="axe")
    submit_form(harness, "set_pool", who="wren", pool="composure", value=4)
    sheet = harness.get_sheet("Wren")
    assert (sheet["stats"], get_pool_value(harness, "Wren", "composure")) == (stats, 4)
    assert (sheet["traits"], sheet["bonds"]) == ({"Lucky": "ready"}, {"Old Tom": 3})
    assert (sheet["semblance"]["rating"], sheet["items"]["axe"]["kind"]) == (2, "tool")
    assert harness.dialogue.snapshot.loaded_game.game.build_sheet_data(sheet) == sheet


def test_gm_forms_work_while_a_question_is_pending(harness):
    harness.send_text("Ines rolls Search", dice=[9])
    assert (
        "length two, wear one"
        in submit_form(harness, "set_route", place="Fern", length=2, wear=1).text
    )
    assert (
        "House rule"
        in submit_form(harness, "fill_table", table="weather", face=2, entry="hail").text
    )
    assert (
        "rating three"
        in submit_form(harness, "set_semblance", who="ines", name="Fern", rating=3).text
    )
