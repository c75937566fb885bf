"""Helpers that the tests of several games share."""

from contextlib import closing

from assistant.dialogue.structured_input import SubmitFormCommand
from assistant.nlu.utterance import Utterance
from tests.support.speech_harness import SpeechHarness


def get_pool_value(harness, name, pool_id):
    """Return the current value of the pool `pool_id` of the character `name`."""
    return harness.get_sheet(name)["pools"][pool_id]["current"]


def submit_form(harness, form_id, **values):
    """Submit the form `form_id` with `values`, assert that it is accepted, and return the reply."""
    command = SubmitFormCommand(type="form", form=form_id, values=values)
    reply = harness.dialogue.handle_command(command, Utterance(""))
    assert reply.refusal is None
    return reply


def send_speech(harness, text):
    """Synthesize `text`, pass it through the real recognizer, and return the reply."""
    speech_harness = SpeechHarness(harness.dialogue)
    with closing(speech_harness.controller):
        (reply,) = speech_harness.send_speech(text, trailing_silence_s=2)
    return reply
