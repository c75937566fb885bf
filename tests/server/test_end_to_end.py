"""End-to-end scenarios in Chromium, with a fake microphone."""

import json
import re
from contextlib import ExitStack
from urllib.parse import urlsplit

import httpx
from playwright.sync_api import expect

from assistant.speech.audio.samples import OUTPUT_SAMPLE_RATE, concatenate_samples, decode_pcm
from assistant.speech.tts.piper import split_clauses
from tests.support.api_client import TIMEOUT_S, CampaignClient, run_installed_server
from tests.support.browser import (
    PHONE_VIEWPORT,
    PageFactory,
    focus_with_tab,
    launch_chromium,
    type_message,
)
from tests.support.synthetic_speech import synthesize_wav, transcribe_reply

# Chromium restarts its capture file on each use of the microphone, and loops it. This much trailing
# silence prevents a repeat.
LOOP_PADDING_S = 150

# Drops incoming messages while `isDroppingMessages` is set, to simulate a crash between committing
# a turn and replying.
DROP_MESSAGES_SCRIPT = """
window.isDroppingMessages = false;
const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
Object.defineProperty(WebSocket.prototype, "onmessage", {
  set(handler) { set.call(this, (message) => isDroppingMessages || handler(message)); },
});
"""

# The server has no such route, so the handshake fails. The script also counts played speech.
REFUSE_WEBSOCKET_SCRIPT = """
window.WebSocket = class extends WebSocket {
  constructor(url) { super(`${url}-refused`); }
};
window.playedBufferCount = 0;
window.AudioBufferSourceNode = class extends AudioBufferSourceNode {
  start(time) { playedBufferCount++; super.start(time); }
};
"""


def launch_with_fake_microphone(playwright, directory, script):
    """Launch Chromium with `script` as its microphone input, from a WAV file in `directory`."""
    path = directory / "microphone.wav"
    path.write_bytes(synthesize_wav(f"[1s] {script} [{LOOP_PADDING_S}s]"))
    return launch_chromium(playwright, f"--use-file-for-fake-audio-capture={path}")


class PlaybackRecorder:
    """Records the audio chunks of each reply that `page` receives."""

    def __init__(self, page):
        self.replies = []
        page.on("websocket", lambda socket: socket.on("framereceived", self._record_frame))
        page.reload()

    def _record_frame(self, data):
        if isinstance(data, bytes):
            self.replies[-1].append(decode_pcm(data))
        elif json.loads(data)["type"] == "speech":
            self.replies.append([])


def get_seat_link(screen, name):
    return screen.get_by_role("link", name=f"Open seat for {name}").get_attribute("href")


