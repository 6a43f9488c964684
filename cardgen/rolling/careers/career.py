"""Book 1 prior service: enlistment, the terms, and mustering out."""

from __future__ import annotations

from collections import Counter
from typing import Protocol

from cardgen.model.character import CHARACTERISTICS
from cardgen.model.dice import Dice
from cardgen.rolling.careers.services import Characteristics, Edition, Service

MOST_TERMS_BY_CHOICE = 7
MOST_CASH_ROLLS = 3
WEAPON_BENEFITS = {"Blade": "Blade Combat", "Gun": "Gun Combat"}


class Choices(Protocol):
    """What the rules leave to the player."""

    def service(self, characteristics: Characteristics) -> Service: ...
    def table(self, career: Career, tables: list[str]) -> str: ...
    def cascade(self, career: Career, options: list[str]) -> str: ...
    def stays(self, career: Career) -> bool: ...
    def takes_cash(self, career: Career, rolls_left: int) -> bool: ...


class Career:
    """One life from 18, played out as it is made. Check `alive`."""

    def __init__(self, edition: Edition, dice: Dice, choices: Choices) -> None:
        self.edition, self.dice, self.choices = edition, dice, choices
        self.characteristics = {name: dice.throw() for name in CHARACTERISTICS}
        self.born_soc = self.characteristics["SOC"]
        self.skills: Counter[str] = Counter()
        self.benefits: Counter[str] = Counter()
        self.history: list[str] = []
        self.rank = self.terms = self.cash = self.cash_rolls = 0
        self.alive = True

        self.service = choices.service(self.characteristics)
        self.drafted = self._margin("enlistment") < 0
        if self.drafted:
            self.service = [*edition.services.values()][dice.die() - 1]
        self._gain_automatic()
        while self._serve_term():
            pass
        if self.alive:
            self._muster_out()

    @property
    def age(self) -> int:
        return 18 + 4 * self.terms

    @property
    def pension(self) -> int | None:
        return 4000 + 2000 * (self.terms - 5) if self.terms >= 5 and self.service.pension else None

    @property
    def rank_name(self) -> str:
        return self.service.ranks[self.rank - 1] if self.rank else ""

    def _margin(self, throw: str) -> int:
        return self.dice.throw() - self.service.throws[throw].needs(self.characteristics)

    def _serve_term(self) -> bool:
        """Serve four years, and say whether four more follow."""
        self.terms += 1
        first = self.terms == 1
        survival = self._margin("survival")
        if survival < 0:
            self.alive = False
            return False
        rises = self._seek_rank(may_commission=not (first and self.drafted))
        gains = [self._train() for _ in range((2 if first else self.service.skills_a_term) + rises)]
        self._age()
        if not self.alive:
            return False
        throw = self.dice.throw()
        welcome = throw >= self.service.throws["reenlistment"].target
        willing = welcome and self.terms < MOST_TERMS_BY_CHOICE and self.choices.stays(self)

        events = [f"{'drafted into' if self.drafted else 'joined'} {self.service.joins}"] if first else []
        events += [f"made {self.rank_name}"] if rises else []
        events = events or [gains[-1]]
        if not willing:
            events.append("kept on" if throw == 12 else "left" if welcome else "let go")
        elif survival == 0 and len(events) == 1:
            events.append("nearly died")
        self.history.append(f"{self.age - 4}–{self.age}: {', '.join(events)}")
        return willing or throw == 12

    def _seek_rank(self, may_commission: bool) -> int:
        before = self.rank
        if self.service.ranks and not self.rank and may_commission and self._margin("commission") >= 0:
            self._rise()
        if 0 < self.rank < len(self.service.ranks) and self._margin("promotion") >= 0:
            self._rise()
        return self.rank - before

    def _rise(self) -> None:
        self.rank += 1
        self._gain_automatic()

    def _gain_automatic(self) -> None:
        if gain := self.service.automatic.get(self.rank):
            self._gain(gain)

    def _train(self) -> str:
        tables = [
            name for name in self.service.tables if name != "educated" or self.characteristics["EDU"] >= 8
        ]
        table = self.service.tables[self.choices.table(self, tables)]
        return self._gain(table[self.dice.die() - 1])

    def _gain(self, gain: str) -> str:
        """Take a skill or a change such as "+1 STR", and say so."""
        if gain[0] in "+-":
            change, name = gain.split()
            self.characteristics[name] = max(1, min(15, self.characteristics[name] + int(change)))
            return f"{'built up' if gain[0] == '+' else 'lost'} {name}"
        if gain in self.edition.cascades:
            gain = self.choices.cascade(self, self.edition.cascades[gain])
        self.skills[gain] += 1
        return f"{'learned' if self.skills[gain] == 1 else 'honed'} {gain}"

    def _age(self) -> None:
        reached = [term for term in self.edition.ageing if self.terms >= term]
        for name, (loss, save) in self.edition.ageing[max(reached)].items() if reached else ():
            if self.dice.throw() < save:
                self.characteristics[name] -= loss
            if self.characteristics[name] <= 0:
                self.characteristics[name] = 1
                if self.dice.throw() < 8:
                    self.alive = False
                    return

    def _muster_out(self) -> None:
        weapons: dict[str, str] = {}
        for rolls_left in range(self.terms + self.edition.muster_rolls_by_rank[self.rank], 0, -1):
            if self.cash_rolls < MOST_CASH_ROLLS and self.choices.takes_cash(self, rolls_left):
                self.cash_rolls += 1
                self.cash += self.service.cash[self.dice.die() - 1 + ("Gambling" in self.skills)]
                continue
            benefit = self.service.benefits[self.dice.die() - 1 + (self.rank >= 5)]
            if benefit in weapons:
                self.skills[weapons[benefit]] += 1
            elif benefit in WEAPON_BENEFITS:
                weapons[benefit] = self.choices.cascade(self, self.edition.cascades[WEAPON_BENEFITS[benefit]])
                self.benefits[weapons[benefit]] += 1
            elif benefit[0] == "+":
                self._gain(benefit)
            elif benefit != "Nothing":
                self.benefits[benefit] += 1

    def gear(self) -> tuple[str, ...]:
        def named(benefit: str, count: int) -> str:
            if benefit == "Free Trader":
                owed = 40 - 10 * (count - 1)
                return f"Free Trader ({f'{owed} years owed' if owed > 0 else 'paid off'})"
            if benefit in ("TAS", "Scout Ship"):  # a second is wasted
                return "TAS membership" if benefit == "TAS" else benefit
            return benefit if count == 1 else f"{benefit} ×{count}"

        return tuple(named(benefit, count) for benefit, count in self.benefits.items())
