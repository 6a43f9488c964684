"""Methods, wishes and settings; and editing a rolled file."""

import re
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest
from paper_checks import GAMES, SAMPLES, assert_fits, cards_of, words_on

import cardgen
from cardgen.model.skills import identity

SETTINGS = ("space", "fantasy", "modern", "cyberpunk")


def totals(characters):
    return [sum((one.characteristics or one.abilities).values()) for one in characters]


def test_quick():
    party = cardgen.roll(3000, seed=1)
    for one in party.characters:
        assert all(2 <= value <= 12 for value in one.characteristics.values()) and 24 <= one.age <= 50
        assert 1 <= len(one.skills) <= 2 and {*one.skills} <= {
            *party.setting.professions[one.profession].skills
        }
    levels = Counter(level for one in party.characters for level in one.skills.values())
    assert {*levels} == {1, 2} and levels[2] < levels[1] / 5
    assert sum(totals(party.characters)) / 3000 == pytest.approx(42, abs=0.4)


def test_the_array():
    party = cardgen.roll(2000, seed=1, method="array")
    assert {*totals(party.characters)} == {43}
    for one in party.characters:
        values = one.characteristics
        assert values[party.setting.professions[one.profession].wants[0]] == max(values.values())
        assert sorted(values.values())[:3] == [4, 5, 6] and sorted(one.skills.values()) == [1, 2, 3]
        assert [*one.details] == ["Cares about", "Honours"] and all(one.details.values())


def test_saves_rolls_abilities_and_a_background():
    for one in cardgen.roll(300, seed=1, rules={"extends": "saves", "grip": True}).characters:
        assert not one.upp and [*one.abilities] == ["STR", "DEX", "WIL"] and one.grip == 4
        assert 2 <= len(one.profession.split()) <= 4 and 2 <= len(one.gear) <= 10


@pytest.mark.parametrize("seed", range(5))
def test_eight_fair_marines(seed):
    marines = cardgen.roll(8, seed=seed, profession="marine", skill="rifle-1", fair=True).characters
    assert all(
        one.profession == "Marine" and one.skills["Rifle"] >= 1 and len(one.skills) == 2 for one in marines
    )
    assert max(totals(marines)) - min(totals(marines)) <= 4
    assert len({one.name for one in marines}) == len({one.notes for one in marines}) == 8


@pytest.mark.parametrize("method", ["quick", "array", "career"])
@pytest.mark.parametrize("seed", range(4))
def test_a_crew_covers_its_needs(seed, method):
    terms = {"terms": "2-5"} if method == "career" else {}
    crew = cardgen.roll(
        4, seed=seed, method=method, need="Pilot,Engineering,Medical-2", fair=True, **terms
    ).characters
    for skill, level in (("Pilot", 1), ("Engineering", 1), ("Medical", 2)):
        assert any(one.skills.get(skill, 0) >= level for one in crew)
    assert len({one.profession for one in crew}) == 4 and max(totals(crew)) - min(totals(crew)) <= 4
    assert not terms or all(2 <= one.terms <= 5 for one in crew)


def test_the_draft_cannot_undo_a_service():
    assert {one.service for one in cardgen.roll(60, seed=1, service="marines,scouts").characters} == {
        "Marines",
        "Scouts",
    }


def test_fair_under_saves():
    bonuses = totals(cardgen.roll(30, seed=1, rules="saves", fair=True).characters)
    assert max(bonuses) - min(bonuses) <= 1


def test_professions_and_hooks_repeat_only_when_they_must():
    party = cardgen.roll(60, seed=1)
    assert {*Counter(one.profession for one in party.characters).values()} == {3}
    assert len({one.notes for one in party.characters}) == 60


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--service army --need Pilot", "--need Pilot cannot be met"),
        ("--method career --need Medical-15", "met --need Medical-15"),
        ("--terms 19", "met --terms 19"),
        ("--need Telepathy", '--need "Telepathy" is no skill'),
        ("--skill Rifle-3", "Rifle-3 cannot be met"),
        ("--rules saves --method array", "saves has only the quick method"),
        ("--method quick --service navy", "--service belongs to --method career"),
        ("--method career --setting fantasy", "which this setting lacks"),
        ("--service nvy", '--service "nvy" is not one of'),
        ("0", "the number of characters"),
    ],
)
def test_a_wish_that_cannot_be_met_is_refused_by_name(refusal, flags, message):
    assert message in refusal(f"roll --seed 1 {flags}")
    assert not [*Path().iterdir()]