def test_gm_and_two_seats_lose_no_turn_in_a_server_crash(playwright, tmp_path):
    with ExitStack() as stack, ExitStack() as first_run:
        browser = stack.enter_context(
            launch_with_fake_microphone(playwright, tmp_path, "I sneak past the guards.")
        )
        pages = stack.enter_context(PageFactory(browser))
        url = first_run.enter_context(run_installed_server())
        client = stack.enter_context(httpx.Client(base_url=url, timeout=TIMEOUT_S))
        screen = pages.open_page(url)
        screen.get_by_role("button", name="Play with the sample band").click()
        screen.get_by_role("link", name="Seats").click()
        nettle = pages.open_page(get_seat_link(screen, "Nettle"), PHONE_VIEWPORT)
        wisp = pages.open_page(
            get_seat_link(screen, "Wisp"), PHONE_VIEWPORT, init_script=DROP_MESSAGES_SCRIPT
        )
        screen.get_by_role("link", name="Play").click()
        campaign = CampaignClient(client, client.get("api/tables").json()[0]["id"])

        # Nettle's player taps Talk once. The seat determines the actor.
        nettle.get_by_role("button", name="Talk").click()
        expect(screen.locator(".roll")).to_contain_text(re.compile(r"Nettle.*\+3 Finesse"))
        expect(nettle.get_by_text("Mic off")).to_be_visible()

        # Wisp's player has only a keyboard.
        type_message(wisp, "I dive out the window")
        focus_with_tab(wisp, wisp.locator(".option", has_text="Acrobatics"))
        wisp.keyboard.press("Enter")
        expect(screen.locator(".roll").last).to_contain_text(re.compile("Wisp.*Acrobatics"))

        wisp.evaluate("isDroppingMessages = true")
        type_message(wisp, "I mark one injury")
        expect(screen.locator(".turn").last).to_contain_text("I mark one injury")
        first_run.close()
        expect(wisp.get_by_text("Reconnecting")).to_be_visible()
        wisp.evaluate("isDroppingMessages = false")
        type_message(wisp, "I mark one depletion")
        type_message(screen, "Hob marks two exhaustion")
        expect(wisp.get_by_text("Waiting to send")).to_have_count(2)

        stack.enter_context(run_installed_server(urlsplit(url).port))
        for page in (screen, nettle, wisp):
            expect(page.locator(".unsent")).to_have_count(0)
            for text in ("I mark one injury", "I mark one depletion", "Hob marks two exhaustion"):
                expect(page.locator(".turn .utterance", has_text=text)).to_have_count(1)
        marks = [("Wisp", "injury"), ("Wisp", "depletion"), ("Hob", "exhaustion")]
        assert [campaign.count_marked(*mark) for mark in marks] == [1, 1, 2]
        assert sum(entry["reply"]["roll"] is not None for entry in campaign.get_log()) == 2
        for entry in campaign.get_log()[-3:]:
            assert wisp.evaluate("announced").count(entry["reply"]["text"]) == 1


def test_open_microphone_suggests_identifies_and_rolls_a_move_with_speech_output(
    playwright, tmp_path, campaign
):
    script = "Hob kicks the cellar door in. [2s] Oracle, what move is that? [6s] Oracle, roll it."
    with (
        launch_with_fake_microphone(playwright, tmp_path, script) as browser,
        PageFactory(browser) as pages,
    ):
        screen = pages.open_page(campaign.build_page_url())
        recorder = PlaybackRecorder(screen)
        screen.get_by_role("button", name="Open mic").click()
        expect(screen.get_by_text("Mic open here")).to_be_visible()
        expect(screen.locator(".suggestion")).to_contain_text("Wreck Something")
        expect(screen.locator(".roll")).to_contain_text("Hob: Wreck Something")
        move_text, roll_text = (entry["reply"]["text"] for entry in campaign.get_log()[-2:])
        clause_count = len(list(split_clauses(roll_text)))
        for _ in range(TIMEOUT_S * 10):
            if [len(reply) for reply in recorder.replies[1:]] == [clause_count]:
                break
            screen.wait_for_timeout(100)
        assert screen.evaluate("announced") == []
    assert "Wreck Something" in move_text
    assert re.search(
        "something.*plus (3|three)",
        transcribe_reply(concatenate_samples(recorder.replies[1]), OUTPUT_SAMPLE_RATE).lower(),
    )
    assert "cellar" not in str(campaign.get_log())


def test_seat_plays_by_text_and_by_talk_when_the_websocket_is_refused(
    playwright, tmp_path, start_server
):
    campaign = CampaignClient.create_sample(start_server(is_lan=True))
    with (
        launch_with_fake_microphone(playwright, tmp_path, "I sneak past the guards.") as browser,
        PageFactory(browser) as pages,
    ):
        url = campaign.create_seat("Nettle").build_page_url()
        phone = pages.open_page(url, PHONE_VIEWPORT, init_script=REFUSE_WEBSOCKET_SCRIPT)
        type_message(phone, "I mark one injury")
        expect(phone.locator(".track-summary")).to_contain_text("1/4")
        phone.get_by_role("button", name="Talk").click()
        expect(phone.locator(".roll")).to_contain_text(re.compile(r"Nettle.*\+3 Finesse"))
        phone.wait_for_function("() => playedBufferCount > 0")
