from itertools import product

import pytest

import cardgen
from cardgen.model.dice import Dice
from cardgen.rules.rolling.careers.career import Career
from cardgen.rules.rolling.careers.career_words import CareerWords
from cardgen.rules.rolling.careers.choices import SensibleChoices
from cardgen.rules.rolling.careers.services import load_edition
from cardgen.rules.rolling.careers.veteran import history_of, veteran_of
from cardgen.words.language import IN_ENGLISH

IN_ENGLISH_WORDS = CareerWords(IN_ENGLISH)
SETTING = cardgen.loads("- A").setting


class Script(Dice):
    """Dice from a script, where d marks one die; and choices from lists."""

    def __init__(self, dice, service, tables, picks=(), terms=7, cash=1, year="1981"):
        self.dice, self.tables, self.picks = dice.split(), list(tables), list(picks)
        self.edition, self.wanted, self.terms, self.cash = load_edition(year), service, terms, cash

    def one_die(self):
        assert self.dice[0][0] == "d", self.dice
        return int(self.dice.pop(0)[1:])

    def two_dice(self):
        return int(self.dice.pop(0))

    def choose_service(self, characteristics):
        return self.edition.services[self.wanted]

    def choose_table(self, career, tables):
        return tables[int(self.tables.pop(0)) - 1]

    def choose_skill(self, career, options):
        assert self.picks[0] in options
        return self.picks.pop(0)

    def wants_another_term(self, career):
        return career.terms < self.terms

    def wants_cash(self, career, rolls_left):
        return career.cash_rolls < self.cash


def play(*args, **kwargs):
    script = Script(*args, **kwargs)
    career = Career(script.edition, script, script)
    assert not (script.dice or script.tables or script.picks)
    return career


def history(career, deed_for=lambda gained: f"<{gained}>"):
    """Each deed is the name of what it accounts for."""
    return history_of(career, IN_ENGLISH_WORDS, False, SETTING, deed_for)


def test_a_setting_without_deeds_tells_what_was_learned():
    career = play(AVERAGE + "12 12 d2 d2 7 d1", "other", "22", terms=1)
    [line] = history(career, lambda gained: "")
    assert (
        line == "18–22: You joined the underworld and learned to win at cards; spot a cheat. Then you left."
    )


def test_jamison():
    dice = """6 8 8 12 8 9  5   11 7 10 d1 d5 d2 d5 7   3 12 d3 d4 6   9 8 d5 10   7 12 d5 d4 12 7 9 10
              7 11 d5 d3 9 6 11 3   d4 d5 d6 d2 d6 d6 d6"""
    picks = ["Dagger", "Body Pistol", "Cutlass", "Submachine Gun"]
    career = play(dice, "merchants", "11221221243", picks, year="1977")
    jamison = veteran_of(career, IN_ENGLISH_WORDS)
    assert (jamison.upp, jamison.age, jamison.profession, jamison.terms) == (
        "779C99",
        38,
        "Merchant Captain",
        5,
    )
    assert jamison.skills == {"Electronics": 3, "Pilot": 2, "Vacc Suit": 1} | dict.fromkeys(picks, 1)
    assert (jamison.cash, jamison.pension) == (20_000, 4_000)
    assert jamison.gear == ("Low Passage", "Free Trader (10 years owed)")
    assert history(career)[0] == "18–22: You joined the Merchants and rose to 3rd Officer."
    assert len(history(career)) == 5 and career.rank_name == "Captain"


AVERAGE = "7 7 7 7 7 7 "


def test_a_draftee_has_no_commission_in_the_first_term():
    career = play(AVERAGE + "2 d3  12 d1 d1 7  12 12 2 d1 d1 2  d1 d1 d1", "navy", "1111")
    assert career.service.key == "army"
    assert history(career)[0] == "18–22: You were drafted into the Army and <STR>."
    assert career.rank == 1 and career.skills == {"Rifle": 1, "Submachine Gun": 1}


@pytest.mark.parametrize(("year", "second_term"), [("1981", "d2 d2"), ("1977", "d2")])
def test_scouts_get_two_skills_in_the_first_term(year, second_term):
    career = play(
        AVERAGE + f"12  12 d2 d2 7  12 {second_term} 2  d1 d1",
        "scouts",
        "222" + "2" * (year == "1981"),
        year=year,
    )
    assert career.skills == {"Pilot": 1, "Vacc Suit": 2 + second_term.count("d")}


