import pytest
from book_1 import BOOK_1, KINDS, TABLES, as_printed, plain_throws
from paper_checks import SAMPLES, assert_fits, boxes_in, job_for, pdf_text, words_on

import cardgen
from cardgen.model.upp import write_upp
from cardgen.typeset.elements import Shape

ROW_NAMES = ["No armour", *(kind.capitalize() for kind in KINDS[1:])]


def weapon_faces(party, **flags):
    job, maker = job_for(party, parts="weapons", **flags)
    return [sides.front for sides in maker._fit_cards(job.cards)]


def card_for(keys, head=""):
    [face] = weapon_faces(cardgen.loads(f"{head}\ncharacters: [{{name: Ann, {keys}}}]"))
    return face


def grid_for(name, score, level, strength=None):
    """With a strength, bare hands have a last column."""
    rows = plain_throws(name, score, level)
    if TABLES[name][2] != [0]:
        rows = [full + weak for full, weak in zip(rows, plain_throws(name, score, level, True), strict=True)]
    if strength is not None:
        hands = plain_throws("Hands", strength, level if name == "Hands" else 0)
        rows = [row + one[:1] for row, one in zip(rows, hands, strict=True)]
    return " ".join(f"{label} {as_printed(row)}" for label, row in zip(ROW_NAMES, rows, strict=True))


@pytest.mark.parametrize("row", BOOK_1, ids=lambda row: row[0])
def test_every_cell_agrees_with_the_tables(row):
    name, stat, dice, required, _, edge, _ = row
    for score, level in ((required - 1, 0), (required, 1), (edge - 1, 2), (edge, 3)):
        scores = [score, 2] if stat == "STR" else [2, score]
        face = card_for(f"upp: '{write_upp([*scores, 9, 7, 7, 7])}', gear: [{name}], skills: {name}-{level}")
        assert grid_for(name, score, level, scores[0]) in words_on(face)
        assert f"Ann {dice} di" in words_on(face)
        boxes = sum(isinstance(mark, Shape) for mark, _ in boxes_in(face))
        assert boxes == TABLES[name][3][0]  # shots


@pytest.mark.parametrize("name", ["Claws", "Teeth", "Horns", "Hooves", "Stinger", "Thrasher"])
def test_natural_weapons_take_nothing_from_strength(name):
    assert grid_for(name, None, 0, 15) in words_on(card_for(f"upp: F77777, gear: [{name}]"))


def test_like_brings_the_tables_and_a_weapon_without_them_says_so():
    head = "weapons: {Harpoon: {like: Spear, damage: 3}, Whip: {damage: 1, bonus: 1}}"
    assert grid_for("Spear", 9, 1, 9) in words_on(
        card_for("upp: 977777, gear: Harpoon, skills: Harpoon-1", head)
    )
    whip, hands = weapon_faces(cardgen.loads(f"{head}\ncharacters: [{{name: Ann, upp: 977777, gear: Whip}}]"))
    assert "You hit on 7+ . This weapon has no table" in words_on(whip)
    assert words_on(hands).startswith("Bare hands Ann") and grid_for("Hands", 9, 0) in words_on(hands)


def test_a_card_for_each_kind_of_weapon_carried_and_none_for_a_skill_alone():
    party = cardgen.loads("- {name: Ann, upp: 777777, skills: Rifle-1, gear: [Dagger, Rope, a dagger, SMG]}")
    assert [words_on(face).split()[0] for face in weapon_faces(party)] == ["Dagger", "SMG"]


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("gear: SMG", "A burst takes 4 shots"),
        ("gear: Automatic Rifle", "Single shots count as a rifle’s"),
        ("gear: Shotgun", "up to three people"),
        ("gear: Revolver", "Reloading takes 2 rounds"),
        ("gear: Sword, skills: Sword-2", "a blow at you needs 2 more"),
        ("gear: Rifle, skills: Cudgel-1", "a blow at you needs 1 more"),
    ],
)
def test_special_rules_are_on_the_card(keys, words):
    assert words in words_on(card_for(f"upp: 777777, {keys}"))


def test_blank_cards_have_bare_throws_and_room_for_the_owners_bonus(run):
    run("blank 1 --parts weapons --paper card")
    pages = pdf_text("blanks.pdf")
    assert len(pages) == len(BOOK_1)
    rifle = next(
        words_on(face)
        for face in weapon_faces(cardgen.loads("npcs: [A]"), blanks=1)
        if "Rifle Owner" in words_on(face)
    )
    assert grid_for("Rifle", None, 0) in rifle
    assert "your skill, −2 if Dexterity is under 6 and +1 if it is 8 or more" in rifle


@pytest.mark.parametrize(
    "flags", [{}, {"size": "poker"}, {"size": "a7"}, {"theme": "large-print", "size": "4x6"}]
)
def test_every_weapon_fits_one_card(flags):
    faces = weapon_faces(cardgen.loads("npcs: [A]"), blanks=1, **flags)
    assert len(faces) == len(BOOK_1)
    for face in faces + weapon_faces(cardgen.load(SAMPLES / "marigold.yaml"), **flags):
        assert_fits(face)


@pytest.mark.parametrize("game", ["roll-under", "saves"])
def test_the_other_games_say_that_they_have_none(run, refusal, game):
    command = f"roll --seed 1 --rules {game} --force --profession Marine --parts"
    assert "has no tables of armour and range" in refusal(command, "weapons")
    assert "warning: " + game + " has no tables" in run(command, "cards,weapons").stderr
    assert "6 cards on" in run(command, "all", "--strict").stderr


@pytest.mark.parametrize(("weapon", "parries"), [("Cutlass", True), ("Revolver", False)])
def test_only_a_weapon_for_striking_parries_with_its_own_skill(weapon, parries):
    party = cardgen.loads(f"- {{name: Ann, upp: 777777, skills: {weapon}-2, gear: {weapon}}}")
    cardgen.render(party, "p.pdf", parts="weapons")
    assert ("While you fight with this, a blow at you needs 2 more." in pdf_text("p.pdf")[0]) == parries
