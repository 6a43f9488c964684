"""The table, the editor beside a card, and printing for a latecomer."""

import pypdf
from playwright.sync_api import expect
from referee import Referee

import cardgen

A4_WIDTH = 595  # points


def test_six_cards_and_the_roll_bar_are_in_view_together(referee):
    cards = referee.page.locator("#characters img")
    expect(cards).to_have_count(6)
    for part in (*cards.all(), referee.page.locator("#roll-table"), referee.under_card(5, "Edit")):
        expect(part).to_be_in_viewport(ratio=1)


def test_the_button_says_whom_it_will_replace_and_the_edited_stay(referee):
    before = referee.names().all_text_contents()
    expect(referee.page.locator("#roll-table")).to_have_text("Roll all 6 again")
    referee.under_card(0, "Keep").click()
    referee.edit(1)
    referee.field("Player").fill("Sam")
    referee.press("Done")
    beast = referee.button("+ Beast").bounding_box()
    for _ in range(3):
        referee.page.mouse.click(beast["x"] + 20, beast["y"] + 10)
        referee.wait_for_jobs()
    expect(referee.names()).to_have_text(before)
    referee.press("Roll the other 4")
    party = referee.party()
    assert [one.name == name for one, name in zip(party.characters, before, strict=True)] == [True] * 2 + [
        False
    ] * 4
    assert [bool(one.beast_hits) for one in party.npcs] == [True] * 3


def test_cards_are_moved_by_dragging_and_by_keyboard(referee):
    first, second, third, *rest = referee.names().all_text_contents()
    cards = referee.page.locator("#characters .card")
    cards.nth(0).drag_to(cards.nth(2))
    expect(referee.names()).to_have_text([second, third, first, *rest])
    referee.under_card(2, "Edit").press("Shift+ArrowLeft")
    expect(referee.button(f"Edit {first}")).to_be_focused()
    expect(referee.names()).to_have_text([second, first, third, *rest])


def test_a_click_on_the_card_leads_to_its_field(referee):
    referee.edit(0)
    for key in ("name", "upp", "str", "skills", "gear", "notes"):
        referee.page.locator(f"#close-up [data-key={key}]").first.click()
        expect(referee.page.locator(f"#characters-{key}")).to_be_focused()
    expect(referee.page.locator("#close-up img")).to_have_count(2)
    for label in ("Secret", "Goal"):
        expect(referee.field(label)).to_be_in_viewport()
    expect(referee.page.locator("#characters-portrait")).to_be_in_viewport()


def test_a_beasts_form_and_a_persons_are_not_mixed(referee):
    referee.press("+ Beast")
    referee.press("+ Foe")
    for place, shown, hidden in ((0, "hits", "upp"), (1, "upp", "hits")):
        referee.edit(place, "npcs")
        expect(referee.page.locator(f"#npcs-{shown}")).to_be_visible()
        expect(referee.page.locator(f"#npcs-{hidden}")).to_have_count(0)


def test_a_latecomer_is_printed_alone_and_the_choice_lasts_one_download(referee):
    names = referee.names().all_text_contents()
    referee.more(4, "Print only this one")
    referee.press("Start at place 3")
    expect(referee.page.locator("#summary")).to_contain_text("1 card on 1 page.")
    [page] = pypdf.PdfReader(referee.download("Download the 1 chosen")).pages
    assert [name for name in names if name in page.extract_text()] == [names[4]]
    expect(referee.button("Everything")).to_have_attribute("aria-pressed", "true")
    expect(referee.button("Start at place 1")).to_have_attribute("aria-pressed", "true")


def test_the_preview_says_when_it_is_out_of_date_and_can_be_zoomed(referee):
    referee.turn_to("Print")
    summary, picture = referee.page.locator("#summary"), referee.page.locator("#pages img").first
    expect(summary).to_contain_text("6 cards")
    with referee.holding_back("pages"):
        referee.pick("parts", "tents")
        expect(summary).to_have_text("Bringing the pages up to date…")
    expect(summary).to_contain_text("6 tents")
    width = picture.bounding_box()["width"]
    referee.press("Zoom in")
    assert picture.bounding_box()["width"] > 1.4 * width


def test_a_wish_that_fails_costs_no_party_and_its_message_goes_once_it_is_dropped(referee):
    before = referee.names().all_text_contents()
    referee.wish(need="Juggling")
    referee.roll_the_table()
    expect(referee.notice).to_contain_text("The roll did not work")
    expect(referee.names()).to_have_text(before)
    referee.press("Drop the wish: Someone has Juggling")
    expect(referee.notice).to_be_empty()
    referee.wish(need="Juggling")
    referee.from_menu("Parties:", "Roll a new party")
    expect(referee.names()).to_have_count(6)


def test_paper_follows_the_browsers_region_until_it_is_chosen(browser, server):
    with browser.new_context(locale="it-IT", service_workers="block") as context:
        referee = Referee(context.new_page())
        referee.page.goto(server.address, timeout=60_000)
        expect(referee.page.locator("#characters img")).to_have_count(6)
        referee.turn_to("Print")
        expect(referee.field("Print on")).to_have_value("a4")
        referee.field("Print on").select_option("card")
        sheet = pypdf.PdfReader(referee.download("Download PDF")).pages[-1]
        assert round(sheet.mediabox.width) == A4_WIDTH
        referee.field("Print on").select_option("letter")
        assert cardgen.load(referee.party_file()).print_choices["paper"] == "letter"
