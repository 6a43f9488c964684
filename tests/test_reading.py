"""Party files as people type and save them: the right value, or a message that names the cause."""

import json
from contextlib import suppress
from dataclasses import fields
from pathlib import Path

import jsonschema
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from paper_checks import DATA, ROOT, SAMPLES

import cardgen
from cardgen.formats import characters
from cardgen.formats import party_document as reading
from cardgen.formats import size_checks as bulk
from cardgen.model import skills
from cardgen.printing import options
from cardgen.problems import CardgenError, Mistake
from cardgen.rolling import wishes
from cardgen.rules import weapons

ANN = {"name": "Ann Lee", "upp": "777A77"}


def test_values_stay_what_was_typed():
    first, second, *_ = cardgen.load(DATA / "awkward.yaml").characters
    assert (first.name, first.upp, first.profession, second.upp) == ("No", "077777", "Unit 007", "96E847")


def test_every_problem_is_reported_at_once_and_nothing_is_written(refusal, write):
    write(
        "p.yaml",
        "print: {paper: a9}\ncharacters:\n  - name: Ann Lee\n    upp: 77A7\n    age: old\n"
        "  - name: Bo\n    skils: Pilot-1\n",
    )
    assert sorted(refusal("print p.yaml").splitlines()) == [
        'p.yaml:1: paper "a9" is not one of: letter, a4, card',
        'p.yaml:4: Ann Lee: upp "77A7" has 4 digits; a UPP has 6, such as 777A77',
        'p.yaml:5: Ann Lee: age "old" must be a whole number from 0 to 99,999',
        'p.yaml:7: Bo: unknown key "skils"; did you mean "skills"? For a note of your own, write "x-skils".',
    ]
    assert [path.name for path in Path().iterdir()] == ["p.yaml"]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("Rifle-1; Pilot 2, Admin +1\nBrawling -1", {"Rifle": 1, "Pilot": 2, "Admin": 1, "Brawling": 1}),
        ("Rifle–1 Vacc Suit — 0 Jack-o-T-1.", {"Rifle": 1, "Vacc Suit": 0, "Jack-o-T": 1}),
        ("Zero-G 2 Short Blade 3", {"Zero-G": 2, "Short Blade": 3}),
        ("Engineer (PP, MD)-1, Pilot (2), Gunnery: 1", {"Engineer (PP, MD)": 1, "Pilot": 2, "Gunnery": 1}),
        ("Pilot-1 (small craft), Drive (TL 7) 2", {"Pilot (small craft)": 1, "Drive (TL 7)": 2}),
    ],
)
def test_skills(typed, expected):
    assert {name: level for name, level, _ in skills.read(typed)} == expected


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("skills: [Engineer (PP, MD)-1, Pilot 2]", {"skills": {"Engineer (PP, MD)": 1, "Pilot": 2}}),
        ("skills: {Engineer (PP, MD): 1}", {"skills": {"Engineer (PP, MD)": 1}}),
        (
            "skills: [[Pilot, 2], {Rifle: 1}, {name: Admin, level: 0}]",
            {"skills": {"Pilot": 2, "Rifle": 1, "Admin": 0}},
        ),
        ("gear: [Cr10,000, Rope,Lamp]", {"gear": ["Cr10,000", "Rope", "Lamp"]}),
        ("Equipment: Rope (50 ft, silk), Lamp", {"gear": ["Rope (50 ft, silk)", "Lamp"]}),
        ("gear:\n    - Pistol: a gift", {"gear": ["Pistol: a gift"]}),
        ("CREDITS: Cr60,000", {"cash": 60000}),
        ("cash: 10000cr", {"cash": 10000}),
        ("cash: 17 000 CR", {"cash": 17000}),
        ("cash: MCr1.5", {"cash": 1500000}),
        ("cash: -Cr50", {"cash": -50}),
        ("cash: 0", {"cash": 0}),
        ("pension: Cr4,000 a year", {"pension": 4000}),
        ("Occupation: Scout", {"profession": "Scout"}),
        ("Sex: F", {"gender": "F"}),
        ("upp: 836-794", {"upp": "836794"}),
        ("upp: 7abc56-7", {"upp": "7ABC56-7"}),
        ("upp: [7, 8, 9, 10, B, 12]", {"upp": "789ABC"}),
        ("Strength: 7\n  dex: 8\n  END: 9\n  int: 10\n  edu: B\n  Social Standing: 18", {"upp": "789ABJ"}),
        ("x-mine: {any: thing}\n  age:\n  notes: ~", {}),
        ("notes: Dvor\u030ca\u0301k\u200b", {"notes": "Dvořák"}),
    ],
)
def test_yaml_as_people_type_it(read, typed, expected):
    assert read(f"- name: Ann\n  {typed}\n") == ([{"name": "Ann", **expected}], "")


