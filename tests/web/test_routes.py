import base64
import io
import json
import re
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pypdf
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from paper_checks import SAMPLES

import cardgen
from cardgen import limits
from cardgen.model.character import CHARACTER_KEYS
from cardgen.model.handout import HANDOUT_KEYS
from cardgen.party_file.wishes import WISH_KEYS
from cardgen.print_options.choices import PRINT_KEYS
from cardgen.web.app import create_app

ANN = {"name": "Ann Lee", "upp": "777A77", "skills": "Pilot-1"}
BO = {"name": "Bo Dahl", "upp": "888888", "bonds": "Ann Lee owes you money."}


def party_of(*characters, **more):
    return {"format": 1, "characters": list(characters), "npcs": [], "handouts": [], **more}


def as_data(*paths):
    return {path.name: base64.b64encode(path.read_bytes()).decode() for path in map(Path, paths)}


def text_of(pdf):
    return " ".join(page.extract_text() for page in pypdf.PdfReader(io.BytesIO(pdf)).pages)


def problems_in(ask, party):
    return ask("close-up", party=party, group="characters", index=0)["problems"]


@pytest.mark.parametrize(
    "sample", ["marigold.yaml", "kestrel-station.yaml", "barrow-road.yaml", "marsh-house.yaml"]
)
def test_a_sample_prints_the_same_from_the_page_and_from_its_downloaded_file(ask, run, write, sample):
    beside_it = [path for path in SAMPLES.iterdir() if path.suffix == ".jpg" or len(path.suffixes) == 2]
    imported = ask("import/files", party=party_of(), files=as_data(*beside_it, SAMPLES / sample))
    assert imported["doubts"] == []
    from_the_page = ask("download", kind="pdf", party=imported["party"])
    write("saved.yaml", ask("download", kind="party", party=imported["party"]))
    run("print saved.yaml --strict")
    assert Path("saved.pdf").read_bytes() == from_the_page
    run("print", SAMPLES / sample, "-o", "original.pdf")
    assert text_of(Path("original.pdf").read_bytes()) == text_of(from_the_page)


@pytest.mark.parametrize("rules", ["classic", "roll-under", "saves"])
def test_a_roll_is_the_command_lines_roll(ask, rules):
    wishes = {"bonds": "yes", "npcs": "2"}
    rolled = ask("roll", party=party_of(rules=rules, rolled=wishes), count="4", seed="5")["party"]
    saved = cardgen.loads(ask("download", kind="party", party=rolled))
    expected = cardgen.roll(4, rules=rules, seed=5, bonds=True, npcs=2)
    assert (saved.characters, saved.npcs) == (expected.characters, expected.npcs)


def test_those_who_are_kept_stay_as_typed_in_their_seats(ask):
    kept = BO | {"x-keep": True, "cash": "Cr 1,000"}
    party = party_of(ANN | {"age": "a mistake"}, kept)
    first, second, third = ask("roll", party=party, count="3", seed="1")["party"]["characters"]
    assert second == kept | {"bonds": f"{first['name']} owes you money."}
    assert "Ann Lee" not in (first["name"], third["name"])


def test_wishes_of_another_method_do_not_stop_a_roll(ask):
    wishes = {"method": "career", "service": "Navy", "profession": "Marine"}
    [veteran] = ask("roll", party=party_of(rolled=wishes), count="1", seed="1")["party"]["characters"]
    assert veteran["service"].lower() == "navy"
    under_saves = party_of(rules="saves", rolled={"method": "career", "service": "Navy"})
    assert len(ask("roll", party=under_saves, count="2", seed="")["party"]["characters"]) == 2


def test_a_reroll_keeps_the_player_and_renames_bonds(ask):
    party = party_of(ANN | {"player": "Sam", "age": "a mistake"}, BO)
    newcomer, bo = ask("reroll", party=party, index=0)["party"]["characters"]
    assert (newcomer["player"], bo["bonds"]) == ("Sam", f"{newcomer['name']} owes you money.")


def test_a_new_name_replaces_only_the_whole_old_one_and_the_rest_is_told(ask):
    bo = BO | {"bonds": "Will he ever pay?\nWill Stone owes you.", "secret": "Hates Stone."}
    answer = ask("rename", party=party_of(ANN | {"name": "Will Reed"}, bo), index=0, old_name="Will Stone")
    assert answer["party"]["characters"][1] == bo | {"bonds": "Will he ever pay?\nWill Reed owes you."}
    assert answer["names_left"].startswith("Will Stone is still named in Bo Dahl's secret, in whole")


