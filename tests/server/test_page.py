"""The web client, in Chromium."""

import re
from urllib.parse import urlsplit

import segno
from playwright.sync_api import expect

from tests.support.api_client import CampaignClient
from tests.support.browser import PHONE_VIEWPORT, find_button, type_message


def test_first_visit_reaches_a_roll_in_two_clicks(gm_client, pages):
    page = pages.open_page(str(gm_client.base_url))
    find_button(page, "Play with the sample band").click()
    expect(page.get_by_text("Mic off")).to_be_visible()
    page.locator(".example").first.click()
    expect(page.locator(".roll .die")).to_have_count(2)


def test_campaigns_are_created_renamed_resumed_and_deleted(gm_client, pages):
    page = pages.open_page(str(gm_client.base_url))
    page.get_by_label("Name").fill("Tallowmere")
    find_button(page, "Start").click()
    expect(page.get_by_text("Nobody is at the table yet")).to_be_visible()
    page.get_by_role("link", name="All campaigns").click()
    find_button(page, "Rename Tallowmere").click()
    page.get_by_label("New name").fill("Birchlock")
    find_button(page, "Save").click()
    page.get_by_role("link", name="Birchlock").click()
    expect(page).to_have_title(re.compile("Birchlock"))
    page.go_back()
    find_button(page, "Delete Birchlock").click()
    assert len(gm_client.get("api/tables").json()) == 1
    find_button(page, "Yes, delete").click()
    expect(page.get_by_text("None yet")).to_be_visible()
    assert gm_client.get("api/tables").json() == []


def test_gm_rolls_a_suggestion_marks_a_track_and_undoes_by_clicking(campaign, pages):
    page = pages.open_page(campaign.build_page_url())
    campaign.send_text("Hob kicks the cellar door in", overheard=True)
    expect(page.locator(".suggestion .odds")).to_contain_text("Miss 8%")
    find_button(page, "Roll Wreck Something").click()
    expect(page.locator(".roll")).to_contain_text(re.compile(r"Hob: Wreck Something\+3 Might"))
    injury = page.locator(".tracks li", has=find_button(page, "Raise Sedge's Injury"))
    find_button(page, "Raise Sedge's Injury").click()
    expect(injury).to_contain_text("1/4")
    find_button(page, "Undo").click()
    expect(injury).to_contain_text("0/4")
    expect(page.locator(".turn.undone")).to_contain_text("Undone")


def test_incrementally_updated_page_matches_a_fresh_page(campaign, pages):
    page = pages.open_page(campaign.build_page_url())
    expect(page.get_by_text("Mic off")).to_be_visible()
    for text in (
        "add a guard called Brack",
        "add a guard called Corlin",
        "Corlin marks one injury",
        "Hob marks two injury",
        "undo",
        "remove Brack",
        "note: the mill is burning",
    ):
        campaign.send_text(text)
        expect(page.locator(".turn").last).to_contain_text(text)
    fresh_page = pages.open_page(campaign.build_page_url())
    expect(fresh_page.locator(".panel")).to_contain_text("Corlin")
    for selector in (".panel", ".log"):
        assert page.locator(selector).text_content() == fresh_page.locator(selector).text_content()


def test_every_game_renders_a_sheet_with_working_track_buttons(gm_client, pages):
    page = pages.open_page(str(gm_client.base_url))
    for game in gm_client.get("api/games").json():
        campaign = CampaignClient.create_sample(gm_client, game["id"], game["name"])
        sheet = campaign.get_state()["characters"][0]
        page.goto(campaign.create_seat(sheet["name"]).build_page_url())
        track = next(iter(sheet["tracks"].values()))
        row = page.locator(".tracks li").first
        should_raise = track["marked"] < track["size"]
        row.get_by_role("button", name="Raise" if should_raise else "Lower").click()
        expect(row.locator(".track-count")).to_have_text(
            f"{track['marked'] + (1 if should_raise else -1)}/{track['size']}"
        )


def test_seat_answers_dice_and_multiple_choice_questions(campaign, pages):
    campaign.send_text("Nettle uses real dice")
    page = pages.open_page(campaign.create_seat("Nettle").build_page_url(), PHONE_VIEWPORT)
    type_message(page, "I read a tense situation")
    for face in "63":
        page.locator(".keypad").get_by_role("button", name=face).click()
    find_button(page, "Answer").click()
    expect(page.locator(".roll .result")).to_contain_text("10")
    for index in range(3):
        page.locator(".option").nth(index).click()
    page.get_by_role("button", name="Confirm: 3 picked").click()
    expect(page.locator(".reply-text").last).to_contain_text("biggest threat")


def test_search_filters_the_reference(campaign, pages):
    page = pages.open_page(campaign.build_page_url("rules"))
    expect(page.locator(".rule", has_text="Persuade").first).to_be_visible()
    page.get_by_label("Search").fill("wreck some")
    expect(page.locator(".rule[open]").first).to_contain_text("Wreck Something")
    expect(page.locator(".rule summary", has_text="Persuade")).to_have_count(0)