def test_a_sum_in_braces_keeps_its_comma(read):
    assert read("- {name: Ann, cash: Cr10,000, age: 30}") == ([{"name": "Ann", "age": 30, "cash": 10000}], "")


def test_anchors_merges_and_defaults(read):
    text = """x-marine: &marine {profession: Marine, age: 20, skills: Rifle-2}
defaults: {gear: [Suit], skills: "rifle-1, Admin-0", age: 99, cash: 5}
characters: [{<<: *marine, name: Ann, Age: 30, gear: [Rope]}]"""
    [ann], _ = read(text)
    assert ann == {
        "name": "Ann",
        "profession": "Marine",
        "age": 30,
        "skills": {"Rifle": 2, "Admin": 0},
        "gear": ["Rope", "Suit"],
        "cash": 5,
    }


@pytest.mark.parametrize(
    ("typed", "warning"),
    [
        ("- name: Unit #7", 'p.yaml:1: name YAML takes "#7" for a comment'),
        ("- {name: A, motive: Greed}\n- {name: B, motive: Love}", 'unknown key "motive" is not printed'),
        ("- {name: A, skills: Pilot}", '"Pilot" has no level'),
        ("- {name: A, skills: Computer 1 Rifle-2}", "as one skill"),
        ("- {name: A, cash: 50 gp}", "prints as Cr50"),
        ("- {name: A, notes: Tall, dark}", 'read "Tall, dark" as one value'),
        ("- {name: A, details: {Secret: The mole}}", "would print on the card"),
        ("- {name: A, background: Killed the duke.}", 'unknown key "background"'),
        ("- {name: A, hits: 5}", "did you mean --rules saves?"),
    ],
)
def test_doubts_get_one_warning_which_strict_makes_an_error(read, refusal, typed, warning):
    [line] = read(typed)[1].splitlines()
    assert warning in line and warning in refusal("show p.yaml --strict")