def test_keys_that_no_field_shows_are_kept(ask, write):
    text = (
        "x-session: {date: Friday}\nweapons: {Harpoon: {like: Spear}}\nprint: {split: true}\n"
        "characters: [{name: Ann Lee, upp: 777A77, x-mine: [1, 2], homeworld: Efate}]\n"
        "handouts: [{title: Map, x-page: 12}]"
    )
    party = ask("import/files", party=party_of(), files=as_data(write("p.yaml", text)))["party"]
    party = ask("roll-one-more", party=party, group="characters")["party"]
    saved = ask("download", kind="party", party=party).decode()
    for kept in (
        "date: Friday",
        "like: Spear",
        "split: true",
        "x-mine: [1, 2]",
        "homeworld: Efate",
        "x-page: 12",
    ):
        assert kept in saved


def test_the_players_zip_holds_no_secret(ask):
    party = party_of(ANN | {"secret": "Zhodani"}, BO, npcs=[{"name": "Villain"}], print={"attach": "yes"})
    archive = zipfile.ZipFile(io.BytesIO(ask("download", kind="players", party=party)))
    assert archive.namelist() == ["party-ann-lee.pdf", "party-bo-dahl.pdf"]
    for pdf in map(archive.read, archive.namelist()):
        attached = str(dict(pypdf.PdfReader(io.BytesIO(pdf)).attachments))
        assert not re.search("Zhodani|Villain", text_of(pdf) + attached)
    assert "secrets" in ask("pages", party=party, first=0)["summary"]


@pytest.mark.parametrize(
    ("party", "path", "message"),
    [
        (
            party_of(ANN, ANN | {"age": "old"}),
            ["characters", 1, "age"],
            'Age "old" must be a whole number from 0 to 99,999.',
        ),
        (
            party_of({"name": "A", "str": "7"}),
            ["characters", 0, "upp"],
            "This has no DEX, END, INT, EDU, SOC; give all six characteristics, or none.",
        ),
        (
            party_of({"name": "A", "str": "77"} | dict.fromkeys(["dex", "end", "int", "edu", "soc"], "7")),
            ["characters", 0, "str"],
            'This score "77" must be a whole number from 0 to 33.',
        ),
        (
            party_of(ANN, handouts=[{"title": "A"}, {"text": "B"}]),
            ["handouts", 1],
            "A handout needs a title.",
        ),
        (
            party_of(ANN, npcs=[ANN | {"gear": "Plasma gun"}]),
            ["npcs", 0, "gear"],
            '"Plasma gun" has no numbers; start with a known weapon, as in Rifle (plasma).',
        ),
        (
            party_of(ANN, print={"stock": "avery-5388", "backs": "fold"}),
            ["print", "stock"],
            "Perforated stock cannot fold; choose two-sided backs, or none.",
        ),
    ],
)
def test_a_problem_has_its_field_and_plain_words(ask, party, path, message):
    assert [(one["path"], one["message"]) for one in problems_in(ask, party)] == [(path, message)]


def test_the_advice_on_an_unknown_weapon_works(ask):
    assert problems_in(ask, party_of(ANN, npcs=[ANN | {"gear": "Rifle (plasma)"}])) == []


def test_the_forms_have_a_field_for_nearly_every_key(ask):
    forms = ask("forms", party={})["forms"]
    keys = {
        name: {one["key"] for section in form for one in section["fields"]} for name, form in forms.items()
    }
    assert set(CHARACTER_KEYS) <= keys["characters"] == keys["npcs"]
    assert set(HANDOUT_KEYS) == keys["handouts"]
    assert set(WISH_KEYS) <= keys["roll"]
    assert set(PRINT_KEYS) - keys["print"] == {"font", "append", "split"}


@pytest.mark.parametrize("rules", ["classic", "saves"])
def test_whatever_is_typed_in_a_field_no_problem_speaks_of_flags_or_files(ask, rules):
    forms = ask("forms", party={"rules": rules})["forms"]
    messages = []
    for typed in ("?!", "Secret: 21/9 \u0915", "99999999"):
        filled = {
            name: {one["key"]: typed for section in form for one in section["fields"]}
            for name, form in forms.items()
        }
        groups = {group: [ANN | {key: typed} for key in filled[group]] for group in ("characters", "npcs")}
        options = {
            key: typed for key in PRINT_KEYS if key in filled["print"] and key not in ("theme", "stock")
        }
        party = party_of(rules=rules, print=options, rolled=dict.fromkeys(WISH_KEYS, typed)) | groups
        messages += [one["message"] for one in problems_in(ask, party | {"handouts": [filled["handouts"]]})]
    assert len(messages) > 50
    assert [
        one for one in messages if re.search(r"`|--|\bline \d|cardgen list|[{}]|\w_\w|\"npcs\"", one)
    ] == []


