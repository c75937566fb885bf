"""The page on a phone: question cards, small screens, lost connections and a locked screen."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import (
    PHONE_VIEWPORT,
    SCANNING_SCRIPT,
    find_button,
    focus_with_tab,
    type_message,
)

SMALL_VIEWPORTS = [{"width": 390, "height": 720}, {"width": 320, "height": 568}]
# The tap guard is an animation, so pausing it makes "the first moment" last until the test ends it.
PAUSE_TAP_GUARD_SCRIPT = """
window.guards = [];
const { animate } = Element.prototype;
Element.prototype.animate = function (...args) {
  guards.push(animate.apply(this, args));
  guards.at(-1).pause();
};
"""
EXPOSE_AUDIO_SCRIPT = """
window.AudioContext = class extends AudioContext {
  constructor() { super(); window.audioContext = this; }
  resume() { return window.isScreenLocked ? Promise.resolve() : super.resume(); }
};
window.wakeLockCount = 0;
navigator.wakeLock.request = async () => (wakeLockCount++, { release: () => wakeLockCount-- });
"""


def open_seat(pages, campaign, name, **options):
    """Return the page of the seat `name` at phone size, once its state has arrived."""
    page = pages.open_page(campaign.create_seat(name).build_page_url(), PHONE_VIEWPORT, **options)
    expect(page.get_by_label("Message")).to_be_visible()
    return page


def test_roll_question_and_confirm_are_in_sight_together(campaign, pages):
    campaign.send_text("Nettle reads a tense situation", dice=[6, 6])
    for init_script in (SCANNING_SCRIPT, ""):
        page = open_seat(pages, campaign, "Nettle", init_script=init_script)
        card = page.locator(".question").first
        expect(card.locator(".option")).to_have_count(6)
        for viewport in SMALL_VIEWPORTS:
            page.set_viewport_size(viewport)
            for selector in (".roll-summary", "h2", ".option >> nth=1", ".confirm"):
                expect(card.locator(selector)).to_be_in_viewport(ratio=0.99)
            expect(find_button(page, "Talk")).to_be_in_viewport(ratio=0.99)
    type_message(page, "What does Orator do?")
    expect(page.locator(".turn").last).to_contain_text("Orator")
    for locator in (page.locator(".turn .answer").last, card.locator(".confirm")):
        expect(locator).to_be_in_viewport()
    # The roll has been made, so only the GM can drop the question.
    expect(card.get_by_role("button", name="Drop")).to_have_count(0)

    for index in range(3):
        card.locator(".option").nth(index).click()
    focus_with_tab(page, card.locator(".confirm"))
    page.keyboard.press("Enter")
    expect(page.locator(".confirm")).to_have_count(0)
    expect(page.locator(".prompts")).to_be_focused()


def test_gm_sees_the_state_of_a_fight_and_only_legal_answers(campaign, pages):
    page = pages.open_page(campaign.build_page_url(), init_script=PAUSE_TAP_GUARD_SCRIPT)
    expect(page.get_by_text("Mic off")).to_be_visible()
    campaign.send_text("add a guard called Quill")
    campaign.send_text("I shoot Quill", speaker="Wisp", dice=[4, 3])
    soak_card = page.locator(".question", has_text="soak")
    expect(soak_card).to_contain_text("Quill")
    expect(soak_card.locator(".keypad button, input")).to_have_text(["No", "Yes"])

    latest_turn = campaign.get_state()["turn"]
    find_button(soak_card, "Yes").click(force=True)
    assert page.locator(".unsent").count() == 0
    assert campaign.get_state()["turn"] == latest_turn
    page.evaluate("guards.forEach((guard) => guard.finish())")
    find_button(soak_card, "Yes").click()
    expect(soak_card).to_have_count(0)

    campaign.send_text("Quill marks nine injury")
    campaign.send_text("yes")
    expect(page.locator(".sheet.inactive .status")).to_have_text("Dead")

    campaign.send_text("Sedge trusts fate", dice=[4, 4])
    expect(page.locator(".gm-prompt h2")).to_have_text("GM, what's the cost?")
    page.evaluate("guards.forEach((guard) => guard.finish())")
    find_button(page, "1 depletion for Sedge").click()
    expect(page.locator(".gm-prompt")).to_have_count(0)
    assert campaign.count_marked("Sedge", "depletion") == 1


def test_holding_enter_on_undo_only_starts_scanning(campaign, pages):
    campaign.send_text("Hob marks one injury")
    page = pages.open_page(campaign.build_page_url(), has_fake_clock=True)
    find_button(page, "Undo").focus()
    for _ in range(5):
        page.keyboard.down("Enter")
        page.clock.run_for(500)
    page.keyboard.up("Enter")
    expect(find_button(page, "Stop scanning")).to_be_visible()
    assert page.locator(".unsent").count() == 0
    assert campaign.count_marked("Hob", "injury") == 1


def test_silent_connection_is_shown_and_waiting_turns_survive_the_tab(campaign, pages):
    campaign.send_text("I dive out the window", speaker="Wisp")
    page = open_seat(pages, campaign, "Wisp", has_fake_clock=True)
    is_silent = False

    def relay_frames(socket):
        server = socket.connect_to_server()
        socket.on_message(lambda frame: is_silent or server.send(frame))
        server.on_message(lambda frame: is_silent or socket.send(frame))

    page.route_web_socket("**/live", relay_frames)
    page.reload()
    expect(page.get_by_text("Mic off")).to_be_visible()
    is_silent = True
    page.locator(".option", has_text="Acrobatics").click()
    type_message(page, "I mark one depletion")
    page.clock.run_for(9000)
    expect(page.locator(".mic-state")).to_have_text("Reconnecting…")
    expect(page.locator(".unsent .utterance").first).to_contain_text("Acrobatics")

    url, context = page.url, page.context
    page.close()
    assert campaign.count_marked("Wisp", "depletion") == 0
    page = context.new_page()
    page.goto(url)
    expect(page.locator(".roll")).to_contain_text("Wisp: Acrobatics")
    expect(page.locator(".unsent")).to_have_count(0)
    assert campaign.count_marked("Wisp", "depletion") == 1


def test_old_waiting_turn_is_sent_only_when_confirmed(campaign, pages):
    page = open_seat(pages, campaign, "Hob", has_fake_clock=True)
    page.evaluate("import('./page/js/websocket.js').then((module) => module.disconnect())")
    type_message(page, "I mark one injury")
    page.clock.fast_forward("31:00")
    page.reload()
    type_message(page, "I mark one depletion")
    expect(page.locator(".turn .reply-text")).to_have_count(1)
    assert campaign.count_marked("Hob", "injury") == 0
    page.get_by_role("button", name="Send now").click()
    expect(page.locator(".unsent")).to_have_count(0)
    assert campaign.count_marked("Hob", "injury") == 1


def test_microphone_indicators_are_true_across_a_screen_lock(campaign, pages):
    phone = open_seat(pages, campaign, "Hob", init_script=EXPOSE_AUDIO_SCRIPT)
    other_phone = open_seat(pages, campaign, "Wisp")

    def expect_indicators(*texts):
        for page, text in zip((phone, other_phone), texts, strict=True):
            expect(page.locator(".mic-state")).to_have_text(text)

    find_button(phone, "Open mic").click()
    expect_indicators("Mic open here", "Mic open: Hob")
    expect(find_button(other_phone, "Open mic")).to_have_count(0)
    assert phone.evaluate("wakeLockCount") == 1
    phone.evaluate("isScreenLocked = true; audioContext.suspend()")
    expect_indicators("Mic asleep: tap to wake", "Mic off")
    phone.evaluate("isScreenLocked = false")
    phone.locator(".mic-state").click()
    expect_indicators("Mic open here", "Mic open: Hob")
    find_button(phone, "Open mic").click()
    expect_indicators("Mic off", "Mic off")
    assert phone.evaluate("wakeLockCount") == 0


def test_story_view_follows_play_and_searches_the_notes(campaign, pages):
    campaign.send_text("Note: the ferry leaves at dawn")
    campaign.send_text("Secret note: the ferry is a trap")
    page = open_seat(pages, campaign, "Hob")
    page.get_by_role("link", name="Story").click()
    expect(page.locator(".recap")).to_contain_text("The ferry leaves at dawn.")
    campaign.send_text("Note: the mill burned down")
    expect(page.locator(".note")).to_have_count(2)
    page.get_by_label("Search the notes").fill("ferr")
    expect(page.locator(".note")).to_have_text(["the ferry leaves at dawn"], ignore_case=True)


@pytest.mark.parametrize(
    ("sender", "body", "status"),
    [("Hob", '{"type":"hush"}\nAAAA', 204), ("Hob", "not base64!", 422), ("Wisp", "AAAA", 404)],
)
def test_tunnel_accepts_only_valid_frames_from_its_own_seat(campaign, sender, body, status):
    seats = {name: campaign.create_seat(name) for name in ("Hob", "Wisp")}
    url = seats["Hob"].build_url(f"api/tables/{campaign.id}/tunnel")
    with campaign.client.stream("GET", url) as response:
        lines = response.iter_lines()
        assert next(lines) == "event: tunnel"
        path = f"/tunnel/{next(lines).removeprefix('data: ')}"
        assert seats[sender].send_request("POST", path, content=body).status_code == status
