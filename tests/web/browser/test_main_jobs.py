import zipfile
from pathlib import Path

import pypdf
from paper_checks import SAMPLES
from playwright.sync_api import expect

import cardgen


def test_it_opens_on_a_party_and_the_card_follows_typing(referee):
    expect(referee.names()).to_have_count(6)
    expect(referee.page.locator("#pages img")).to_have_count(3)
    referee.field("Name").fill("<img src=x onerror=alert(1)> {{7*7}}")
    expect(referee.card).to_have_attribute("alt", "The card for <img src=x onerror=alert(1)> {{7*7}}, side 1")
    expect(referee.names().first).to_have_text("<img src=x onerror=alert(1)> {{7*7}}")

    before = referee.card.get_attribute("src")
    referee.field("Age").fill("old")
    expect(referee.field("Age")).to_have_accessible_description(
        'Age "old" must be a whole number from 0 to 99,999.'
    )
    assert referee.card.get_attribute("src") == before
    referee.turn_to("Print")
    referee.press("Show me")
    expect(referee.field("Age")).to_be_focused()
    referee.field("Age").fill("101")
    expect(referee.card).not_to_have_attribute("src", before)


def test_every_change_can_be_undone_even_after_a_reload(referee):
    history = [referee.names().all_text_contents()]
    for name in ("Reroll", "Copy", "Move down", "Remove", "Roll one", "Write one"):
        referee.press(name)
        expect(referee.names()).not_to_have_text(history[-1])
        history.append(referee.names().all_text_contents())
    referee.page.keyboard.type("Zed")
    referee.reload()
    expect(referee.names().last).to_have_text("Zed")
    for earlier in reversed(history):
        referee.page.keyboard.press("ControlOrMeta+z")
        expect(referee.names()).to_have_text(earlier)
    referee.press("Redo")
    expect(referee.names()).to_have_text(history[1])


def test_rolling_a_table_with_wishes_keeps_those_who_are_ticked(referee):
    kept = referee.names().nth(1).text_content()
    referee.turn_to("Roll")
    referee.field("Method").select_option("career")
    referee.field("Only these services").fill("Scouts")
    referee.field("Give each a private goal, and bonds with two others").check()
    referee.field("Beasts or monsters to add").fill("2")
    referee.field("Characters at the table").fill("many")
    referee.page.get_by_role("checkbox", name=kept).check()
    referee.press("Roll the table")
    expect(referee.field("Characters at the table")).to_have_attribute("aria-invalid", "true")
    referee.field("Characters at the table").fill("3")
    referee.press("Roll the table")
    party = referee.party()
    first, second, third = party.characters
    assert (first.service, second.name, third.service, len(party.npcs)) == ("Scouts", kept, "Scouts", 2)
    assert second.goal and third.name in " ".join(second.bonds)

    referee.field("Setting").select_option("fantasy")
    referee.field("Game").select_option("saves")
    expect(referee.notice).to_contain_text("Roll the table for characters who suit it")
    expect(referee.field("Method").locator("option:enabled")).to_have_text(["Quick"])
    referee.press("Roll a new party")
    expect(referee.notice).to_contain_text("Rolled 3 characters")
    referee.turn_to("Party")
    expect(referee.field("Abilities")).to_be_visible()
    expect(referee.field("Strength")).to_have_count(0)