@pytest.mark.parametrize(("promotion", "pilot"), [("2 d1", 0), ("12 d1 d1", 1)])
def test_merchants_get_pilot_as_first_officer(promotion, pilot):
    dice = AVERAGE + f"12  12 12 12 d1 d1 d1 d1 7  12 12 d1 d1 7  12 {promotion} 2  d1 d1 d1 d1 d1"
    career = play(dice, "merchants", "1" * (7 + pilot))
    assert (career.rank, career.skills["Pilot"]) == (3 + pilot, pilot)


def long_service(terms, muster, service="other", first="d2 d2", **kwargs):
    later = "".join(
        f" 7 12 {'d2 d2' if service == 'scouts' else 'd2'}" + " 12 12 12" * (term >= 4)
        for term in range(2, terms + 1)
    )
    rolls = 2 + (terms - 1) * (2 if service == "scouts" else 1)
    return play(AVERAGE + f"12 12 {first}{later} 2 {muster}", service, "2" * rolls, **kwargs)


def test_there_is_no_fourth_cash_roll():
    career = long_service(4, "d1 d1 d1 d1", cash=9)
    assert career.cash_rolls == 3 and veteran_of(career, IN_ENGLISH_WORDS).gear == ("Low Passage",)


def test_gambling_adds_to_cash_and_not_to_benefits():
    career = long_service(2, "d6 d1")
    assert (
        career.skills["Gambling"]
        and career.cash == 100_000
        and veteran_of(career, IN_ENGLISH_WORDS).gear == ("Low Passage",)
    )


def test_high_rank_adds_to_benefits_and_not_to_cash():
    dice = (
        AVERAGE
        + "12  12 12 12 d1 d1 d1 d1 7  12 12 d1 d1 7  12 12 d1 d1 7  12 12 d1 d1 12 12 12 2  d1"
        + " d4" * 6
    )
    career = play(dice, "navy", "1" * 10)
    assert (career.rank_name, career.cash, veteran_of(career, IN_ENGLISH_WORDS).gear) == (
        "Captain",
        1000,
        ("TAS membership",),
    )
    assert (career.characteristics["STR"], career.characteristics["SOC"]) == (15, 8)


@pytest.mark.parametrize("service", ["scouts", "other"])
def test_scouts_and_other_have_no_pension(service):
    assert long_service(5, "d1 d1 d1 d1 d1", service).pension is None


def test_a_repeated_weapon_becomes_skill():
    career = long_service(3, "d1 d4 d4", picks=["Rifle"])
    assert veteran_of(career, IN_ENGLISH_WORDS).gear == ("Rifle",) and career.skills["Rifle"] == 1


def test_a_twelve_forces_another_term():
    assert play(AVERAGE + "12 12 d2 d2 12  12 d2 7  d1 d1", "other", "222", terms=1).terms == 2


@pytest.mark.parametrize(("save", "alive"), [("8 12 12 2 d1 d1 d1 d1", True), ("7", False)])
def test_ageing_to_zero_may_kill(save, alive):
    career = play("1 7 7 7 7 7  12 12 d2 d2 7  12 d2 7  12 d2 7  12 d2 2 " + save, "other", "22222")
    assert career.is_alive == alive and career.characteristics["STR"] == 1


def test_failing_survival_is_death():
    assert not play(AVERAGE + "12 4", "other", "").is_alive


RATES = {  # the enlistment throw and its DMs, then survival's
    "navy": ((8, {"INT": (8, 1), "EDU": (9, 2)}), (5, {"INT": (7, 2)})),
    "marines": ((9, {"INT": (8, 1), "STR": (8, 2)}), (6, {"END": (8, 2)})),
    "army": ((5, {"DEX": (6, 1), "END": (5, 2)}), (5, {"EDU": (6, 2)})),
    "scouts": ((7, {"INT": (6, 1), "STR": (8, 2)}), (7, {"END": (9, 2)})),
    "merchants": ((7, {"STR": (7, 1), "INT": (6, 2)}), (5, {"INT": (7, 2)})),
    "other": ((3, {}), (5, {"INT": (9, 2)})),
}