def test_pasted_text_is_read_in_whichever_format_it_is(ask):
    page = party_of(rules="roll-under", title="Friday")
    for text in (
        "Ann Lee  777A77\nPilot-1",
        "## Ann Lee\n- **UPP:** 777A77\n- **Skills:** Pilot-1",
        "Name\tUPP\tSkills\nAnn Lee\t777A77\tPilot-1",
        "characters:\n- {name: Ann Lee, upp: 777A77, skills: Pilot-1}",
        json.dumps([ANN], indent=1),
    ):
        [ann] = ask("import/text", party=page, text=text)["party"]["characters"]
        assert (ann["name"], ann["int"], ann["skills"]) == ("Ann Lee", "10", "Pilot-1")
    assert ask("import/text", party=page, text="Ann Lee  777A77")["party"]["rules"] == "roll-under"


def test_a_file_that_cannot_be_read_says_why_and_where(ask, write):
    files = as_data(write("p.yaml", "characters:\n- name: Ann\n  age: old"))
    assert ask("import/files", party=party_of(), files=files) == {
        "party": None,
        "doubts": ['Line 3, Ann: Age "old" must be a whole number from 0 to 99,999.'],
    }


def test_a_dropped_party_does_without_the_files_that_did_not_come(ask, write):
    write("here.jpg", (SAMPLES / "portrait.jpg").read_bytes())
    text = "print: {append: map.pdf, paper: a4}\ncharacters: [{name: Ann, portrait: here.jpg}]"
    imported = ask("import/files", party=party_of(), files=as_data(write("p.yaml", text)))
    assert (imported["party"]["characters"], imported["party"]["print"]) == (
        [{"name": "Ann"}],
        {"paper": "a4"},
    )
    assert len(imported["doubts"]) == 2


@pytest.mark.parametrize(
    "with_a_path",
    [
        party_of(ANN | {"portrait": str(SAMPLES / "portrait.jpg")}),
        party_of(ANN, handouts=[{"title": "A", "picture": str(SAMPLES / "portrait.jpg")}]),
        party_of(ANN, rules=str(SAMPLES / "quiet-house.rules.yaml")),
        party_of(ANN, setting={"extends": str(SAMPLES / "nobility.setting.yaml")}),
        party_of(ANN, print={"theme": str(SAMPLES / "deep-blue.theme.yaml")}),
        party_of(ANN, print={"append": [str(SAMPLES / "kestrel-station.pdf")]}),
    ],
)
def test_a_path_is_refused(ask, with_a_path):
    for kind in ("pdf", "party"):
        [problem] = ask("download", kind=kind, party=with_a_path)["problems"]
        assert "no file may be read" in problem["message"]


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "example.test"},
        {"Host": "localhost:1"},
        {"Origin": "http://example.test"},
        {"Origin": "null"},
    ],
)
def test_another_host_or_origin_is_refused(client, headers):
    assert client.post("/api/start", json={}, headers=headers).status_code == 403
    assert client.get("/", headers=headers).status_code == 403


def test_requests_are_held_to_limits(client, ask):
    too_large = client.post("/api/pages", data=b" " * (limits.REQUEST_BYTES + 1), mimetype="application/json")
    assert (too_large.status_code, "30 MB" in too_large.text) == (413, True)
    assert client.post("/api/pages", data="[" * 100_000, mimetype="application/json").status_code == 400
    assert client.post("/api/pages", data="party=1").status_code == 415
    assert client.post("/api/picture", json={"files": {"../a.jpg": ""}}).status_code == 400
    assert client.get("/emblems/..%2fREADME").status_code == 404
    assert "up to 300" in problems_in(ask, party_of(*[ANN] * 301))[0]["message"]
    assert "up to 1,000" in problems_in(ask, party_of(*[ANN] * 11, print={"copies": 100}))[0]["message"]


def test_the_page_may_load_only_its_own(client):
    policy = client.get("/").headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


KEYS = st.sampled_from(
    ["name", "bonds", "skills", "method", "seed", "npcs", "theme", "extends", "x-keep", ""]
)
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.floats() | st.text(st.characters(), max_size=4),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=5,
)


@settings(max_examples=40)
@given(st.sampled_from(["format", "rules", "print", "rolled", "weapons", "npcs", "handouts", "x"]), ANY_JSON)
def test_no_draft_ends_in_a_server_error(key, value):
    client = create_app().test_client()
    request = {"index": 0, "count": "2", "seed": "", "kind": "party", "group": "npcs", "text": "Bo 777777"}
    for party in (party_of(ANN) | {key: value}, party_of(value, ANN)):
        for route in ("roll", "reroll", "download", "import/text"):
            assert client.post(f"/api/{route}", json=request | {"party": party}).status_code in (200, 400)


def test_previews_on_many_threads_are_the_same():
    app = create_app()
    request = {"party": party_of(ANN), "group": "characters", "index": 0}
    with ThreadPoolExecutor(6) as pool:
        answers = pool.map(lambda _: app.test_client().post("/api/close-up", json=request).json, range(12))
        assert len({answer["pictures"][0] for answer in answers}) == 1


def test_a_port_that_is_taken_is_named(server, refusal):
    assert f"cannot listen on port {server.port}" in refusal(f"web --no-open --port {server.port}")
