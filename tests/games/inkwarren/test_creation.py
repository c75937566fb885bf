"""Character creation by dialogue and form."""

from tests.support.games import get_pool_value, submit_form
from tests.support.script import run_script


def test_guided_creation_builds_a_playable_character(harness):
    script = """
        Make a character called Pip with Brawn 1, Nimbleness 2, Insight 0 => Pip's Cunningly?
        One => Quickly?
        Two => Sneakily?
        Zero => Endurance?
        Eighteen => Armor?
        Two => Breath?
        Three => Pip is ready
        Pip's tradition is Warrior-Poet => Warrior-Poet
        Pip has the Virtue Heart at plus three => plus three
        Pip has the Style Boldly at plus one => plus one
        Pip rolls Heart boldly [5 5] => fourteen
        Pip has a Tie with Old Bram => Old Bram
        Pip burns her Tie with Old Bram => loses the Tie
    """
    run_script(harness, script)


def test_forms_build_a_sheet_that_round_trips_through_export(harness):
    stats = {
        "brawn": -1,
        "nimbleness": 2,
        "insight": 3,
        "cunningly": 0,
        "quickly": 1,
        "sneakily": 2,
    }
    submit_form(harness, "create", name="Pip", endurance=18, armor=2, breath=3, **stats)
    submit_form(harness, "describe", who="pip", detail="tradition", name="Goetia")
    submit_form(harness, "learn_exploit", who="pip", kind="attack", name="Hook and Line", bloom=3)
    submit_form(harness, "take_damage", who="pip", amount=4, kind="mental")
    sheet = harness.get_sheet("Pip")
    assert (sheet["stats"], get_pool_value(harness, "Pip", "endurance")) == (stats, 14)
    assert sheet["exploits"]["Hook and Line"]["bloom"] == 3
    assert harness.dialogue.snapshot.loaded_game.game.build_sheet_data(sheet) == sheet
    spell_fields = {"intent": "open the gate", "strength": "great", "sacrifice": "an hour"}
    reply = submit_form(
        harness, "improvise_magick", who="pip", major="chaos", minor="chaos", **spell_fields
    )
    assert "Open the gate (great, chaos and chaos), sacrificing an hour" in reply.detail


def test_guided_creation_accepts_a_negative_stat_and_rejects_a_negative_pool(harness):
    harness.send_text("make a character called Pip")
    for answer in ("minus one", "-2", "negative one", "0", "1", "2"):
        harness.send_text(answer)
    assert "from zero" in harness.send_text("minus one").text
    for answer in ("20", "2", "3"):
        harness.send_text(answer)
    assert list(harness.get_sheet("Pip")["stats"].values()) == [-1, -2, -1, 0, 1, 2]