@pytest.mark.parametrize(
    ("name", "typed", "message"),
    [
        ("p.yaml", "characters:\n\t- name: A", "p.yaml:2: a tab indents"),
        ("p.json", '\n// saved\n{\n"title": "A",\n"pcs": []}', "p.json:2: JSON has no comments"),
        ("p.json", '[{"name": "A // B", "gear": [\n  // old\n  "Rope"]}]', "p.json:2: JSON has no comments"),
        ("p.yaml", "title:\xa0A\nevent: B", "no-break"),
        ("p.yaml", "- name: A\n  name: B", 'p.yaml:2: "name" is given twice, also on line 1'),
        ("p.yaml", "- {name: A, gear: [x], equipment: [y]}", "are the same key"),
        ("p.yaml", "- name: A\n  notes: Warning: armed", "p.yaml:2: a colon in the text"),
        ("p.yaml", "- name: A\n  notes: !urgent call", "for a tag"),
        ("p.yaml", "- name: [classified]", "name must be text"),
        ("p.yaml", "- name: A\n---\n- name: B", "second document"),
        ("p.yaml", "- name: Zoë".encode("cp1252"), "p.yaml:1: is not UTF-8 text; save it again as UTF-8"),
        ("p.yaml", "format: 2\nwarp: 9", "format 2 is newer than this cardgen's 1; upgrade"),
        ("p.yaml", "", "has no characters"),
        ("p.yaml", "characters: []", "has no characters"),
        ("p.yaml", "- age: 30", "needs a name or characteristics"),
        ("p.yaml", "- {name: A, str: 7}", "has no DEX, END, INT, EDU, SOC"),
        ("p.yaml", "- {name: A, upp: 77O777}", 'holds "O"'),
        ("p.yaml", "- {name: A, cash: 2.500}", "may mean thousands or a fraction"),
        ("p.yaml", "- {name: A, skills: [Pilot-1, pilot-2]}", "twice, at different levels"),
        (
            "p.csv",
            "Name,UPP\nA,7.70E+78",
            'p.csv:2: A: UPP "7.70E+78" was turned into a number by a spreadsheet',
        ),
        ("p.csv", "Name,UPP\nA,77777", "a spreadsheet drops a leading zero"),
        ("p.csv", "Name,Skills\nA,Pilot-1, Rifle-1", "is past the last column"),
        ("p.csv", 'Name,Notes\nA,"open\nB,x', "p.csv:2: this row cannot be read"),
        ("p.csv", "Ann,777777", "has no header row"),
        ("p.txt", "Ann Lee 77A77 Age 30", "has 5 digits"),
        ("p.txt", "Bo 777777\n\nCy Dorn 7O8A65\nSkills: Rifle-3", 'p.txt:3: Cy Dorn: upp "7O8A65" holds "O"'),
        ("p.yaml", "- {name: A, npc: true}", 'under "npcs:"'),
        ("p.txt", "Nothing here.", "has no characters"),
        ("p.xlsx", "", "export a spreadsheet as CSV"),
        ("p.pdf", "%PDF-1.4 and no more", "is not a PDF that can be read"),
    ],
)
def test_mistakes_are_named(refusal, write, name, typed, message):
    assert message in refusal("show", write(name, typed))


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("p.csv", "\ufeffNAME;upp\r\n;\r\nAnn Lee;777A77\r\n\r\n"),
        ("p.csv", "My party, season 2\n\n UPP , Name ,Age\n777A77, Ann Lee,-\n"),
        ("p.csv", "sep=;\nName;Str;Dex;End;Int;Edu;Soc\nAnn Lee;7;7;7,0;1.0E+01;7;7"),
        ("p.csv", "```csv\nName,UPP\n\x1b[32mAnn Lee\x1b[0m,'777A77\n```\n"),
        ("p.tsv", "Name\tUPP\t\nAnn Lee\t777A77\t\n"),
        ("p.json", '{\n\t"characters":[{"name":"Ann\\u0020Lee","upp":"777A77","age":null}]\n}'),
        ("p.YML", "```yaml\r\n---\r\nName: Ann Lee\r\nUPP: 777a77\r\n```"),
        ("p.yaml", "characters: {Ann Lee: {upp: 777A77}}"),
    ],
)
def test_files_as_they_are_saved(read, name, typed):
    assert read(typed, name) == ([ANN], "")


def test_json_escapes_for_emoji(read):
    assert read(json.dumps([{"name": "Ann 😀"}]), "p.json")[0] == [{"name": "Ann 😀"}]


def test_a_row_of_totals_is_no_character(read):
    found, warning = read("Name,UPP,Cash\nAnn Lee,777A77,\nTotal,,500", "p.csv")
    assert found == [ANN] and "p.csv:3: this row of totals" in warning


def test_abilities_as_columns(read):
    assert read("Name,STR,Dex,WIL\nA,-1,+2,0", "p.csv", "--rules saves")[0][0]["abilities"] == {
        "STR": -1,
        "DEX": 2,
        "WIL": 0,
    }


def test_the_range_of_stat_blocks(run):
    result = run("show - --as json", stdin=(DATA / "stat-blocks.txt").read_bytes())
    expected = json.loads((DATA / "stat-blocks.json").read_text())
    for found, wanted in zip(json.loads(result.stdout)["characters"], expected, strict=True):
        assert wanted.pop("name_contains") in found["name"] and wanted.items() <= found.items()
    assert not result.stderr


