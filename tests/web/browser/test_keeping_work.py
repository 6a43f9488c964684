"""Typed work is never lost."""

import json
import random
from pathlib import Path

import pytest
from paper_checks import SAMPLES
from playwright.sync_api import expect

import cardgen

DATA = Path(__file__).parents[2] / "data"
NOTES = "Hook or notes"
# In one go, since at any moment the other tab may take the character away, which closes the editor.
OPEN_AND_TYPE = """([seat, key, word]) => {
    [...document.querySelectorAll("#characters [id^=edit-]")].at(seat).click();
    const field = document.getElementById(`characters-${key}`);
    field.value += `, ${word}`;
    field.dispatchEvent(new Event("input"));
}"""


def once_before_loading(stored):
    return f"if (!sessionStorage.length) Object.assign(localStorage, {json.dumps(stored)})"


def test_two_tabs_never_undo_each_others_work(referee, open_tab, server):
    referee.edit(0)
    other = open_tab(server)
    referee.field(NOTES).fill("My own notes")
    with referee.holding_back("roll"):
        referee.press("Reroll")
        other.turn_to("Print")
        other.field("Print on").select_option("a4")
        expect(referee.notice).to_contain_text("Another tab changed this party")
    expect(referee.notice).to_contain_text("takes the place")
    referee.reload()
    referee.press("Undo")
    expect(referee.field(NOTES)).to_have_value("My own notes")
    other.add_character("Write a character")
    other.page.keyboard.type("Zed Quill")
    expect(referee.names().last).to_have_text("Zed Quill")
    referee.press("Redo")
    expect(other.names()).to_have_text(referee.names().all_text_contents())
    text = referee.party_file().read_text("utf-8")
    assert "Zed Quill" in text and "paper: a4" in text


def test_one_who_was_rerolled_comes_back_without_undoing_later_work(referee):
    name = referee.names().first.text_content()
    referee.edit(0)
    referee.field("Player").fill("Sam")
    referee.field(NOTES).fill("My own notes")
    for seat in (1, 0):
        referee.edit(seat)
        referee.choose_portrait(SAMPLES / "portrait.jpg")
        expect(referee.page.locator("#characters-portrait img")).to_be_visible()
    referee.press("Reroll")
    expect(referee.notice).to_contain_text("who is now under Removed")
    expect(referee.field("Player")).to_have_value("Sam")
    referee.edit(2)
    referee.field(NOTES).fill("Later work")
    referee.press("Done")
    referee.from_menu("Removed", name)
    by_notes = {one.notes: one for one in referee.party().characters}
    assert by_notes["My own notes"].portrait and "Later work" in by_notes
    assert len([key for key in referee.stored() if key.startswith("picture:")]) == 1

    referee.turn_to("Print")
    referee.page.keyboard.press("ControlOrMeta+z")
    expect(referee.notice).to_contain_text(f"Undid bringing back {name}")
    expect(referee.page.get_by_role("tabpanel", name="Party")).to_be_visible()


def test_one_who_is_brought_back_can_have_their_seat_again(referee, write):
    referee.open_party(write("p.yaml", "[{name: Ann Lee}, {name: Bo Dahl, bonds: Ann Lee owes you.}]"))
    for _ in range(2):
        referee.under_card(0, "Reroll").click()
        referee.wait_for_jobs()
    expect(referee.page.locator("#removed .item .hint").last).to_have_text("has your work")
    referee.from_menu("Removed", "Ann Lee")
    referee.press("Give the seat back")
    ann, bo = referee.party().characters
    assert (ann.name, bo.bonds) == ("Ann Lee", ("Ann Lee owes you.",))


def test_a_mistake_blocks_nothing_and_comes_back_from_the_party_file(referee):
    name = referee.names().first.text_content()
    referee.edit(0)
    referee.field("Age").fill("old")
    referee.edit(1)
    referee.press("Reroll")
    expect(referee.notice).to_contain_text("takes the place")
    referee.download("Download PDF")
    expect(referee.notice).to_contain_text(f"Left out, until a mistake is mended: {name}")
    status = referee.page.locator("#download-status")
    expect(status).to_have_text("No party file downloaded yet.")
    party_file = referee.party_file()
    expect(status).to_have_text("Your party file has the latest changes.")
    referee.field("Player").fill("Sam")
    expect(status).to_have_text("Changed since its party file.")
    names = referee.names().all_text_contents()
    referee.open_party(party_file)
    expect(referee.names()).to_have_text(names)
    referee.edit(0)
    expect(referee.field("Age")).to_have_value("old")
    expect(referee.page.locator("#persistence")).to_contain_text("may clear them without asking")


@pytest.mark.parametrize("damaged", ["{oops", "[1,2]", '{"a":1}'])
def test_a_damaged_store_opens_a_fresh_party_and_offers_what_is_there(open_tab, cardgen_web, damaged):
    referee = open_tab(cardgen_web, once_before_loading({"cardgen.draft": damaged}))
    referee.store({"party:x": damaged})
    referee.reload()
    expect(referee.names()).to_have_count(6)
    offered = json.loads(referee.download("Download what is there").read_text("utf-8"))
    assert offered == {"cardgen.draft": damaged, "party:x": damaged}


