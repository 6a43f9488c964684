from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest

import cardgen


def test_the_python_interface(write):
    assert cardgen.__all__ == [
        "CardgenError",
        "Character",
        "Party",
        "Problem",
        "dumps",
        "load",
        "loads",
        "render",
        "render_bytes",
        "roll",
    ]
    party = cardgen.load(write("p.yaml", "- {name: 🦄, motive: Greed}"), title="T")
    assert party.title == "T" and "motive" in party.warnings[0]
    assert "no font has" in cardgen.render(party, "p.pdf", back_offset=(1, 2), parts=["cards"])[0]
    for mistake in ({"strict": True}, {"papr": "a4"}):
        with pytest.raises(cardgen.CardgenError):
            cardgen.render(party, "q.pdf", **mistake)
    assert not Path("q.pdf").exists()


@pytest.mark.parametrize("form", ["yaml", "json", "csv", "text"])
def test_dumps_is_what_show_prints_and_loads_reads_it_back(run, write, form):
    party = cardgen.roll(3, seed=1, method="career")
    text = cardgen.dumps(party, form)
    assert text == run(f"show --as {form}", write("p.yaml", cardgen.dumps(party))).stdout
    assert (
        cardgen.loads(text, form).characters
        == cardgen.loads(text.encode(), form).characters
        == party.characters
    )


def test_a_rolled_party_is_saved_with_its_wishes():
    assert "rolled: {seed: 4, fair: true}" in cardgen.dumps(cardgen.roll(2, seed=4, fair=True))


def test_render_bytes_is_what_render_writes_and_touches_no_file():
    party = cardgen.roll(2, seed=1)
    pdf = cardgen.render_bytes(party, paper="a4", attach=True)
    assert not list(Path().iterdir())
    cardgen.render(party, "p.pdf", paper="a4", attach=True)
    assert pdf == Path("p.pdf").read_bytes()
    assert cardgen.loads(pdf, "pdf").characters == party.characters


@pytest.mark.parametrize(
    "line",
    [
        "rules: file.yaml",
        "setting: {extends: file.yaml}",
        "print: {theme: file.yaml}",
        "print: {stock: file.yaml}",
        "print: {font: file.yaml}",
        "print: {append: [file.yaml]}",
        "npcs: [{name: B, portrait: file.yaml}]",
    ],
)
def test_loads_reads_no_file(write, line):
    write("file.yaml", "description: It is there")
    with pytest.raises(cardgen.CardgenError) as raised:
        cardgen.loads(f"characters: [A]\n{line}")
    [problem] = raised.value.details
    assert problem.line == 2 and "file.yaml: is a path, but no file may be read here" in problem.message


def test_each_problem_has_its_place(write):
    with pytest.raises(cardgen.CardgenError) as raised:
        cardgen.load(write("p.yaml", "print:\n  paper: a9\ncharacters:\n  - name: Ann\n    Credits: lots"))
    places = [(one.file, one.line, one.character, one.key) for one in raised.value.details]
    assert places == [("p.yaml", 2, None, "paper"), ("p.yaml", 5, "Ann", "cash")]
    assert raised.value.problems[1] == f"p.yaml:5: Ann: {raised.value.details[1].message}"


def test_a_strict_render_gives_the_place_of_a_warning_from_loading():
    party = cardgen.loads("- {name: Ann, skills: Pilot}")
    with pytest.raises(cardgen.CardgenError) as raised:
        cardgen.render_bytes(party, strict=True)
    [problem] = raised.value.details
    assert (problem.file, problem.line, problem.character, problem.key) == (None, 1, "Ann", "skills")
    assert cardgen.render_bytes(replace(party, warnings=()), strict=True).startswith(b"%PDF")


@pytest.mark.parametrize(
    ("call", "option"),
    [
        (lambda: cardgen.roll(service="army", need="Pilot"), "`need` Pilot"),
        (lambda: cardgen.render_bytes(cardgen.roll(1), back_offset="far"), "`back_offset`"),
        (lambda: cardgen.render_bytes(cardgen.roll(1), size="30x40mm"), "a larger `size`"),
        (lambda: cardgen.loads("", "xml"), "`format`"),
        (lambda: cardgen.dumps(cardgen.roll(1), "pdf"), "`format`"),
    ],
)
def test_a_caller_is_told_of_keywords_and_not_of_flags(call, option):
    with pytest.raises(cardgen.CardgenError) as raised:
        call()
    assert option in str(raised.value) and "--" not in str(raised.value)


def test_120_renders_on_8_threads_each_give_their_own_party():
    parties = [cardgen.roll(1, seed=seed, title=f"Table {seed}") for seed in range(120)]
    expected = [cardgen.render_bytes(party, parts="cards") for party in parties]

    def render_one(seat):
        cardgen.render(parties[seat], f"{seat}.pdf", parts="cards")
        return Path(f"{seat}.pdf").read_bytes()

    with ThreadPoolExecutor(8) as threads:
        assert list(threads.map(render_one, range(120))) == expected
    assert len(set(expected)) == len(list(Path().iterdir())) == 120