@pytest.mark.parametrize("name", RATES)
def test_enlistment_and_survival_agree_with_exact_calculation(name):
    weight = {total: (6 - abs(total - 7)) / 36 for total in range(2, 13)}
    stats = sorted({stat for _, dms in RATES[name] for stat in dms})
    enlists = survives = 0
    for values in product(weight, repeat=len(stats)):
        chance, own = 1, dict(zip(stats, values, strict=True))
        for value in values:
            chance *= weight[value]
        first, second = (
            sum(
                p
                for total, p in weight.items()
                if total + sum(dm for stat, (least, dm) in dms.items() if own[stat] >= least) >= target
            )
            for target, dms in RATES[name]
        )
        enlists, survives = enlists + chance * first, survives + chance * first * second
    dice, edition, count = Dice(1), load_edition("1981"), 6000
    careers = [
        Career(
            edition,
            dice,
            SensibleChoices(
                dice=dice,
                service_weights={edition.services[name]: 1},
                wanted_skills={},
                terms_intended=1,
                weapon_suitability=lambda *_: 0,
            ),
        )
        for _ in range(count)
    ]
    enlisted = [career for career in careers if not career.was_drafted]
    assert len(enlisted) / count == pytest.approx(enlists, abs=0.02)
    assert sum(bool(career.terms_served) for career in enlisted) / count == pytest.approx(survives, abs=0.02)


@pytest.mark.parametrize(("education", "skill"), [(7, "Streetwise"), (8, "Medical")])
def test_the_fourth_table_needs_education_8(education, skill):
    last_table = "0"
    career = play(f"7 7 7 7 {education} 7  12 12 d1 d1 2  d1", "other", last_table * 2)
    assert career.skills == {skill: 2}


@pytest.mark.parametrize(
    ("throws", "rank"), [("9 d1 d1 2 d1", 0), ("10 7 d1 d1 d1 2 d1 d1", 1), ("10 8 d1 d1 d1 d1 2 d1 d1", 2)]
)
def test_commission_and_promotion_are_made_on_the_target(throws, rank):
    assert play(AVERAGE + f"8 3 {throws}", "navy", "1" * (2 + rank)).rank == rank


@pytest.mark.parametrize(("throw", "terms"), [("4 d1", 1), ("5 12 d2 2 d1 d1", 2)])
def test_reenlistment_is_made_on_the_target(throw, terms):
    assert play(AVERAGE + f"12 12 d2 d2 {throw}", "other", "2" * (terms + 1)).terms == terms


def test_nobody_serves_an_eighth_term_by_choice():
    later_terms = " 7 12 d2" * 2 + " 7 12 d2 12 12 12" * 4
    career = play(AVERAGE + f"12 12 d2 d2{later_terms} 11" + " d1" * 7, "other", "2" * 8, terms=9)
    assert career.terms == 7


def test_ageing_takes_a_point_for_each_failed_throw():
    career = play(AVERAGE + "12 12 d2 d2 7  12 d2 7  12 d2 7  12 d2 7 7 8 2" + " d1" * 4, "other", "22222")
    assert [career.characteristics[name] for name in ("STR", "DEX", "END")] == [6, 7, 7]


def test_a_characteristic_stays_from_1_to_15():
    career = play("15 7 7 7 7 1  12 12 d1 d6 2  d1", "other", "11")
    assert (career.characteristics["STR"], career.characteristics["SOC"]) == (15, 1)


@pytest.mark.parametrize(
    ("second_term", "table", "line"),
    [
        ("12 d2 12", "2", "You <Gambling>. They would not let you leave."),
        ("5 d3 2", "2", "You <nearly died>. Then they let you go."),
        ("6 d1 7", "1", "You <STR>. Then you left."),
        ("12 d6 7", "1", "You <nothing>. Then you left."),
    ],
)
def test_a_term_is_told_in_sentences(second_term, table, line):
    was_kept_on = second_term.endswith("12")
    ending = " 12 d2 2 d1 d1 d1" if was_kept_on else " d1 d1"
    tables = "22" + table + "2" * was_kept_on
    career = play(AVERAGE + f"12 12 d2 d2 7 {second_term}{ending}", "other", tables, terms=2)
    assert history(career)[1] == f"22–26: {line}"


def test_cash_rolls_add_up():
    assert long_service(2, "d1 d2", cash=2).cash == 5_000 + 10_000  # each a row better, by Gambling


def test_two_passages_are_counted():
    assert veteran_of(long_service(3, "d1 d1 d1"), IN_ENGLISH_WORDS).gear == ("Low Passage ×2",)


def test_a_weapon_received_three_times_gives_two_levels():
    assert long_service(4, "d1 d4 d4 d4", picks=["Rifle"]).skills["Rifle"] == 2


def test_only_the_other_service_is_named_for_a_skill():
    assert veteran_of(long_service(1, "d1"), IN_ENGLISH_WORDS).profession == "Gambler"
    soldier = play(AVERAGE + "12 12 2 d4 d4 2 d1", "army", "11")
    assert soldier.skills["Gambling"] == 2 and "Army" in veteran_of(soldier, IN_ENGLISH_WORDS).profession
