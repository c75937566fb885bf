"""WCAG audits with axe-core, focus handling and switch scanning."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.browser import (
    DESKTOP_VIEWPORT,
    PHONE_VIEWPORT,
    SCANNING_SCRIPT,
    focus_with_tab,
    type_message,
)

NARROW_VIEWPORT = {"width": 320, "height": 640}
ZOOMED_VIEWPORT = {"width": 640, "height": 360}
"""A 1280 by 720 screen at 200%."""

AXE_RULE_TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
AXE_OPTIONS = {"runOnly": AXE_RULE_TAGS, "resultTypes": ["violations"]}
HAS_HORIZONTAL_OVERFLOW_SCRIPT = """() =>
  [...document.querySelectorAll("html, .panel, .log, .prompts")]
  .some((part) => part.scrollWidth > part.clientWidth)"""


@pytest.fixture
def populated_campaign(campaign):
    """A campaign with content in every section of the page."""
    campaign.send_text("generate the Woodland")
    campaign.send_text("eight soldiers, as a mob")
    campaign.send_text("Sedge marks one injury")
    campaign.send_text("undo")
    campaign.send_text("Secret note: the ferry is a trap")
    campaign.send_text("add a guard called Quill")
    campaign.send_text("Quill leaves")
    campaign.send_text("I read a tense situation", speaker="Nettle", dice=[6, 3])
    campaign.send_text("Hob kicks the cellar door in", overheard=True)
    state = campaign.get_state()
    assert all(state[part] for part in ["places", "npcs", "questions", "suggestions", "forms"])
    return campaign


def audit_page(page):
    """Assert that `page` has no axe violation, no horizontal overflow and a visible mic state."""
    results = Axe().run(page, options=AXE_OPTIONS)
    assert results.violations_count == 0, f"{page.url}\n{results.generate_report()}"
    assert not page.evaluate(HAS_HORIZONTAL_OVERFLOW_SCRIPT), page.url
    if page.locator(".bar").count():
        page.evaluate("scrollTo(0, document.body.scrollHeight)")
        expect(page.locator(".mic-state")).to_be_in_viewport(ratio=1)


def audit_every_view(page):
    """Audit each view in the navigation of `page`, and return the number of views."""
    links = page.get_by_role("navigation").get_by_role("link")
    expect(links.first).to_be_visible()
    for link in links.all():
        link.click()
        expect(link).to_have_attribute("aria-current", "page")
        if link.inner_text() in ("Rules", "Seats", "Story"):
            expect(page.locator(".rule, .invitation, .recap").first).to_be_visible()
        if link.inner_text() == "Edit":
            page.get_by_role("button", name="Design gear").click()
        audit_page(page)
    return links.count()


@pytest.mark.parametrize(
    ("seat", "viewport", "theme"),
    [
        (None, DESKTOP_VIEWPORT, "light"),
        ("Nettle", NARROW_VIEWPORT, "dark"),
        (None, ZOOMED_VIEWPORT, "contrast"),
    ],
)
def test_axe_finds_no_violation_in_any_view(populated_campaign, pages, seat, viewport, theme):
    theme_script = f"localStorage.setItem('sayroll.options', '{{\"theme\": \"{theme}\"}}')"
    url = (populated_campaign.create_seat(seat) if seat else populated_campaign).build_page_url()
    page = pages.open_page(url, viewport, init_script=theme_script, reduced_motion="reduce")
    assert audit_every_view(page) >= 6
    if seat is None:
        page.get_by_role("link", name="All campaigns").click()
        page.get_by_role("button", name="Delete Tallowmere").click()
        audit_page(page)


def test_axe_finds_no_violation_in_scanning_mode_or_its_keyboard(campaign, pages):
    page = pages.open_page(
        campaign.create_seat("Wisp").build_page_url(),
        NARROW_VIEWPORT,
        init_script=SCANNING_SCRIPT,
        forced_colors="active",
    )
    expect(page.locator(".example").first).to_be_visible()
    audit_page(page)
    page.get_by_label("Message").evaluate(
        "async field => (await import('./page/js/keyboard.js')).openKeyboard(field)"
    )
    audit_page(page)


def test_remote_turns_are_announced_once_and_preserve_focus_and_draft(campaign, pages):
    page = pages.open_page(campaign.create_seat("Sedge").build_page_url(), PHONE_VIEWPORT)
    message = page.get_by_label("Message")
    focus_with_tab(page, message)
    page.keyboard.type("I mark one ")
    replies = [
        campaign.send_text("Hob marks injury"),
        campaign.send_text("Sedge reads a tense situation", dice=[6, 6]),
    ]
    expect(page.locator(".question")).to_be_visible()
    expect(message).to_be_focused()
    page.keyboard.type("injury\n")
    expect(page.locator(".track-summary")).to_contain_text("1/4")
    replies.append(campaign.get_log()[-1]["reply"])
    assert page.evaluate("announced") == [reply["text"] for reply in replies]
    assert page.locator("[aria-live], [role=log], [role=status], [role=alert]").count() == 1


def test_focus_stays_in_the_conversation_after_an_answer(campaign, pages):
    page = pages.open_page(campaign.create_seat("Wisp").build_page_url(), PHONE_VIEWPORT)
    type_message(page, "I dive out the window")
    focus_with_tab(page, page.locator(".option").first)
    page.keyboard.press("Space")
    expect(page.locator(".roll")).to_be_visible()
    assert page.evaluate("document.activeElement.closest('.conversation') !== null")


def test_reduced_motion_disables_the_dice_animation(campaign, pages):
    campaign.send_text("roll 2d6")
    for motion, animation in [("no-preference", "land"), ("reduce", "none")]:
        page = pages.open_page(campaign.build_page_url(), reduced_motion=motion)
        expect(page.locator(".die").first).to_have_css("animation-name", animation)


def select_by_scanning(page, target):
    """Activate `target` by pressing the switch whenever it or an ancestor is highlighted."""
    expect(target).to_be_visible()
    for _ in range(60):
        is_target_highlighted, is_within_highlight = target.evaluate(
            "node => [node === document.activeElement && node.hasAttribute('data-switch-highlight')"
            " && document.querySelectorAll('[data-switch-highlight]').length === 1,"
            " node.closest('[data-switch-highlight]') !== null]"
        )
        if not is_within_highlight:
            page.clock.run_for(1500)
            continue
        page.keyboard.press("Space")
        if is_target_highlighted:
            return
    raise AssertionError(f"Scanning never reaches {target}")


def test_single_switch_starts_scanning_types_a_turn_and_answers(campaign, pages):
    url = campaign.create_seat("Wisp").build_page_url()
    page = pages.open_page(url, PHONE_VIEWPORT, has_fake_clock=True)
    expect(page.get_by_label("Message")).to_be_visible()
    page.keyboard.down("Space")
    page.clock.run_for(2000)
    page.keyboard.up("Space")

    select_by_scanning(page, page.get_by_label("Message"))
    for key in [*"roll", "Space", "d", "4", "Done"]:
        select_by_scanning(
            page, page.get_by_role("dialog").get_by_role("button", name=key, exact=True)
        )
    select_by_scanning(page, page.get_by_role("button", name="Send"))
    expect(page.get_by_role("img", name="on a d4")).to_be_visible()

    campaign.send_text("I dive out the window", speaker="Wisp")
    select_by_scanning(page, page.locator(".option", has_text="Acrobatics"))
    expect(page.locator(".roll").last).to_contain_text("Wisp: Acrobatics")