def test_search_finds_a_rule_by_meaning(campaign, pages):
    page = pages.open_page(campaign.build_page_url("rules"))
    page.get_by_label("Search").fill("how do I heal?")
    expect(page.locator(".rule[open]").first).to_contain_text("A healer clears")
    page.get_by_label("Search").fill("zzzz")
    expect(page.locator(".empty")).to_have_text("Nothing has those words.")


def test_html_in_names_and_messages_is_escaped(gm_client, pages):
    markup = "<img src=x onerror=alert(1)><b>bold</b>"
    campaign = CampaignClient.create_sample(gm_client, name=markup)
    campaign.create_seat(markup)
    page = pages.open_page(campaign.build_page_url())
    type_message(page, f"note: {markup}")
    for view, selector in [("play", "h1"), ("play", ".utterance"), ("seats", ".invitation h3")]:
        page.goto(campaign.build_page_url(view))
        expect(page.locator(selector).last).to_contain_text(markup)
        assert page.locator("b, img[src=x]").count() == 0


def test_overlong_message_is_rejected_and_stays_in_the_input(campaign, pages):
    page = pages.open_page(campaign.build_page_url())
    page.get_by_label("Message").fill("x" * 2001)
    find_button(page, "Send").click()
    expect(page.locator(".error")).to_contain_text("2,000 characters")
    expect(page.get_by_label("Message")).to_have_value("x" * 2001)


def test_talk_button_listens_while_held(campaign, pages):
    page = pages.open_page(campaign.build_page_url())
    find_button(page, "Talk").hover()
    page.mouse.down()
    expect(page.get_by_text("Listening to you")).to_be_visible()
    page.wait_for_timeout(700)
    page.mouse.up()
    assert page.locator(".mic-state").inner_text() == "Mic off"


EXPOSE_SOCKET_SCRIPT = """
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    window.injectMessage = (message) => this.onmessage({ data: JSON.stringify(message) });
  }
};
// Disables the listening timeout, which would otherwise race with the test.
const nativeSetTimeout = setTimeout;
window.setTimeout = (callback, delayMs) => delayMs < 5000 && nativeSetTimeout(callback, delayMs);
"""


def test_listening_indicator_is_cleared_only_by_the_reply_to_own_speech(campaign, pages):
    page = pages.open_page(campaign.build_page_url(), init_script=EXPOSE_SOCKET_SCRIPT)
    indicator = page.locator(".mic-state")
    expect(indicator).to_have_text("Mic off")
    find_button(page, "Open mic").click()
    page.evaluate("injectMessage({ type: 'listening' })")
    expect(indicator).to_have_text("Listening to you")
    reply = campaign.create_seat("Hob").send_text("I mark one injury")
    expect(page.locator(".reply-text").last).to_have_text(reply["text"])
    assert indicator.inner_text() == "Listening to you"
    page.evaluate("reply => injectMessage({ type: 'reply', reply, own_speech: true })", reply)
    assert indicator.inner_text() == "Mic open here"


def test_denied_microphone_permission_shows_an_error(campaign, pages):
    page = pages.open_page(campaign.build_page_url(), permissions=[])
    find_button(page, "Talk").click()
    expect(page.locator(".error")).to_contain_text("microphone")
    expect(page.get_by_text("Mic off")).to_be_visible()


def test_lan_seat_link_works_until_it_is_revoked(start_server, pages):
    campaign = CampaignClient.create_sample(start_server(is_lan=True))
    screen = pages.open_page(campaign.build_page_url("seats"))
    expect(screen.get_by_role("img", name="QR code")).to_have_count(4)
    # Players can see this view, so it shows neither the GM's log nor the GM's token.
    expect(screen.locator(".log")).to_have_count(0)
    assert "/seat/" not in screen.url
    (cookie,) = screen.context.cookies()
    assert cookie["secure"] and cookie["httpOnly"]
    link = screen.get_by_role("link", name="Open seat for Hob").get_attribute("href")
    qr_uri = screen.get_by_role("img", name="QR code for Hob").get_attribute("src")
    assert link.startswith("https://")
    assert qr_uri == segno.make_qr(link).svg_data_uri(scale=5, light="white")
    # The link has the computer's LAN address, so the test opens its path over loopback.
    phone = pages.open_page(campaign.build_url(urlsplit(link).path), PHONE_VIEWPORT)
    find_button(phone, "Open mic").click()
    expect(screen.get_by_text("Mic open: Hob")).to_be_visible()
    find_button(screen, "Revoke for Hob").click()
    expect(phone.locator(".error")).to_contain_text("ask the GM")
    expect(phone.locator(".conversation")).to_have_count(0)
    expect(screen.get_by_text("Mic off")).to_be_visible()
    assert phone.reload().status == 401
    expect(phone.get_by_role("heading")).to_have_text("This link does not work")
