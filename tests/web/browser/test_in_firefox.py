"""The main jobs, in a second browser."""

from pathlib import Path

import pypdf
import pytest
from marionette_driver import By, Wait
from marionette_driver.errors import NoSuchElementException, StaleElementException
from marionette_driver.marionette import Marionette
from paper_checks import SAMPLES

import cardgen

DOWNLOAD_TO_OWN_FOLDER = 2


@pytest.fixture
def firefox(firefox_program):
    preferences = {
        "browser.download.folderList": DOWNLOAD_TO_OWN_FOLDER,
        "browser.download.dir": str(Path.cwd()),
        "browser.download.alwaysOpenPanel": False,
        "pdfjs.disabled": True,
    }
    driver = Marionette(bin=firefox_program, headless=True, port=0, prefs=preferences)
    driver.start_session({"moz:webdriverClick": True})
    driver.set_window_rect(width=1400, height=1000)
    yield driver
    driver.quit(in_app=False, clean=True)
    driver.cleanup()


def test_a_party_is_rolled_edited_added_to_kept_and_downloaded(firefox, server):
    wait = Wait(firefox, timeout=120, ignored_exceptions=(NoSuchElementException, StaleElementException))

    def find(selector):
        return wait.until(lambda _: firefox.find_element(By.CSS_SELECTOR, selector), message=selector)

    def downloaded(name):
        wait.until(lambda _: Path(name).exists() and Path(name).stat().st_size, message=name)
        return Path(name)

    firefox.navigate(server.address)
    find("#close-up img")
    find("#characters-name").clear()
    find("#characters-name").send_keys("Zoë Quill")
    find("#form-characters input[type=file]").send_keys(str(SAMPLES / "portrait.jpg"))
    find("#characters-portrait img[src]")
    find("#close-up img[alt^='The card for Zoë Quill']")
    find("#roll-one").click()
    find("#roster-characters li:nth-child(7)")
    find("#tab-import").click()
    find("#pasted").send_keys("Ann Lee  777A77\nPilot-1")
    find("#read-pasted").click()
    find(".review .strong").click()
    find("#remove").click()
    find("#undo").click()
    firefox.refresh()
    find("#pages img")
    find(".safekeeping button").click()
    characters = cardgen.load(downloaded("party.yaml")).characters
    assert (len(characters), characters[0].name, characters[-1].name) == (8, "Zoë Quill", "Ann Lee")
    assert characters[0].portrait
    find("#download-pdf").click()
    assert "Ann Lee" in pypdf.PdfReader(downloaded("party.pdf")).pages[1].extract_text()