@pytest.mark.parametrize(
    ("typed", "more"),
    [
        ("777A77 Ann Lee", {}),
        ("1. **Ann Lee** (777A77)", {}),
        ("Ann Lee\nUPP 777-A77", {}),
        ("Ann Lee\n\n777A77\n\nSkills:\n- Pilot-1\n- Admin-2", {"skills": {"Pilot": 1, "Admin": 2}}),
        ("Ann Lee\nStr 7 (+0), Dex 7, End 7, Int 10 (+1), Edu 7, Soc 7", {}),
        ("Ann Lee\nSTR DEX END INT EDU SOC\n7 7 7 10 7 7", {}),
        ("Name: Ann Lee   UPP: 777A77   Age: 30", {"age": 30}),
        ("Ann Lee 777A77\nPilot-1, Vacc\nSuit-2", {"skills": {"Pilot": 1, "Vacc Suit": 2}}),
        ("Ann Lee 777A77 Cr4,000 pension, Cr100", {"cash": 100, "pension": 4000}),
        ("Ann Lee 777A77 34 yrs Cr20 000", {"age": 34, "cash": 20000}),
        ("Ann Lee 777A77 Cr2 million", {"cash": 2000000}),
        ("Ann Lee 777A77\nPilot-1, Navi-\ngation-2", {"skills": {"Pilot": 1, "Navigation": 2}}),
        (
            "Ann Lee 777A77\nRifle-2   Rifle, Cloth armor, Cr30",
            {"skills": {"Rifle": 2}, "gear": ["Rifle", "Cloth armor"], "cash": 30},
        ),
        ("Ann Lee 777A77\nArmor: Cloth", {"gear": ["Cloth"]}),
        ("Ann Lee 777A77\nBenefits: 4,000/yr Retirement Pay, TAS", {"gear": ["TAS"], "pension": 4000}),
        ("Ann Lee\nScout 777A77 Age 30", {"profession": "Scout", "age": 30}),
    ],
)
def test_stat_blocks(read, typed, more):
    assert read(f"{typed}\n\nBo 888888", "p.txt")[0] == [
        ANN | more,
        {"name": "Bo", "upp": "888888"},
    ]
    assert read(typed, "p.txt")[1] == ""


@pytest.mark.parametrize(
    ("typed", "name"),
    [("Decade 777A77", "Decade"), ("FACADE 777A77", "FACADE"), ("DEFACE\n777A77", "DEFACE")],
)
def test_a_name_can_look_like_hex(read, typed, name):
    assert read(typed, "p.txt") == ([{"name": name, "upp": "777A77"}], "")


@pytest.mark.parametrize(
    "rest", ["Will betray the party", "4 1/2 terms", "Four terms", "Rank 3", "(secretly a spy)"]
)
def test_the_rest_of_a_heading_is_not_taken_for_a_profession(read, rest):
    typed = f"Ann Lee {rest} 777A77" if rest[0] == "(" else f"Ann Lee 777A77 Age 30 {rest}"
    [ann], warning = read(typed, "p.txt")
    assert ann.keys() <= {"name", "upp", "age", "secret"} and ANN.items() <= ann.items()
    assert ann["secret"] == rest and "did not understand" in warning


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("p.txt", "Ann 777777\n\nNPCs\nFoe 888888"),
        ("p.txt", "Patron: Foe 888888\n\nAnn 777777"),
        ("p.csv", "Name,UPP\nAnn,777777\nNPCs,\nFoe,888888"),
        ("p.csv", "Name,Type\nFoe,NPC\nAnn,PC"),
    ],
)
def test_npcs_are_told_from_players(write, name, typed):
    party = cardgen.load(write(name, typed))
    assert [[one.name for one in group] for group in (party.characters, party.npcs)] == [["Ann"], ["Foe"]]
    assert not party.warnings


def test_a_card_can_be_typed_in_with_its_own_words(read):
    typed = "Name,Strength,Dexterity,Endurance,Intelligence,Learning,Standing,"
    typed += "Skill 1,Level 1,Weapon,Silver,Honours\n"
    assert read(typed + "Ann Lee,7,7,7,10,7,7,Bow,2,Bow,30,Luck", "p.csv", "--setting fantasy") == (
        [ANN | {"skills": {"Bow": 2}, "gear": ["Bow"], "cash": 30, "details": {"Honours": "Luck"}}],
        "",
    )