def test_the_run_counts_its_dead(run):
    lives, deaths = re.search(
        r"Of (\d+) careers tried, (\d+) ended", run("roll 9 --service scouts --seed 1 -o p.yaml").stderr
    ).groups()
    assert 0 < int(deaths) <= int(lives) - 9


@pytest.mark.parametrize("name", SETTINGS)
def test_a_setting_is_complete(name):
    setting = cardgen.roll(1, seed=1, setting=name).setting
    names = setting.names
    assert len(setting.professions) >= 16 and len({*setting.hooks}) >= 60
    assert len({*names.female, *names.male, *names.either}) * len({*names.family}) >= 50_000
    used = {skill for one in setting.professions.values() for skill in one.skills}
    if setting.careers:
        used |= {
            skill
            for year in (1981, 1977)
            for one in cardgen.roll(1500, seed=1, edition=year).characters
            for skill in one.skills
        }
    assert {*map(identity, used)} <= setting.glosses().keys()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("name", SETTINGS)
def test_every_setting_plays_every_game(run, name, game):
    run(f"roll 20 --seed 1 --setting {name} --rules {game} --backs fold --blanks 1 --strict -o p.pdf")
    assert "ran to a further" not in run("print p.yaml --strict -o again.pdf").stderr
    assert Path("p.pdf").read_bytes() == Path("again.pdf").read_bytes()


@pytest.mark.parametrize("game", GAMES)
def test_no_science_fiction_reaches_a_fantasy_card(game):
    method = "quick" if game == "saves" else "array"
    deck = cards_of(cardgen.roll(70, seed=1, setting="fantasy", rules=game, method=method), backs="fold")
    words = words_on(*(face for faces in deck for face in faces))
    assert not re.findall(
        r"(?i)\b(laser|vacc|starship|rifle|pistol|gun|burst|computer|robot|credits?|cr\d|upp|energy)\b",
        words,
    )
    assert " silver" in words


def test_the_nobility():
    party = cardgen.roll(4000, seed=1, method="career", setting=SAMPLES / "nobility.setting.yaml")
    titles = {9: "Don Doña", 10: "Don Doña", 11: "Señor Señora", 12: "Barón Baronesa", 13: "Conde Condesa"}
    for one in party.characters:
        soc, title = one.characteristics["SOC"], one.name.split()[0]
        assert (
            title in titles[soc].split()
            if soc in titles
            else soc > 13 or title not in " ".join(titles.values()).split()
        )
        assert soc >= 11 or "Grandee" not in one.details
    high = [one.details.get("Grandee") for one in party.characters if one.characteristics["SOC"] >= 11]
    assert high.count(None) / len(high) == pytest.approx(0.4, abs=0.07)
    assert high.count("Of the third rank") / len(high) == pytest.approx(0.42, abs=0.07)
    longest = max(party.characters, key=lambda one: len(one.name))
    assert len(longest.name) > 100 and len(longest.short_name) < 60
    [front] = cards_of(replace(party, characters=(longest,)))[0]
    assert_fits(front)
    assert " reales" in words_on(front)


def test_the_legion():
    party = cardgen.roll(20, seed=1, setting=SAMPLES / "alien-legion.setting.yaml")
    body, mind = (party.setting.tables[table].results for table in ("Body", "Mind"))
    for one in party.characters:
        assert len({*one.traits[:2]} & {*body}) == 2 and one.traits[2] in mind


