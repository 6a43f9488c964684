"""The finished PDF: where cards lie, which way up, and what else it carries."""

import io
import os
import re
import shutil
from pathlib import Path

import pdfplumber
import pypdf
import pypdfium2
import pytest
from paper_checks import DATA, ROOT, SAMPLES, pdf_text
from PIL import Image

import cardgen
from cardgen.printing import stock
from cardgen.typeset import fonts

MM = 72 / 25.4
CREW = SAMPLES / "kestrel-station.yaml"


def deck(write, count, long=False):
    """Each character is named by one Greek letter, which nothing else on a page uses."""
    notes = ", notes: " + "word " * 900
    return write(
        "p.yaml",
        "".join(
            f"- {{name: {chr(0x3B1 + n)}, upp: 777777{notes if long and n == 0 else ''}}}\n"
            for n in range(count)
        ),
    )


def names_on(page):
    """Each name with its place, and whether it is the right way up."""
    return [(c["text"], c["x0"], c["top"], c["matrix"][0] > 0) for c in page.chars if "α" <= c["text"] <= "ω"]


@pytest.mark.parametrize("flip", ["long-edge", "short-edge"])
@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("size", ["3x5", "poker"])  # which turn the page each way
@pytest.mark.parametrize(("count", "long"), [(1, False), (3, False), (4, False), (5, False), (4, True)])
def test_each_back_is_behind_its_front_and_the_right_way_up(run, write, count, long, size, paper, flip):
    run(f"print {deck(write, count, long)} --parts cards --size {size} --paper {paper} --backs {flip}")
    width, height = stock.SIZES[size]
    seen = []
    with pdfplumber.open("p.pdf") as pdf:
        assert (pdf.pages[0].width > pdf.pages[0].height) == (size == "3x5")
        assert f"flip on the {flip[:-5]} edge" in pdf_text("p.pdf")[0]
        for front, back in zip(pdf.pages[::2], pdf.pages[1::2], strict=True):
            left, top = (
                ((side - 36) % piece) / 2 + 18
                for side, piece in ((front.width, width), (front.height, height))
            )
            hinge_is_upright = (front.height > front.width) == (flip == "long-edge")
            fronts = {((x - left) // width, (y - top) // height): name for name, x, y, _ in names_on(front)}
            backs = {}
            for name, x, y, upright in names_on(back):
                # Where this ink lies as seen from the front, through the paper.
                x, y = (back.width - x, y) if hinge_is_upright else (x, back.height - y)
                backs[(x - left) // width, (y - top) // height] = name
                assert upright == hinge_is_upright
                assert (y - top) % height < 45 and (x - left) % width > width - 30  # a back's top left
            assert fronts and backs == fronts
            seen += fronts.values()
    assert len({*seen}) == count and (len(seen) > count) == long


@pytest.mark.parametrize(
    ("name", "page", "card", "columns", "rows", "origin", "pitch"),
    [
        ("avery-5388", (612, 792), (360, 216), 1, 3, (126, 72), (360, 216)),
        ("avery-5389", (612, 792), (432, 288), 1, 2, (90, 108), (432, 288)),
        ("avery-8389", (612, 792), (432, 288), 1, 2, (90, 90), (432, 324)),
        ("avery-5392", (612, 792), (288, 216), 2, 3, (18, 72), (288, 216)),
        ("avery-8387", (792, 612), (396, 306), 2, 2, (0, 0), (396, 306)),
        (
            "zweckform-32254",
            (210 * MM, 297 * MM),
            (105 * MM, 70 * MM),
            2,
            4,
            (0, 8.5 * MM),
            (105 * MM, 70 * MM),
        ),
    ],
)
def test_stock_positions(run, write, name, page, card, columns, rows, origin, pitch):
    run(f"print {deck(write, columns * rows)} --parts cards --stock {name} --marks lines")
    with pdfplumber.open("p.pdf") as pdf:
        [sheet] = pdf.pages
        found = [(r["x0"], r["top"], r["width"], r["height"]) for r in sheet.rects if r["height"] > 100]
        assert (sheet.width, sheet.height) == pytest.approx(page, abs=0.1)
    places = [
        (origin[0] + x * pitch[0], origin[1] + y * pitch[1], *card)
        for y in range(rows)
        for x in range(columns)
    ]
    assert found == [pytest.approx(place, abs=0.1) for place in places]


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize(("size", "count"), [("3x5", 4), ("4x6", 2), ("a7", 4), ("a6", 2), ("poker", 9)])
def test_a_full_page_has_no_blank_one_after_it(run, write, paper, size, count):
    for cards, pages in ((count, 1), (count + 1, 2)):
        run(f"print {deck(write, cards)} --parts cards --size {size} --paper {paper}")
        assert len(pdf_text("p.pdf")) == pages


def test_a_fold_over_back_hangs_upside_down_below_its_front(run, write):
    run(f"print {deck(write, 1)} --parts cards --backs fold")
    with pdfplumber.open("p.pdf") as pdf:
        (_, x, y, upright), (_, back_x, back_y, back_upright) = names_on(pdf.pages[0])
        assert len(pdf.pages) == 1 and upright and not back_upright
        assert 380 < back_y - y < 432 and 310 < back_x - x < 360


def test_the_back_offset_moves_only_the_backs(run, write):
    def places(offset):
        run(f"print {deck(write, 1)} --parts cards --backs long-edge --back-offset {offset}")
        with pdfplumber.open("p.pdf") as pdf:
            return [length for page in pdf.pages for length in names_on(page)[0][1:3]]

    moved = [after - before for before, after in zip(places("0,0"), places("2,-1"), strict=True)]
    assert moved == pytest.approx([0, 0, 2 * MM, -MM], abs=0.02)


def test_the_calibration_cross_meets_the_scales_at_zero(run):
    run("calibrate --back-offset 2,3")
    with pdfplumber.open("calibration.pdf") as pdf:
        front, back = pdf.pages
        cross = [line for line in front.lines if line["linewidth"] > 0.5]
        x, y = (
            next(line[key] for line in cross if not line[side])
            for key, side in (("x0", "width"), ("top", "height"))
        )
        across = sorted(line["x0"] for line in back.lines if not line["width"])
        down = sorted(line["top"] for line in back.lines if not line["height"])
    assert (across[8] - x, down[8] - y, across[9] - across[8]) == pytest.approx(
        (2 * MM, 3 * MM, MM), abs=0.02
    )


def test_duplex_parts_start_on_fresh_sheets_and_have_bookmarks(run, write):
    run("sheet -o handout.pdf")
    run(f"print {deck(write, 3)} --parts cards,sheet,tents --backs long-edge --append handout.pdf --attach")
    assert [bool(text) for text in pdf_text("p.pdf")] == [
        True,
        True,
        True,
        False,
        True,
        False,
        True,
        False,
        True,
    ]
    pdf = pypdf.PdfReader("p.pdf")
    parts = {
        entry.title: pdf.get_destination_page_number(entry)
        for entry in pdf.outline
        if not isinstance(entry, list)
    }
    assert parts == {"Cards": 0, "Referee": 2, "Tents": 4, "Handout 1": 8}
    assert [entry.title for entry in pdf.outline[1]] == ["α", "β", "γ"]
    assert (pdf.viewer_preferences["/Duplex"], pdf.viewer_preferences["/PrintScaling"]) == (
        "/DuplexFlipLongEdge",
        "/None",
    )


def test_on_card_paper_each_back_is_the_next_page(run, write):
    run(f"print {deck(write, 2)} --paper card --backs short-edge")
    with pdfplumber.open("p.pdf") as pdf:
        assert [(page.width, page.height) for page in pdf.pages] == [(360, 216)] * 4 + [(612, 792)]
        assert [names_on(page)[0][0] for page in pdf.pages[:4]] == [*"ααββ"]


def test_a_tent_shows_the_name_outward_and_the_numbers_inward(run):
    run("print --parts tents --who Jamison -o t.pdf", CREW)
    with pdfplumber.open("t.pdf") as pdf:
        letters = pdf.pages[0].chars
        outward = "".join(c["text"] for c in letters if c["matrix"][0] > 0 and c["size"] > 20)
        inward = "".join(c["text"] for c in letters if c["matrix"][0] < 0)
    assert outward == "Alexander JamisonMerchant Captain" and "779C99" in inward and "Pilot-2" in inward
    assert "patron" not in pdf_text("t.pdf")[0]


def test_a_roll_repeats_to_the_byte_and_so_does_its_file(run):
    run("roll 6 --seed 5 --paper a4 --title T -o a.pdf")
    run("roll 6 --seed 5 --paper a4 --title T -o b.pdf")
    run("print a.yaml -o c.pdf")
    data = Path("a.pdf").read_bytes()
    assert data == Path("b.pdf").read_bytes() == Path("c.pdf").read_bytes()
    assert (
        len(data) < 150_000
        and b"Helvetica" not in data
        and b".ttf" not in data
        and str(ROOT).encode() not in data
    )
    pdf = pypdf.PdfReader("a.pdf")
    assert pdf.metadata.title == "T" and len(pdf.pages) == 3
    assert all(
        "/FontFile2" in font.get_object()["/FontDescriptor"]
        for font in pdf.pages[0]["/Resources"]["/Font"].values()
    )


def test_the_ruler_is_true(run):
    run("print --parts cards -o p.pdf", CREW)
    with pdfplumber.open("p.pdf") as pdf:
        assert max(pdf.pages[0].lines, key=lambda line: (line["bottom"], line["width"]))[
            "width"
        ] == pytest.approx(144)
    assert "this ruler is 2 in" in pdf_text("p.pdf")[0]


def test_no_crop_mark_crosses_the_words_in_a_narrow_margin(run):
    run("print --parts cards --size poker --backs long-edge -o p.pdf", CREW)
    with pdfplumber.open("p.pdf") as pdf:
        note = [char for char in pdf.pages[0].chars if not char["upright"]]
        top, bottom = min(char["top"] for char in note), max(char["bottom"] for char in note)
        ticks = [line for line in pdf.pages[0].lines if line["x0"] < note[0]["x1"] and line["width"] > 5]
    assert ticks and not any(top <= tick["top"] <= bottom for tick in ticks)


def test_a_flag_beats_the_file_which_beats_the_environment(run, write, monkeypatch):
    def width(command):
        run(f"{command} --parts sheet -o p.pdf")
        return round(pypdf.PdfReader("p.pdf").pages[0].mediabox.width)

    monkeypatch.setenv("CARDGEN_PAPER", "a4")
    write("p.yaml", "print: {stock: avery-5388}\ncharacters: [A]")
    assert [width("sheet"), width("print p.yaml"), width("print p.yaml --paper a4")] == [595, 612, 595]


@pytest.mark.parametrize(("game", "levels"), [("classic", ["+3", "+2", "+1"]), ("roll-under", ["+1", "+1"])])
def test_a_skill_to_write_in_shows_a_bonus_in_a_hyphen_setting(run, game, levels):
    run(f"blank 1 --setting space --rules {game} --parts cards --paper card")
    assert re.findall(r"[-+]\d", pdf_text("blanks.pdf")[0]) == levels


def test_who_copies_and_blanks(run):
    run("print --who MÉI --who Jamison --copies 2 --blanks 1 --paper card", CREW)
    assert [text.split()[0] for text in pdf_text("kestrel-station-reprint.pdf")] == ["Alexander"] * 2 + [
        "Mei"
    ] * 2 + ["Name"]


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("", "Write 4, 5, 6, 7, 8 and 9"),
        ("--method quick", "Throw two dice for each box, in order"),
        ("--rules roll-under", "10 is A, 11 is B, 12 is C"),
        ("--rules saves", "2–3 is −2, 4–5 is −1, 6–8 is 0, 9–10 is +1, 11–12 is +2"),
    ],
)
def test_blank_cards_teach_their_game(run, flags, words):
    run(f"blank 4 {flags}")
    cards, sheet = pdf_text("blanks.pdf")
    assert cards.count(words) == 4 and "THE PARTY" in sheet


def test_an_attached_party_comes_back_whole_anywhere(run, write):
    shutil.copy(SAMPLES / "portrait.jpg", "face.jpg")
    write("house.yaml", "extends: roll-under\nbleeding: true")
    write(
        "p.yaml",
        "rules: house.yaml\nprint: {size: a6}\ncharacters: [{name: Ann, portrait: face.jpg, secret: Spy}]",
    )
    run("print p.yaml --attach -o kit.pdf")
    for name in ("face.jpg", "house.yaml", "p.yaml"):
        os.remove(name)
        assert name.encode() not in pypdf.PdfReader("kit.pdf").attachments["party.yaml"][0]
    run("print kit.pdf")
    assert pdf_text("kit-reprint.pdf") == pdf_text("kit.pdf")
    assert len(pypdf.PdfReader("kit-reprint.pdf").pages[0].images) == 1


def test_a_phones_photo_is_upright_cropped_and_small(run, write):
    photo = Image.effect_noise((4000, 3000), 60).convert("RGB")
    photo.paste("red", (0, 0, 2000, 3000))  # its left is the top, by EXIF
    exif = Image.Exif()
    exif[0x0112] = 6
    photo.save("photo.jpg", exif=exif)
    run("print --parts cards --paper card", write("p.yaml", "- {name: A, upp: 777777, portrait: photo.jpg}"))
    [image] = [Image.open(io.BytesIO(one.data)) for one in pypdf.PdfReader("p.pdf").pages[0].images]
    assert image.width < image.height < 600 and Path("p.pdf").stat().st_size < 100_000
    top_right, bottom_left = image.getpixel((image.width - 5, 5)), image.getpixel((5, image.height - 5))
    assert top_right[0] > 200 > top_right[1] and abs(bottom_left[0] - bottom_left[1]) < 20


def test_bad_portraits_are_errors(refusal, write):
    write("cut.jpg", (SAMPLES / "portrait.jpg").read_bytes()[:3000])
    Image.new("1", (9000, 9000)).save("vast.png")
    write(
        "p.yaml",
        "".join(f"- {{name: A, portrait: {name}}}\n" for name in ("gone.jpg", "cut.jpg", "vast.png")),
    )
    missing, broken, vast = refusal("print p.yaml").splitlines()
    assert missing.startswith("p.yaml:1: A: portrait gone.jpg: there is no such file")
    assert "not a whole PNG or JPEG" in broken and "limit of 64 million" in vast


def test_fonts_fall_back_and_a_missing_letter_is_told_once(run, write):
    write("p.yaml", "- {name: 田中 김 ★}\n- {name: Bo, notes: 🦄 🦄}\n- {name: Cy 🦄}")
    warnings = [line for line in run("print p.yaml --parts cards").stderr.splitlines() if "warning" in line]
    assert (
        len(warnings) == 1
        and 'p.yaml:2: Bo: no font has "🦄" (U+1F984' in warnings[0]
        and "--font" in warnings[0]
    )
    assert "田中 김 ★" in pdf_text("p.pdf")[0] and pdf_text("p.pdf")[0].count("□") == 3
    assert "right-to-left" in run("print", write("p.yaml", "- name: שלום")).stderr


def test_one_more_font_fills_a_gap(run, write):
    extra = fonts.FOLDER / fonts.BUNDLED["libertinus"]
    known = set().union(*(fonts.load(path).face.charToGlyph for path in fonts.FALLBACKS))
    letter = chr(
        min(code for code in fonts.load(extra).face.charToGlyph.keys() - known if chr(code).isalpha())
    )
    write("p.yaml", f"- name: A{letter}")
    assert "no font has" in run("print p.yaml").stderr
    assert "warning" not in run("print p.yaml --font", extra).stderr and letter in pdf_text("p.pdf")[0]


def test_mono_has_no_colour(run):
    run("print --theme mono -o p.pdf", CREW)
    for page in pypdfium2.PdfDocument("p.pdf"):
        red, green, _ = page.render().to_pil().convert("RGB").split()
        assert red.tobytes() == green.tobytes()


def test_a_mistake_in_a_theme_has_its_line(refusal, write):
    write("t.yaml", "colours:\n  ink: blurple\nsizes:\n  smallest: 5\nfonts:\n  text: t.yaml\ncolors: {}")
    message = refusal("sheet --theme t.yaml")
    for words in (
        't.yaml:2: ink "blurple"',
        't.yaml:4: smallest "5"',
        "t.yaml:6: text t.yaml is not a TrueType",
        't.yaml:7: unknown key "colors"',
    ):
        assert words in message


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--size 9x12in", "does not fit on letter paper"),
        ("--size 30x40mm", "too small for this layout"),
        ("--size 90x140", "or a measure such as 90x140mm"),
        ("--stock avery-5388 --backs fold", "cannot fold"),
        ("--stock avery-5388 --size a6", "the stock sets its own size"),
        ("--stock stock.yaml", "runs off its"),
        ("--who a", '"a" could be: Alexander Jamison, Joaquín Teller'),
        ("--who Zed", "is nobody in the party"),
        ("--append stock.yaml", "is not a PDF"),
        ("-o cards.docx", "must end in .pdf or .png"),
    ],
)
def test_what_cannot_be_printed_is_refused_with_the_reason(refusal, write, flags, message):
    write("stock.yaml", "{paper: a4, unit: in, card: [5, 3], columns: 2, rows: 1, origin: [0, 0]}")
    assert message in refusal(f"print {flags}", CREW)


def test_files_of_the_first_format_still_open(run):
    folder = DATA / "format-1"
    rolled, attached = cardgen.load(folder / "rolled.yaml"), cardgen.load(folder / "attached.pdf")
    assert rolled.characters == attached.characters and len(rolled.characters) == 2
    assert attached.rules.options["zeros_to_die"] == 2 and "Ice hauler" in attached.setting.professions
    for name in ("party.yaml", "rolled.yaml", "attached.pdf"):
        run("print --strict -o p.pdf", folder / name)