def test_two_readings_are_told(read):
    assert "either sum may be the pension" in read("Ann 777A77 Cr100 pension Cr4,000", "p.txt")[1]
    assert 'either "734901" or "777A77"' in read("Unit 734901 777A77", "p.txt")[1]


@pytest.mark.parametrize(
    "spoiler",
    [
        "She owes Cr5,000 to the mob.",
        "The safe code is 123456.",
        "Secretly a spy",
        "Background: Killed the duke.",
        "Referee only:\nSkills: Telepathy-5\nGear: Bomb",
        "Service History:\nRolled attributes: 677977\nTerm 1 age 22",
    ],
)
def test_what_is_not_understood_is_kept_secret(read, spoiler):
    found, warning = read(f"Ann Lee 777A77 Age 30\nPilot-1\n{spoiler}", "p.txt")
    assert found == [ANN | {"age": 30, "skills": {"Pilot": 1}, "secret": spoiler}]
    assert "p.txt:3: Ann Lee: did not understand" in warning


ODD = """rules: {extends: classic, zeros_to_die: 2}
characters:
  - {name: "=SUM(A1)", upp: 96E847, gear: ["@home", "a, b", 'say "hi"; go', "(open", 10, 500 shells],
     cash: -5, notes: "-one\\ntwo"}
  - {name: "Agent 123456, Age 9", upp: 077777, age: 0, skills: {"Type 2 Drives": 1, "A, B": 0},
     details: {A: "b: c"}}
  - {name: "'Tis", profession: "Pilot-1", traits: [x, y], history: ["One, two", Three],
     secret: s, tough: true}
  - {upp: ABCDEF}
npcs: [{name: Foe}]"""


@pytest.mark.parametrize("form", ["yaml", "json", "csv", "text"])
@pytest.mark.parametrize(
    "source",
    ["odd", "career", DATA / "awkward.yaml", DATA / "stat-blocks.txt", SAMPLES / "barrow-road.yaml"],
    ids=lambda s: Path(s).name,
)
def test_each_form_reads_back(run, write, source, form):
    write("odd.yaml", ODD)
    run("roll 30 --seed 1 --method career -o career.yaml")
    source = source if isinstance(source, Path) else f"{source}.yaml"
    party = cardgen.load(source)
    copy = write(f"copy.{form.replace('text', 'txt')}", run(f"show --as {form}", source).stdout)
    again = cardgen.load(copy, rules=None if form in ("yaml", "json") else party.rules.game)
    assert (again.characters, again.npcs) == (party.characters, party.npcs)
    assert form not in ("yaml", "json") or (again.rules.options, again.title) == (
        party.rules.options,
        party.title,
    )


def test_csv_keeps_text_from_becoming_a_formula_or_a_number(run, write):
    text = run("show --as csv", write("odd.yaml", ODD)).stdout
    assert "\n'=SUM(A1)," in text and "'@home" in text and "96E-847" in text and "077-777" in text


BOMB = "a: &a [x, x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"{new}: &{new} [{', '.join([f'*{old}'] * 10)}]\n"
    for old, new in zip("abcdefgh", "bcdefghi", strict=True)
)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("big.yaml", lambda: " " * 20_000_001),
        ("many.yaml", lambda: "- name: A\n" * 20_001),
        ("many.csv", lambda: "name\n" + "A\n" * 20_001),
        ("many.txt", lambda: "A 777777\n" * 200_000),
        ("lettered.txt", lambda: "Ann A77777\n" * 20_001),
        ("prose.txt", lambda: "Ann 777777\n" + "The patron is waiting in the bar.\n" * 100_000),
        ("lines.csv", lambda: "name\nA" + "\n" * 1_000_001),
        ("columns.csv", lambda: "name" + ",more" * 200 + "\nA"),
        ("values.yaml", lambda: "[" + "a," * 1_200_001 + "]"),
        ("deep.json", lambda: "[" * 100_000),
        ("bomb.yaml", lambda: BOMB),
        ("long.yaml", lambda: "- name: " + "x" * 1_000_000),
        ("long.txt", lambda: "x" * 1_000_000),
        ("gear.yaml", lambda: "- {name: A, gear: [" + "x, " * 201 + "]}"),
    ],
)
def test_limits(refusal, write, name, text):
    message = refusal("show", write(name, text()))
    assert message.startswith(name) and "limit" in message and len(message) < 200


