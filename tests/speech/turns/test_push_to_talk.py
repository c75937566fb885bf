"""Push-to-talk turns and uploaded recordings."""

import pytest

from assistant.speech.asr.base import Transcript
from assistant.speech.audio.samples import (
    INPUT_SAMPLE_RATE,
    create_silence,
    encode_wav,
    resample,
)
from assistant.speech.turns.session import RecognitionSession
from tests.support.synthetic_speech import (
    VOICES,
    get_speech_service,
    synthesize_speech,
    synthesize_wav,
)

REQUEST = "Oracle, Nettle marks two injury."
NAMES = ("Hob", "Wisp", "Sedge", "Nettle")


def test_every_command_of_a_long_recording_is_applied(campaigns, dialogue):
    amounts = ("two", "three", "four", "five")
    commands = [f"{name} pockets {amount} value." for amount in amounts for name in NAMES]
    (reply,) = get_speech_service().process_audio_file(
        dialogue, synthesize_wav(" [1s] ".join(commands), "john")
    )
    assert [change.after - change.before for change in reply.changes] == [14] * len(NAMES)


def test_move_between_two_commands_is_rolled(speech_harness):
    script = "Hob marks one injury. [1s] Nettle sneaks past the guards. [1s] Wisp marks two injury."
    replies = get_speech_service().process_audio_file(
        speech_harness.dialogue, synthesize_wav(script)
    )
    assert (
        speech_harness.count_marked("Hob", "injury"),
        speech_harness.count_marked("Wisp", "injury"),
    ) == (1, 2)
    assert "Nettle, Sneak" in " ".join(reply.text for reply in replies)


def test_untranscribed_phrase_is_reported_by_its_offset(speech_harness, monkeypatch):
    transcripts = iter(["Hob marks one injury.", "", "Wisp marks two injury."])
    monkeypatch.setattr(
        RecognitionSession, "transcribe_audio", lambda *_, **__: Transcript(next(transcripts))
    )
    script = "Hob marks one injury. [3s] Sedge marks one injury. [1s] Wisp marks two injury."
    _, notice = get_speech_service().process_audio_file(
        speech_harness.dialogue, synthesize_wav(script)
    )
    assert notice.text == "I didn't catch the words 5 seconds in."


def test_button_replaces_the_wake_word_and_the_turn_ends_on_release(dialogue):
    controller = get_speech_service().create_controller(
        dialogue, 48000, speaker="Nettle", is_open_mic=False
    )
    assert (
        controller.feed_audio(
            resample(synthesize_speech(f"{REQUEST} [1s]"), INPUT_SAMPLE_RATE, 48000)
        )
        == []
    )
    controller.press_button()
    assert (
        controller.feed_audio(
            resample(synthesize_speech("I mark one exhaustion. [3s]"), INPUT_SAMPLE_RATE, 48000)
        )
        == []
    )
    (reply,) = controller.release_button()
    assert [(change.who, change.after) for change in reply.changes] == [("Nettle", 1)]


@pytest.mark.parametrize("voice", VOICES)
def test_short_command_is_recognized_without_the_wake_word(speech_harness, voice):
    first = speech_harness.send_text("Hob marks two injury")
    (repeated,) = get_speech_service().process_audio_file(
        speech_harness.dialogue, synthesize_wav("Say again.", voice)
    )
    (redo,) = get_speech_service().process_audio_file(
        speech_harness.dialogue, synthesize_wav("Redo.", voice)
    )
    assert repeated.text == first.text
    assert "redo" in redo.text


@pytest.mark.parametrize("voice", VOICES)
@pytest.mark.parametrize("word", ["recap", "redo", "pause", "grr"])
def test_single_word_always_gets_a_reply(speech_harness, word, voice):
    speech_harness.send_text("Hob marks two injury")
    (reply,) = get_speech_service().process_audio_file(
        speech_harness.dialogue, synthesize_wav(word, voice)
    )
    assert reply.text
    assert speech_harness.count_marked("Hob", "injury") == 2


def test_short_command_with_an_empty_first_pass_is_recognized(speech_harness):
    (reply,) = get_speech_service().process_audio_file(
        speech_harness.dialogue,
        encode_wav(synthesize_speech("pause", "john"), INPUT_SAMPLE_RATE),
    )
    assert "pause" in reply.text


def test_word_similar_to_undo_does_not_undo(speech_harness):
    speech_harness.send_text("Hob marks two injury")
    get_speech_service().process_audio_file(speech_harness.dialogue, synthesize_wav("Under."))
    assert speech_harness.count_marked("Hob", "injury") == 2


def test_latched_turn_ends_on_silence(speech_harness):
    speech_harness.controller.press_button()
    speech_harness.controller.latch_button()
    assert speech_harness.send_speech("[2s] Nettle marks two injury.")
    assert not speech_harness.controller.is_button_pressed
    assert speech_harness.count_marked("Nettle", "injury") == 2


def test_utterance_captured_by_two_devices_is_one_turn(speech_harness):
    phone = get_speech_service().create_controller(
        speech_harness.dialogue, INPUT_SAMPLE_RATE, is_open_mic=False
    )
    phone.press_button()
    phone.feed_audio(synthesize_speech(f"[0.4s] {REQUEST} [0.6s]"))
    assert speech_harness.send_speech(REQUEST, trailing_silence_s=0.6) == []
    assert phone.release_button()
    assert speech_harness.send_audio(create_silence(0)) == []
    assert speech_harness.count_marked("Nettle", "injury") == 2


def test_late_release_is_not_preempted_by_the_open_microphone(speech_harness):
    speech_harness.send_text("Anyway.", is_addressed=False)
    phone = get_speech_service().create_controller(
        speech_harness.dialogue, INPUT_SAMPLE_RATE, is_open_mic=False
    )
    phone.press_button()
    phone.feed_audio(synthesize_speech("[0.4s] Nettle marks two injury. [1s]"))
    assert speech_harness.send_speech("Nettle marks two injury.") == []
    assert phone.release_button()
    assert speech_harness.count_marked("Nettle", "injury") == 2


def test_identical_simultaneous_utterances_from_two_seats_are_both_applied(speech_harness):
    for seat in ("Nettle", "Wisp"):
        phone = get_speech_service().create_controller(
            speech_harness.dialogue, INPUT_SAMPLE_RATE, seat=seat, is_open_mic=False
        )
        phone.press_button()
        phone.feed_audio(synthesize_speech("[0.4s] I mark one exhaustion. [0.3s]"))
        phone.release_button()
        assert speech_harness.count_marked(seat, "exhaustion") == 1


def test_file_is_addressed_and_is_not_deduplicated(speech_harness):
    for _ in range(2):
        get_speech_service().process_audio_file(
            speech_harness.dialogue, synthesize_wav("Nettle marks one injury.", sample_rate=44100)
        )
    assert speech_harness.count_marked("Nettle", "injury") == 2
    assert (
        get_speech_service().process_audio_file(speech_harness.dialogue, synthesize_wav("[1s]"))
        == []
    )