def test_a_browser_with_no_room_says_so_and_leaves_the_old_copy(open_tab, server):
    stored = json.loads((DATA / "browser-1" / "storage.json").read_text("utf-8"))
    no_room = "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); };"
    referee = open_tab(server, no_room + once_before_loading(stored))
    expect(referee.page.locator("#not-saved")).to_be_visible()
    assert referee.page.evaluate("localStorage['cardgen.draft']") == stored["cardgen.draft"]
    assert referee.party().title == "The Last Run of the Marigold"


def test_a_party_that_release_1_1_kept_moves_over_whole(open_tab, server, ask):
    stored = json.loads((DATA / "browser-1" / "storage.json").read_text("utf-8"))
    draft = json.loads(stored["cardgen.draft"])
    referee = open_tab(server, once_before_loading(stored))
    assert referee.page.evaluate("Object.keys(localStorage)") == ["cardgen.seen"]
    referee.reload()
    expected = cardgen.loads(json.dumps(draft["party"]), format="json")
    assert cardgen.dumps(referee.party()) == cardgen.dumps(expected)
    referee.turn_to("Bring in")
    expect(referee.page.locator("#pasted")).to_have_value(draft["pasted"])


def test_a_party_that_release_1_2_kept_opens_whole(referee):
    referee.store(json.loads((DATA / "browser-2" / "database.json").read_text("utf-8")))
    referee.reload()
    referee.from_menu("Parties:", "Kept in a browser")
    assert cardgen.dumps(referee.party()) == cardgen.dumps(cardgen.load(DATA / "browser-2" / "party.yaml"))
    expect(referee.names("removed")).to_have_text(["Cy Roe"])
    referee.turn_to("Bring in")
    expect(referee.page.locator("#pasted")).to_have_value("Di Fox  666666")


class Walk:
    """Each step is by one of two tabs, and none waits for an answer. Typed words are remembered."""

    def __init__(self, tabs, seed):
        self.tabs, self.chance, self.typed = tabs, random.Random(seed), []

    def new_word(self):
        self.typed.append(f"word{len(self.typed)}x")
        return self.typed[-1]

    def write_notes(self, referee):
        referee.add_character("Write a character")
        referee.page.keyboard.insert_text(self.new_word())

    def add_to_notes(self, referee):
        # Two tabs that type in one field at one moment cannot both be right, so each has its own.
        key = ["notes", "gear"][self.tabs.index(referee)]
        referee.turn_to("Party")
        referee.page.evaluate(OPEN_AND_TYPE, [self.chance.choice([0, -1]), key, self.new_word()])

    def reroll(self, referee):
        referee.under_card(self.chance.choice([0, -1]), "Reroll").click()

    def roll_the_table(self, referee):
        referee.turn_to("Party")
        referee.page.locator("#roll-table").dispatch_event("click")  # which does nothing if all are kept

    def bring_in(self, referee):
        if referee is self.tabs[0]:
            referee.paste(f"Name: Ann {self.new_word()}\nUPP: 777777")
            referee.add_those_brought_in()

    def undo_and_redo(self, referee):
        referee.wait_for_jobs()
        referee.page.keyboard.press("ControlOrMeta+z")
        self.add_to_notes(self.tabs[1 - self.tabs.index(referee)])
        referee.page.keyboard.press("ControlOrMeta+y")

    def reload(self, referee):
        referee.reload()

    def take(self, count):
        steps = [self.write_notes, self.reroll, self.roll_the_table, self.bring_in, self.undo_and_redo]
        for _ in range(count):
            [step] = self.chance.choices([*steps, self.add_to_notes, self.reload], [2, 2, 2, 2, 2, 4, 1])
            step(self.chance.choice(self.tabs))


@pytest.mark.parametrize("seed", [1, 2])
def test_a_random_walk_in_two_tabs_loses_nothing_that_was_typed(referee, open_tab, server, seed):
    walk = Walk([referee, open_tab(server)], seed)
    walk.take(40)
    for tab in walk.tabs:
        tab.wait_for_jobs()
        tab.reload()
    stored = json.dumps(referee.stored())
    assert len(walk.typed) > 15
    assert [word for word in walk.typed if word not in stored] == []


def test_undoing_by_keyboard_in_a_field_takes_back_its_own_typing(referee):
    referee.edit(0)
    upp = referee.field("UPP").input_value()
    referee.field("UPP").fill("9A")
    referee.press("Done")
    referee.press("+ Foe")
    expect(referee.names("npcs")).to_have_count(1)
    referee.edit(0)
    referee.field("UPP").press("Control+z")
    expect(referee.field("UPP")).to_have_value(upp)
    expect(referee.names("npcs")).to_have_count(1)


def test_an_app_on_an_iphones_home_screen_does_not_trust_its_download(open_tab, cardgen_web):
    referee = open_tab(cardgen_web, "navigator.standalone = true")
    referee.party_file()
    expect(referee.notice).to_contain_text("check that it is in Files")
    expect(referee.page.locator("#download-status")).to_have_text("No party file downloaded yet.")