def test_the_quick_counts_pass_the_largest_party():
    bulk.check("- name: A\n  details:\n    name: B\n" * 20_000, "party.yaml")
    bulk.check_stat_blocks("Ann 777777 Cr123456\nCash: 100000\n" * 20_000, "party.txt")
    with pytest.raises(CardgenError, match="20,000 characters"):
        bulk.check_stat_blocks("Ann 777777\n" * 20_001, "party.txt")


@given(st.text('Rifle -–+()[],;."0123456789\n:'))
def test_the_skill_reader_gives_a_result_or_a_mistake(text):
    with suppress(Mistake):
        found = skills.read(text)
        assert sum(skill.name.count("R") for skill in found) == text.count("R")  # no letter is lost
        assert all(skill.level is None or 0 <= skill.level <= 99 for skill in found)


@given(
    st.dictionaries(
        st.text("ab 1-(),\"'", min_size=1).map(lambda name: " ".join(name.split())).filter(bool),
        st.integers(0, 99),
    )
)
def test_written_skills_read_back(levels):
    assert {name: level for name, level, _ in skills.read(skills.write(levels))} == levels


@pytest.mark.parametrize(
    "sample",
    [DATA / "stat-blocks.txt", DATA / "awkward.yaml", SAMPLES / "marines.csv"],
    ids=lambda path: path.name,
)
@given(
    st.lists(
        st.tuples(
            st.integers(0, 1500),
            st.integers(0, 40),
            st.text(max_size=6) | st.sampled_from([*"\n\t,:-([{\"'#&*", "777777", "\n\n", "Skills:"]),
        ),
        max_size=6,
    )
)
def test_mutated_files_give_a_party_or_a_clear_error(sample, edits):
    text = sample.read_text("utf-8")
    for at, cut, inserted in edits:
        at %= len(text) + 1
        text = text[:at] + inserted + text[at + cut :]
    check_outcome(sample.name, text)


@given(st.text())
def test_arbitrary_text_gives_a_party_or_a_clear_error(text):
    check_outcome("any.txt", text + " 777777")


def check_outcome(name, text):
    Path(name).write_text(text, "utf-8")
    try:
        party = cardgen.load(name)
    except cardgen.CardgenError as error:
        assert error.problems and all(problem.startswith(name) for problem in error.problems)
    else:
        assert party.characters or party.npcs


def test_the_schema_is_true_to_the_reader(run):
    schema = json.loads((ROOT / "docs" / "party.schema.json").read_text())
    party, character = (schema["$defs"][name]["properties"] for name in ("party", "character"))
    assert {*party} == {*reading.KEYS}
    assert {*character} == {*characters.CharacterReader(cardgen.roll(1)).keys}
    assert {*character} - {*characters.SIX} == {key.name for key in fields(cardgen.Character)} - {"place"}
    assert {*party["print"]["properties"]} == {*options.KEYS} and {*party["rolled"]["properties"]} == {
        *wishes.KEYS
    }
    assert {*party["weapons"]["additionalProperties"]["properties"]} == {*weapons.KEYS}
    for path in [
        *SAMPLES.glob("*.yaml"),
        DATA / "format-1" / "party.yaml",
        DATA / "format-1" / "rolled.yaml",
    ]:
        if len(path.suffixes) == 1:
            jsonschema.validate(yaml.safe_load(path.read_text("utf-8")), schema)
            jsonschema.validate(json.loads(run("show --as json", path).stdout), schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate([{"name": "A", "upp": "77A7"}], schema)
