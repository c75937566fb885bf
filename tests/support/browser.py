"""Chromium pages for the tests of the web client."""

from playwright.sync_api import expect

from tests.support.api_client import TIMEOUT_S
from tests.support.system import require_program

DESKTOP_VIEWPORT = {"width": 1360, "height": 850}
PHONE_VIEWPORT = {"width": 390, "height": 780}
CHROMIUM_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--use-fake-device-for-media-stream",
]

SCANNING_SCRIPT = (
    "localStorage.setItem('sayroll.options', '{\"scanning\": true, \"scanSeconds\": 600}')"
)

expect.set_options(timeout=TIMEOUT_S * 1000)


def launch_chromium(playwright, *flags):
    """Launch the system's Chromium with the extra command-line `flags`."""
    return playwright.chromium.launch(
        executable_path=require_program("chromium"), args=[*CHROMIUM_FLAGS, *flags]
    )


class PageFactory:
    """Opens pages, and fails on exit if one threw or violated its content security policy."""

    def __init__(self, browser):
        self._browser = browser
        self._contexts = []
        self._errors = []

    def __enter__(self):
        return self

    def __exit__(self, *exception_info):
        for context in self._contexts:
            context.close()
        assert self._errors == []

    def open_page(
        self,
        url,
        viewport=DESKTOP_VIEWPORT,
        permissions=("microphone",),
        init_script="",
        has_fake_clock=False,
        **options,
    ):
        """Open `url` in a new browser context, and run `init_script` before its scripts.

        With `has_fake_clock`, the page's timers run only when the test advances `page.clock`.
        """
        context = self._browser.new_context(
            viewport=viewport, permissions=permissions, ignore_https_errors=True, **options
        )
        context.set_default_timeout(TIMEOUT_S * 1000)
        self._contexts.append(context)
        if has_fake_clock:
            context.clock.install(time=0)
            context.clock.pause_at(10**6)
        page = context.new_page()
        page.on("pageerror", self._errors.append)
        page.on(
            "console",
            lambda message: "Security Policy" in message.text and self._errors.append(message),
        )
        page.add_init_script(RECORD_ANNOUNCEMENTS_SCRIPT + init_script)
        page.goto(url)
        return page


RECORD_ANNOUNCEMENTS_SCRIPT = """
window.announced = [];
const announcementObserver = new MutationObserver((changes) => {
  announced.push(...changes.flatMap(({ addedNodes }) => [...addedNodes].map((p) => p.textContent)));
});
addEventListener("DOMContentLoaded", () => {
  for (const region of document.querySelectorAll("[aria-live]"))
    announcementObserver.observe(region, { childList: true });
});
"""


def find_button(scope, name):
    """Return the button in `scope`, a page or a locator, whose accessible name is `name`."""
    return scope.get_by_role("button", name=name, exact=True)


def focus_with_tab(page, target):
    """Move the focus to the locator `target` with the Tab key alone."""
    expect(target).to_be_visible()
    for _ in range(60):
        if target.evaluate("element => element === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {target}")


def type_message(page, text):
    """Type `text` into the message field and submit it, with the keyboard alone."""
    focus_with_tab(page, page.get_by_label("Message"))
    page.keyboard.type(text)
    page.keyboard.press("Enter")
