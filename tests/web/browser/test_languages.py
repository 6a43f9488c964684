"""The page speaks the browser's language, or the one that is picked."""

import re

import pypdf
import pytest
from made_up_language import CLOSES, CODE, OPENS, cardgen_with_the_made_up_language, english_in, made_up
from playwright.sync_api import expect
from referee import Referee
from servers import FileHost, Server

from cardgen.words.language import language_with_code

STRENGTH = {"en": "Strength", "de": "Stärke", "fr": "Force", "es": "Fuerza"}
ALL_THE_WORDS = """() => {
    const attributes = ["aria-label", "title", "alt", "placeholder", "label"];
    const others = "script, noscript, style, [lang], .language-code";
    return [...document.querySelectorAll(`body *:not(${others})`)]
        .flatMap((element) => [
            ...[...element.childNodes].map((node) => (node.nodeType === Node.TEXT_NODE ? node.data : "")),
            ...attributes.map((name) => element.getAttribute(name)),
        ])
        .join(" ");
}"""


@pytest.fixture
def visit(browser):
    contexts = []

    def visit(address, locale):
        contexts.append(browser.new_context(viewport={"width": 1400, "height": 900}, locale=locale))
        contexts[-1].set_default_timeout(60_000)
        page = contexts[-1].new_page()
        page.asked = []
        page.on("request", lambda request: page.asked.append(request.url))
        page.goto(address)
        referee = Referee(page)
        referee.wait_for_the_cards()
        return referee

    yield visit
    for context in contexts:
        context.close()


def text_of_the_pdf(referee):
    with referee.page.expect_download() as started:
        referee.page.click("#download-pdf")
    return " ".join(page.extract_text() for page in pypdf.PdfReader(started.value.path()).pages)


def pick(referee, name):
    referee.page.click("#languages-button")
    with referee.page.expect_navigation():
        referee.page.locator(":popover-open").get_by_role("button", name=name).click()
    expect(referee.page.locator("#languages-button")).to_contain_text(name)


@pytest.mark.parametrize("locale", ["de-AT", "fr-CA", "es-MX"])
def test_a_first_visit_is_in_the_browsers_language_and_then_works_offline(visit, site, locale):
    code = locale[:2]
    tell = language_with_code(code).page.gettext
    with FileHost(site) as host:
        referee = visit(host.address, locale)
        page = referee.page
        assert {
            found for url in page.asked for found in re.findall(r"(?:language-|languages/)(..)\.", url)
        } == {code}
        expect(page.locator("#offline")).to_have_text(tell("Ready to work offline."))
    page.context.set_offline(True)
    referee.reload()
    assert page.locator("html").get_attribute("lang") == code
    referee.press(f"+ {tell('Beast')}")
    expect(page.locator("#npcs .name")).to_have_count(1)
    page.locator("#characters [id^=edit-]").first.click()
    page.fill("#characters-gear", "Donaudampfschifffahrtsgesellschaftskapitänsmütze")
    paper = text_of_the_pdf(referee)
    assert STRENGTH[code] in paper and "Strength" not in paper and re.search(r"Donau\w+-\s", paper)

    pick(referee, "English")
    expect(referee.field("Name")).to_be_visible()


def test_picking_a_language_rolls_an_untouched_party_again_and_is_remembered(visit, server):
    referee = visit(server.address, "pt-BR")
    assert STRENGTH["en"] in text_of_the_pdf(referee)
    pick(referee, "Deutsch")
    expect(referee.page.locator("#notice")).to_contain_text("Rückgängig")
    referee.wait_for_jobs()
    assert STRENGTH["de"] in text_of_the_pdf(referee)
    referee.page.goto(server.address)
    expect(referee.page.locator("#languages-button")).to_contain_text("Deutsch")


def test_a_party_that_was_edited_changes_only_when_asked_and_that_can_be_undone(visit, cardgen_web):
    referee = visit(cardgen_web.address, "en-GB")
    referee.edit(0)
    referee.field("Skills").fill("Rifle-2, Knitting-1")
    pick(referee, "Español")
    expect(referee.page.locator("#characters-skills")).to_have_value("Rifle-2, Knitting-1")
    referee.notice.get_by_role("button", name="Español").click()
    expect(referee.notice.get_by_role("button", name="Deshacer")).to_be_visible()
    paper = text_of_the_pdf(referee)
    assert all(words in paper for words in (STRENGTH["es"], "Fusil-2", "Knitting-1"))
    referee.page.click("#undo")
    paper = text_of_the_pdf(referee)
    assert STRENGTH["en"] in paper and "Rifle-2" in paper


def test_no_english_reaches_the_page_in_a_made_up_language(visit, tmp_path):
    copy = cardgen_with_the_made_up_language(tmp_path / "copy")
    with Server(
        "cardgen", "web", "--no-open", "--port", "0", python=copy.python, environment=copy.environment
    ) as server:
        referee = visit(server.address, CODE)
        page, seen = referee.page, []

        def look():
            referee.wait_for_jobs()
            seen.append(page.evaluate(ALL_THE_WORDS))

        for number, kind in enumerate(("Foe", "Patron", "Beast"), 1):
            referee.press(f"+ {OPENS}{made_up(kind)}{CLOSES}")
            expect(page.locator("#npcs .name")).to_have_count(number)
        names = page.locator("#characters .name, #npcs .name").all_text_contents()
        page.click("#wishes-button")
        look()
        page.keyboard.press("Escape")
        for group, key in (("characters", "upp"), ("npcs", "count")):
            page.click("#tab-party")
            page.locator(f"#{group} [id^=edit-]").first.click()
            page.fill(f"#{group}-{key}", "7?")
            expect(page.locator(f"#{group}-{key}")).to_have_attribute("aria-invalid", "true")
            look()
        page.click("#tab-print")
        page.wait_for_selector("#pages img")
        look()
        page.click("#tab-import")
        page.fill("#pasted", "Ада Ли  777777\nЁж-1, Уж\n\n888888")
        look()
        page.locator("#read-pasted").click()
        page.wait_for_selector(".review")
        look()
    assert len(" ".join(seen).split()) > 1500
    assert english_in(" ".join(seen), *names, "English Deutsch") == set()
