"""A seat's main job in the system's Firefox, which Playwright cannot drive, so Marionette does."""

import gc

import pytest

from tests.support.api_client import TIMEOUT_S, CampaignClient
from tests.support.pulseaudio import create_loopback
from tests.support.synthetic_speech import synthesize_speech
from tests.support.system import require_program

marionette_driver = pytest.importorskip("marionette_driver")
By, Keys, Wait = marionette_driver.By, marionette_driver.keys.Keys, marionette_driver.Wait

IS_IN_SIGHT_SCRIPT = """
const { left, right, top, bottom } = arguments[0].getBoundingClientRect();
return [top + 2, bottom - 2].every((y) =>
  arguments[0].contains(document.elementFromPoint((left + right) / 2, y)));
"""


@pytest.fixture
def loopback(monkeypatch):
    """A sound device for Firefox, whose AudioContext stays suspended without one."""
    require_program("pulseaudio")
    with create_loopback() as device, device.run_server():
        monkeypatch.setenv("PULSE_SERVER", device.env["PULSE_SERVER"])
        yield device


@pytest.fixture
def firefox(tmp_path, loopback):
    driver = marionette_driver.marionette.Marionette(
        bin=require_program("firefox-esr"),
        headless=True,
        port=0,
        prefs={"media.navigator.permission.disabled": True},
        workspace=str(tmp_path),
        gecko_log=str(tmp_path / "gecko.log"),
    )
    try:
        driver.start_session({"acceptInsecureCerts": True})
        yield driver
    finally:
        driver.cleanup()
        # The profiles' finalizers fail if they are left until the interpreter exits.
        driver.instance = None
        gc.collect()


def wait_for_element(firefox, selector, text=""):
    """Return the first element of `selector` that has `text`, once a tap could reach it."""

    def find_element(driver):
        for element in driver.find_elements(By.CSS_SELECTOR, selector):
            if text in element.text and driver.execute_script(IS_IN_SIGHT_SCRIPT, [element]):
                return element
        return None

    message = f"{selector} with the text {text!r} is not in sight"
    return Wait(firefox, TIMEOUT_S).until(find_element, message=message)


def test_seat_types_answers_and_talks_over_https(start_server, firefox, loopback):
    campaign = CampaignClient.create_sample(start_server(is_lan=True))
    campaign.send_text("Nettle uses real dice")
    firefox.set_window_rect(width=500, height=800)
    firefox.navigate(campaign.create_seat("Nettle").build_page_url())

    wait_for_element(firefox, ".composer input").send_keys("I read a tense situation", Keys.RETURN)
    wait_for_element(firefox, ".question input").send_keys("6, 6", Keys.RETURN)
    wait_for_element(firefox, ".roll-summary", "13")
    wait_for_element(firefox, ".option", "biggest threat").click()
    wait_for_element(firefox, ".confirm", "1 picked").send_keys(Keys.RETURN)
    Wait(firefox, TIMEOUT_S).until(lambda _: "threat" in campaign.get_log()[-1]["reply"]["heard"])

    samples = synthesize_speech("[0.5s] I mark one injury.")
    wait_for_element(firefox, ".talk").click()
    wait_for_element(firefox, ".mic-state", "Listening to you")
    loopback.play_audio(samples)
    Wait(firefox, TIMEOUT_S).until(lambda _: campaign.count_marked("Nettle", "injury") == 1)
    wait_for_element(firefox, ".mic-state", "Mic off")