def test_a_setting_extends_replaces_and_adds(write):
    write(
        "s.yaml",
        "extends: fantasy\nreplace: [professions]\nprofessions: {Cook: {skills: [Stew]}}\n"
        "add: {hooks: [One more.]}",
    )
    setting, base = (cardgen.roll(1, seed=1, setting=name).setting for name in ("s.yaml", "fantasy"))
    assert [*setting.professions] == ["Cook"] and setting.hooks == (*base.hooks, "One more.")


def test_too_few_names_are_refused(refusal, write):
    write("s.yaml", "professions: {Cook: {skills: [Stew]}}\nnames: {either: [Al, Bo]}")
    assert "too few names" in refusal("roll 3 --setting s.yaml")


def test_files_that_extend_each_other_are_refused(refusal, write):
    assert "goes in a circle" in refusal("roll --setting", write("s.yaml", "extends: s.yaml"))


HEAD = "\ufeff# Ünï's table\r\nrolled: {profession: Marine, skill: Rifle-1}\r\n"
HEAD += "characters:\r\n- name: Ann   # first\r\n  upp: 777777\r\n\r\n# then\r\n- "
BOB = "name: Bob\r\n  player: Sam\r\n  notes: >\r\n    Long\r\n    words."
TAIL = "\r\n\r\n# last\r\n- {name: Cy, upp: 077777}  # flow\r\n\r\nnpcs: [{name: Foe}]\r\n"


def test_reroll_keeps_every_other_byte_and_the_wishes(run, write):
    run("reroll --seed 1", write("p.yaml", HEAD + BOB + TAIL), "bob")
    text, new = Path("p.yaml").read_bytes().decode(), cardgen.load("p.yaml").characters[1]
    assert text.startswith(HEAD) and text.endswith(TAIL) and "\n" not in text.replace("\r\n", "")
    assert (new.profession, new.player) == ("Marine", "Sam") and new.skills["Rifle"] and "Long" not in text


def test_add_keeps_every_byte(run, write):
    run("roll 2 --seed 1 --add", write("p.yaml", HEAD + BOB + TAIL))
    before, _, after = (HEAD + BOB + TAIL).partition("# flow")
    text = Path("p.yaml").read_bytes().decode()
    assert text.startswith(before + "# flow") and text.endswith(after)
    assert [one.profession for one in cardgen.load("p.yaml").characters] == ["", "", "", "Marine", "Marine"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("p.json", '{"characters": [{"name": "Ann"}, {"name": "Bob"}]}'),
        ("p.yaml", "- name: Ann\n- name: Bob"),
        ("p.yaml", "characters:\n    -   name: Ann\n    -\n        name: Bob\n        age:\n"),
        ("p.yaml", "characters: [Ann, Bob]"),
    ],
)
def test_lists_of_any_shape_can_be_edited(run, write, name, text):
    run("roll 1 --seed 1 --add", write(name, text))
    run(f"reroll {name} Bob --seed 2")
    ann, new, added = cardgen.load(name).characters
    assert ann.name == "Ann" and new.upp and added.upp and new.name != added.name


def test_a_reroll_still_covers_the_need_and_stays_fair(run):
    run("roll 4 --seed 1 --need Medical-2 --fair --method career -o p.yaml")
    for seed in range(3):
        run(f"reroll p.yaml --seed {seed}", cardgen.load("p.yaml").characters[0].name)
        crew = cardgen.load("p.yaml").characters
        assert (
            any(one.skills.get("Medical", 0) >= 2 for one in crew)
            and max(totals(crew)) - min(totals(crew)) <= 4
        )


def test_an_edit_that_would_change_others_is_refused(refusal, write):
    text = "- &ann {name: Ann, upp: 777777}\n- {<<: *ann, name: Bob}\n"
    assert "would change others" in refusal("reroll", write("p.yaml", text), "Ann")
    assert Path("p.yaml").read_text() == text


def test_an_interrupted_edit_loses_nothing(run, write, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("os.replace", interrupt)
    run("reroll", write("p.yaml", "- name: Ann\n"), "Ann", fails=True)
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"p.yaml": "- name: Ann\n"}