def test_what_is_chosen_is_in_the_downloads(referee, run):
    referee.field("Skills").fill("Pilot-2")
    referee.press("Suggest: Skills")
    referee.field("Search").fill("medical")
    referee.page.keyboard.press("Enter")
    referee.page.click("#characters-emblem")
    referee.press("anchor")
    referee.choose_portrait(SAMPLES / "portrait.jpg")
    expect(referee.page.locator("#characters-portrait img")).to_be_visible()
    referee.button("Write a handout").dblclick()
    referee.page.keyboard.type("The map")
    referee.press("Write a foe")
    referee.field("How many").fill("4")
    referee.turn_to("Print")
    referee.field("Title of the game").fill("Zoë's game")
    referee.field("Paper").select_option("a4")
    referee.field("Backs").select_option("fold")
    referee.field("Name tents").check()
    referee.page.locator("#print-parts [value=full-page]").check()
    expect(referee.page.locator("#summary")).to_contain_text("6 tents")

    party_file = referee.download("The party file")
    party = cardgen.load(party_file)
    first = party.characters[0]
    assert (first.skills, first.emblem, first.portrait[:5]) == ({"Pilot": 2, "Medical": 1}, "anchor", "data:")
    assert (party_file.name, party.npcs[0].count, party.handouts[0].title) == ("zoes-game.yaml", 4, "The map")
    referee.unfold("More options")
    referee.field("Places to skip").fill("1")
    run("print -o again.pdf --skip 1", party_file)
    assert texts_of(referee.download("Download PDF")) == texts_of(Path("again.pdf"))
    assert len(zipfile.ZipFile(referee.download("A PDF for each player")).namelist()) == 6


def texts_of(pdf):
    return [page.extract_text() for page in pypdf.PdfReader(pdf).pages]


def test_what_is_brought_in_is_mended_beside_its_lines_before_it_joins(referee):
    referee.paste(
        "Ann Lee  777A77\nPilot-1\nShe is not what she seems to be.\n\nBo Dahl  888888\n\nCy Roe  999999"
    )
    ann, bo, cy = (referee.page.locator(".candidate").nth(index) for index in range(3))
    expect(ann.locator(".source-lines li")).to_have_count(3)
    expect(ann.locator(".source-lines .marked")).to_contain_text("She is not what she seems")
    expect(referee.names()).to_have_count(6)
    ann.get_by_label("Skills", exact=True).fill("Pilot-2")
    bo.get_by_role("checkbox").first.uncheck()
    cy.get_by_label("Side of Cy Roe").select_option("npcs")
    referee.press("Read this text")
    referee.press("Add to this party")
    party = referee.party()
    assert [(one.name, one.skills) for one in party.characters[6:]] == [("Ann Lee", {"Pilot": 2})]
    assert [one.name for one in party.npcs] == ["Cy Roe"]


def test_several_parties_are_kept_by_title(referee):
    first_names = referee.names().all_text_contents()
    referee.turn_to("Parties")
    referee.field("Title of this party").fill("Friday")
    referee.press("Copy Friday")
    referee.page.keyboard.type("Saturday")
    referee.press("New party")
    referee.page.keyboard.type("Sunday")
    referee.drop(SAMPLES / "barrow-road.yaml")
    referee.press("Open as a new party")
    referee.turn_to("Parties")
    referee.press("Delete Saturday")
    expect(referee.notice).to_contain_text("Deleted Saturday")
    referee.reload()
    titles = sorted(["Friday", "Sunday", cardgen.load(SAMPLES / "barrow-road.yaml").title])
    expect(referee.page.locator("#party-list .name")).to_have_text(titles)
    referee.press("Open Friday")
    expect(referee.names()).to_have_text(first_names)


def test_the_party_outlives_the_server_and_a_named_file_opens_once(open_tab, start_server, write):
    server = start_server(write("p.yaml", "characters: [{name: Ann Lee, upp: 777A77}]"))
    referee = open_tab(server)
    server.stop()
    referee.field("Name").fill("Ann Typed")
    expect(referee.page.locator("#trouble")).to_be_visible()
    assert referee.party().characters[0].name == "Ann Typed"

    server = start_server("p.yaml", port=server.port)
    expect(referee.page.locator("#trouble")).to_be_hidden()
    expect(referee.card).to_have_attribute("alt", "The card for Ann Typed, side 1")
    referee.reload()
    expect(referee.names()).to_have_text(["Ann Typed"])
    server.stop()

    start_server(write("q.csv", "Name,UPP\nBo Dahl,777777\nCy Roe,77"), port=server.port)
    referee.reload()
    expect(referee.names().first).to_have_text("Bo Dahl")
    expect(referee.notice).to_contain_text("Cy Roe")
    referee.turn_to("Parties")
    expect(referee.page.locator("#party-list")).to_contain_text("Ann Typed")
