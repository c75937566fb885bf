"""Forms, the builders and the campaign list, in Chromium."""

import re

from playwright.sync_api import expect

from tests.server.test_accessibility import audit_page
from tests.support.browser import type_message

SMALL_PHONE_VIEWPORT = {"width": 390, "height": 720}


def find_button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def complete_step(page, title, *option_labels):
    """Wait for the step `title`, select the options `option_labels`, and press Next."""
    expect(page.locator(".builder h3")).to_have_text(title)
    for label in option_labels:
        page.locator(".choice strong").get_by_text(label, exact=True).click()
    expect(find_button(page, "Next")).to_be_in_viewport(ratio=1)
    find_button(page, "Next").click()


def test_empty_seat_opens_on_the_builder_and_saves_every_choice(campaign, pages):
    page = pages.open_page(campaign.create_seat("Fern").build_page_url(), SMALL_PHONE_VIEWPORT)
    thief = page.locator(".choice", has_text="Nettle is already the Thief")
    expect(thief.get_by_role("radio")).to_be_disabled()
    complete_step(page, "Playbook", "Ranger")
    complete_step(page, "Stat bonus", "Charm")
    expect(page.locator(".builder h3")).to_have_text("Moves")
    find_button(page, "Back").click()
    expect(page.get_by_role("radio", name="Charm")).to_be_checked()
    complete_step(page, "Stat bonus", "Luck")
    complete_step(page, "Moves", "Dirty Fighter")
    expect(page.locator(".field-error")).to_have_text("Choose 3.")
    complete_step(page, "Moves", "Forager", "Slip Away")
    complete_step(page, "Which two weapon skills?", "Trick Shot", "Improvise a Weapon")
    complete_step(page, "Weapon skill", "Cleave")
    complete_step(page, "Nature", "Loner")
    complete_step(page, "Drives", "Discovery", "Freedom")
    find_button(page, "Add Dagger").click()
    expect(page.get_by_role("status").filter(has_text="Value")).to_have_text("4 of 9 Value left")
    expect(page.locator(".choice", has_text="Greatsword")).to_contain_text("Needs 2 more Value")
    audit_page(page)
    for title in ("Gear", "Connections", "Factions"):
        complete_step(page, title)
    page.get_by_label("Where is Fern's home?").fill("St. Anne's, no. 3!")
    complete_step(page, "Story")
    expect(page.locator(".review")).to_contain_text("Dirty Fighter, Forager, Slip Away")
    assert len(campaign.get_state()["characters"]) == 4
    find_button(page, "Save").dblclick()
    for text in ("Ranger", "Luck+1", "Slip Away", "Trick Shot", "Dagger", "St. Anne's, no. 3!"):
        expect(page.locator(".sheet").first).to_contain_text(text)
    assert [entry["reply"]["heard"] for entry in campaign.get_log()][1:] == ["Make a vagabond"]


def test_refused_form_keeps_its_values_and_shows_the_error_at_the_field(campaign, pages):
    page = pages.open_page(campaign.build_page_url("forms"))
    find_button(page, "Rename someone").click()
    form = page.get_by_role("form", name="Rename someone")
    name = form.get_by_label("New name")
    form.get_by_label("Character").select_option("Hob")
    name.fill("Wisp")
    find_button(form, "Do it").click()
    expect(name).to_have_accessible_description("Wisp is already at the table.")
    expect(name).to_be_focused()
    expect(name).to_have_value("Wisp")
    name.fill("Hob Jr.")
    find_button(form, "Do it").click()
    expect(name).to_have_value("")

    find_button(page, "Set a stat").click()
    form = page.get_by_role("form", name="Set a stat")
    form.get_by_label("Character").select_option("Hob Jr.")
    form.get_by_label("Stat").select_option("Luck")
    form.get_by_role("textbox").fill("-2")
    form.get_by_role("button").click()
    page.get_by_role("link", name="Play").click()
    sheet = page.locator(".sheet", has=page.get_by_role("heading", name="Hob Jr."))
    expect(sheet).to_contain_text("Luck\N{MINUS SIGN}2")
    find_button(page, "Raise Hob Jr.'s Injury").click()
    expect(sheet.locator(".tracks li", has_text="Injury")).to_contain_text("1/")


def test_campaign_is_created_once_and_listed_with_its_characters(gm_client, pages):
    page = pages.open_page(str(gm_client.base_url))
    page.get_by_label("Name").fill("Tallowmere")
    page.get_by_label("Start with the sample characters").check()
    expect(page.get_by_label("Game")).to_have_value("root")
    find_button(page, "Start").evaluate("button => [button.click(), button.click()]")
    page.get_by_role("link", name="All campaigns").click()
    expect(page.locator(".campaign")).to_contain_text([re.compile(r"\d{4}.*Nettle, Hob, Sedge")])
    page.get_by_label("Name").fill("tallowmere ")
    find_button(page, "Start").click()
    expect(page.locator(".notice")).to_contain_text("already called tallowmere")
    assert len(gm_client.get("api/tables").json()) == 1


def test_double_click_undoes_one_turn(campaign, pages):
    for _ in range(2):
        campaign.send_text("Hob marks one injury")
    page = pages.open_page(campaign.build_page_url())
    find_button(page, "Undo").click()
    expect(page.locator(".turn.undone")).to_have_count(1)
    find_button(page, "Undo").dispatch_event("click", {"detail": 2})
    type_message(page, "roll 1d4")
    expect(page.locator(".roll")).to_be_visible()
    assert campaign.count_marked("Hob", "injury") == 1
