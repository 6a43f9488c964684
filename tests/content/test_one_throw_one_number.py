"""Two pieces never give one throw two numbers, unless the player's own paper says which to use."""

import re
from dataclasses import replace

import pytest
from book_1 import KINDS
from hypothesis import given, settings
from hypothesis import strategies as st
from paper_checks import GAMES, cards_of, job_for, pages_of, sheets_of, words_on

import cardgen
from cardgen.model.attacks import attacks_carried_by

NUMBER = r"(?:\d+\+|(?:hit|miss) \(−?\d+\))"
THROW = r"(hit on \d+(?:\+| or less)|cannot (?:miss|hit)(?: \(−?\d+\))?|\d+ Hits? per attack)"
ROWS = ["No armour", *map(str.capitalize, KINDS[1:])]
SETTINGS = ("space", "fantasy", "modern", "cyberpunk")


def numbers_in(words):
    return [int(number.replace("−", "-")) for number in re.findall(r"−?\d+", words)]


def throws_by_weapon(words, names):
    """What follows each name, past any level of skill."""
    found = {name: re.search(rf"(?i)\b{name}(?:-\d| \+\d)? {THROW}", words) for name in names}
    return {name: match[1] for name, match in found.items() if match}


def grid_on_card(words):
    """A row for each kind of armour."""
    return [numbers_in(re.search(rf"{row} ((?:{NUMBER} ?)+)", words)[1]) for row in ROWS]


def grid_on_page(words, name, range_count):
    """The same, from a table that has a row for each range."""
    rows = re.findall(rf"(?:{NUMBER} ){{7}}", re.split(rf"(?i)\b{name} Close, touching", words)[1])
    return [list(column) for column in zip(*map(numbers_in, rows[:range_count]), strict=True)]


@settings(max_examples=25)
@given(st.sampled_from(GAMES), st.sampled_from(SETTINGS), st.booleans(), st.integers(0, 9999))
def test_every_throw_that_two_pieces_state_is_equal_or_explained(game, setting, is_veteran, seed):
    method = "career" if is_veteran and setting == "space" and game != "saves" else "quick"
    party = cardgen.roll(1, rules=game, setting=setting, method=method, npcs=2, beasts=1, seed=seed)
    [character] = party.characters
    names = [weapon.name for weapon in party.armoury.values()]
    front = words_on(*cards_of(party, size="4x6")[0])
    page = words_on(*pages_of(party, parts="full-page"))
    on_front = throws_by_weapon(front, names)
    assert "Hands" in on_front
    for other in (words_on(*pages_of(party, parts="tents")), page):
        assert throws_by_weapon(other, names).items() <= on_front.items()
    assert not re.search(r"(?<!\d)[012]\+|−\d+\+", f"{front} {page}")

    foes_alone = replace(party, characters=())
    on_sheet = throws_by_weapon(words_on(*sheets_of(foes_alone)).partition(" FOES ")[2], names)
    fight_page = words_on(*pages_of(foes_alone, parts="fight"))
    if game != "classic":
        assert throws_by_weapon(page, names) == on_front
        assert throws_by_weapon(fight_page, names) == on_sheet != {}
        return
    assert "but not range or armour. If a weapon has its own card, use that." in front
    assert not throws_by_weapon(page, names) and not throws_by_weapon(fight_page, names)
    job, maker = job_for(party, parts="weapons")
    cards = [words_on(sides.front) for sides in maker._fit_cards(job.cards)]
    attacks = attacks_carried_by(character, party.armoury).values()
    for attack, card in zip(attacks, cards, strict=False):
        weapon = attack.weapon
        [rough] = numbers_in(on_front[weapon.name])
        table = [[rough - armour - distance for distance in weapon.range_dms] for armour in weapon.armour_dms]
        assert [row[: len(weapon.range_dms)] for row in grid_on_card(card)] == table
        assert grid_on_page(page, weapon.name, len(weapon.range_dms)) == table
    hands_on_card = [row[-1 if attacks else 0] for row in grid_on_card(cards[0])]
    assert hands_on_card == [row[0] for row in grid_on_page(page, "Bare hands", 1)]


def test_everyone_has_a_true_throw_for_bare_hands_and_circles_for_blows():
    party = cardgen.loads("- {name: Ann, upp: 774777}")
    assert "Hands hit on 8+" in words_on(*cards_of(party)[0]) and "Blows till your aim tires" in words_on(
        *cards_of(party)[0]
    )
    assert "No armour 5+ 6+ 7+ 8+ Jack 7+" in words_on(*pages_of(party, parts="weapons"))


@pytest.mark.parametrize("game", ["classic", "roll-under"])
def test_jack_of_all_trades_is_never_the_example(game):
    party = cardgen.loads(f"rules: {game}\ncharacters: [{{name: A, upp: 777777, skills: 'JoT-2, Admin-1'}}]")
    words = words_on(*cards_of(party, backs="fold")[0])
    assert words.count("JoT") == 1 and words.count("Admin") == 3


def test_what_cannot_miss_or_hit_says_so():
    party = cardgen.loads(
        "- {name: A, upp: 7F7777, skills: SMG-5}\n- {name: B, upp: 111777, gear: Broadsword}"
    )
    deft, weak, _ = (words_on(*faces) for faces in cards_of(party))
    assert "SMG-5 cannot miss (1)" in deft and "Broadsword hit on 12+" in weak


@pytest.mark.parametrize(
    ("rules", "sentence"),
    [
        ("classic", "Points left over go on another, by the die again."),
        ("roll-under", "shares what is left over between the other two."),
        (
            "{extends: saves, grip: yes}",
            "take on a new agenda, or hand the character",
        ),
    ],
)
def test_card_and_sheet_take_a_rule_from_one_sentence(rules, sentence):
    party = cardgen.loads(f"rules: {rules}\ncharacters: [{{name: A}}]")
    assert sentence in words_on(cards_of(party, backs="fold")[0][1]) and sentence in words_on(
        *sheets_of(party)
    )
