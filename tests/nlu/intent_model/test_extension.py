"""A homebrew pack's examples extend the intent model."""

import pytest

from assistant.nlu.intent_model import extension, load_intent_model

EXAMPLES = """\
pray: [PC](who) prays to the [Tide Mother](thing)
pray: [I](who) say a prayer to the [Lantern Saint](thing)
pray: [she](who) kneels and calls on the [Drowned King](thing)
pray: [I](who)'d like to pray
pray: [PC](who) makes an offering to the [Storm](thing)
pray: time for [me](who) to beg the [Old Ones](thing) for a blessing
pray: [we](who) pray to the [Moon](thing) for guidance
pray: [PC](who) lights a candle and prays
tend_lamp: [I](who) trim the wick of the lamp
tend_lamp: [PC](who) refills the great lamp with oil
tend_lamp: [he](who) polishes the lighthouse lens
tend_lamp: [I](who) tend the lamp
tend_lamp: [PC](who) goes up to keep the light burning
tend_lamp: [we](who) see to the beacon
"""


def predict_intent(model, text):
    [clause] = model.predict_clauses(text)
    return clause.intents[0][0]


@pytest.mark.usefixtures("weights_cache_directory")
def test_new_intents_are_learned_and_cached_and_the_others_are_kept(tmp_path, monkeypatch):
    (tmp_path / "examples").mkdir()
    (tmp_path / "examples" / "rites.txt").write_text(EXAMPLES)
    model = load_intent_model([tmp_path])

    expected_intents = {
        "PC offers a prayer to the Harvest Queen": "pray",
        "I top up the oil in the lamp": "tend_lamp",
        "I kick the door in": "move",
        "PC takes two injury": "add",
        "has anyone seen my pencil": "chat",
    }
    assert {text: predict_intent(model, text) for text in expected_intents} == expected_intents
    text = "PC prays to the Harvest Queen"
    [clause] = model.predict_clauses(text)
    slots = [(slot.role, text[slot.start : slot.end]) for slot in clause.slots]
    assert slots == [("who", "PC"), ("thing", "Harvest Queen")]

    monkeypatch.delattr(extension, "extend_heads")
    assert load_intent_model([tmp_path]).predict_clauses(text) == [clause]
    assert "pray" not in load_intent_model([]).intents
