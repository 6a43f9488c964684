"""One character, read from its keys. Every format comes through here."""

import re
from collections.abc import Iterator
from typing import Any

from cardgen import limits, pictures
from cardgen.model import money, skills, upp
from cardgen.model.character import CHARACTERISTICS, Character
from cardgen.model.party import Party
from cardgen.problems import CardgenError, Mistake, quoted, shortened
from cardgen.reading import fields
from cardgen.reading.node import Node
from cardgen.reading.records import read_record
from cardgen.rules import roll_under, saves
from cardgen.typed_text import normal_key, split_list, tidy_line

SIX = tuple(map(str.lower, CHARACTERISTICS))
SYNONYMS = {
    synonym: key
    for key, synonyms in {
        "name": "character character_name full_name",
        "short_name": "nickname",
        "player": "player_name played_by",
        "gender": "sex",
        "profession": "occupation job career class background role",
        "upp": "characteristics stats attributes",
        "str": "strength",
        "dex": "dexterity",
        "end": "endurance",
        "int": "intelligence intellect",
        "edu": "education",
        "soc": "social social_standing social_status",
        "terms": "term terms_served",
        "armour": "armor",
        "skills": "skill",
        "gear": "equipment items inventory possessions carries benefits",
        "cash": "credits money cr funds",
        "pension": "retirement_pay",
        "notes": "note hook",
        "secret": "secrets",
        "portrait": "picture photo image",
    }.items()
    for synonym in synonyms.split()
}
LEVEL = fields.whole_number(0, 99)
BONUS = fields.whole_number(-9, 9)
ARMOUR = fields.one_of(saves.ARMOUR, {"shield": "light", "no": "none"})
FOR_THE_REFEREE = re.compile(r"(?i)\b(?:gm|referee)(?:'s)? (?:only|notes?)\b|^secrets?$")


def group_under(heading: str) -> str:
    """In text and spreadsheets, a heading may part the NPCs from the rest."""
    words = heading.strip(" \t#*:=-").lower()
    if re.fullmatch(r"npcs|non-?player characters|foes|enemies|patrons|villains", words):
        return "npcs"
    return "characters" if re.fullmatch(r"pcs|player characters", words) else ""


def group_of(keys: dict[str, Node], usual: str) -> str:
    """Or a column or label may mark one, and is then used up."""
    if "npc" not in keys:
        return usual
    return "npcs" if fields.try_reading(keys.pop("npc"), fields.read_yes_or_no) else "characters"


def _characteristic(node: Node) -> int:
    digit = fields.read_text(node).upper()
    return (
        upp.DIGITS.index(digit)
        if len(digit) == 1 and digit in upp.DIGITS
        else fields.whole_number(-9, 33)(node)
    )


def _upp_of(values: dict[str, int]) -> str:
    if missing := [name.upper() for name in SIX if name not in values]:
        raise Mistake(f"has no {', '.join(missing)}; give all six characteristics, or none")
    if min(values.values()) < 0:
        raise Mistake("has a characteristic below 0; bonuses for the saves game go under abilities")
    return upp.write(values[name] for name in SIX)


def _skills(node: Node) -> Iterator[tuple[Node, skills.Skill]]:
    """From text, a mapping, or a list of either or of pairs."""
    if isinstance(node.value, dict):
        entry = {normal_key(key): item for key, item in node.value.items()}
        if entry.keys() in ({"name", "level"}, {"skill", "level"}):
            name = entry.get("name") or entry["skill"]
            yield node, skills.Skill(fields.read_text(name), fields.try_reading(entry["level"], LEVEL) or 0)
            return
        for key, item in node.value.items():
            if item.value is None:
                yield from _skills(item.with_value(key))
            else:
                yield item, skills.Skill(tidy_line(key), fields.try_reading(item, LEVEL) or 0)
    elif isinstance(node.value, list):
        words = [item.value for item in node.value if isinstance(item.value, str)]
        if len(words) == len(node.value) == 2 and re.fullmatch(r"\+?\d{1,2}", words[1]):
            yield node, skills.Skill(tidy_line(words[0]), int(words[1]))
            return
        for item in fields.items_of(node):
            yield from _skills(item)
    else:
        for skill in (
            fields.try_reading(node, lambda line: skills.read(fields.read_untidied(line, limits.PROSE))) or ()
        ):
            yield node, skill


def _gear(node: Node) -> tuple[str, ...]:
    if isinstance(node.value, dict):
        return tuple(
            f"{item}: {count}".rstrip(": ")
            for item, count in fields.mapping_of(fields.read_text)(node).items()
        )
    return fields.list_of(fields.read_text)(node)


def _worn(node: Node) -> str | tuple[str, ...]:
    """Outside saves, armour is more often a thing than a grade."""
    return ARMOUR(node) if normal_key(str(node.value)) in saves.ARMOUR else _gear(node)


def _read_portrait(node: Node) -> str:
    """Check a picture, and say where it is."""
    if isinstance(node.value, str) and pictures.is_data_address(node.value):
        address = node.value
    else:
        address = str(fields.read_path(node))
    try:
        pictures.open_picture(address, node.source.files)
    except CardgenError as error:
        raise Mistake(str(error)) from None
    return address


def _misplaced_npc(node: Node) -> None:
    raise Mistake('is no key here; move the character to a list under "npcs:"')


def _details(node: Node) -> dict[str, str]:
    if not isinstance(node.value, dict):
        halves = [re.fullmatch(r"(.+?):(?: (.*))?", line) for line in fields.read_lines(node)]
        if not all(halves):
            raise Mistake("must each have a label, such as {Cares about: His first mate}")
        node = node.with_value({half[1]: node.with_value(half[2] or "") for half in halves if half})
    return fields.mapping_of(_detail, limits.ITEMS)(node)


def _detail(node: Node) -> str:
    listed = isinstance(node.value, list)
    return ", ".join(fields.list_of(fields.read_text)(node)) if listed else tidy_line(fields.read_prose(node))


def _abilities(node: Node) -> dict[str, int]:
    if isinstance(node.value, str):
        halves = [re.fullmatch(r"(.+?):? ?([-+−–]?\d+)", item) for item in split_list(fields.read_text(node))]
        if not all(halves):
            raise Mistake(f"{quoted(node.value)} must be written like STR -1, DEX +2, WIL 0")
        node = node.with_value({half[1]: node.with_value(half[2]) for half in halves if half})
    return fields.mapping_of(BONUS, 6)(node)


class CharacterReader:
    """Reads the characters of one party, whose game and setting decide what is odd."""

    def __init__(self, party: Party, spreadsheet: bool = False) -> None:
        self.party = party
        self.spreadsheet = spreadsheet
        self.game = party.rules.game
        self.abilities = {normal_key(name): name for name in party.rules.options.get("abilities", ())}
        words = ("name", "short_name", "player", "pronouns", "gender", "profession", "service", "rank")
        self.keys: dict[str, fields.Reader[Any]] = {
            **dict.fromkeys(self.abilities, BONUS),
            **dict.fromkeys(words, fields.read_text),
            **dict.fromkeys(SIX, _characteristic),
            "upp": self._upp,
            "abilities": _abilities,
            "age": fields.whole_number(0, 99_999, r"years?(?: old)?|yrs?\.?"),
            "terms": fields.whole_number(0, 99, "terms?"),
            "armour": ARMOUR if self.game == "saves" else _worn,
            "tough": fields.read_yes_or_no,
            "trained": fields.read_yes_or_no,
            "hits": fields.whole_number(0, 40),
            "grip": fields.whole_number(0, saves.MOST_GRIP),
            "skills": self._skills,
            "gear": _gear,
            "cash": self._money,
            "pension": self._money,
            "traits": fields.list_of(fields.read_text),
            "details": _details,
            "notes": fields.read_prose,
            "secret": fields.read_prose,
            "history": fields.read_lines,
            "portrait": _read_portrait,
        }
        # A card typed in from paper has the setting's own words on it.
        setting = party.setting
        self.questions = {normal_key(ask.label): ask.label for ask in setting.questions.values()}
        loose = {**dict.fromkeys(self.questions, _detail), "weapons": _gear, "npc": _misplaced_npc}
        self.readers = loose | self.keys
        synonyms = {normal_key(label): key for key, label in setting.labels.items()}
        synonyms |= {normal_key(setting.currency): "cash", "weapon": "weapons"} | SYNONYMS
        if self.game != "saves":
            del synonyms["background"]  # which is then a life story
        self.synonyms = {word: key for word, key in synonyms.items() if word not in self.readers}

    def values(self, node: Node) -> dict[str, Any]:
        """What one mapping says, with the six characteristics gathered into a UPP."""
        values = read_record(node, self.readers, self.synonyms, lenient=True)
        for key in ("weapons", "armour"):
            if isinstance(values.get(key), tuple):
                values["gear"] = values.get("gear", ()) + values.pop(key)
        for key, label in self.questions.items():
            if key in values and key not in self.keys:
                values["details"] = values.get("details", {}) | {label: values.pop(key)}
        six = {name: values.pop(name) for name in SIX if name in values}
        loose = {
            name: values.pop(key) for key, name in self.abilities.items() if key not in SIX and key in values
        }
        if self.abilities and len(six) < 6 and six.keys() <= self.abilities.keys():
            loose |= {self.abilities[key]: value for key, value in six.items()}
            if any(abs(value) > 4 for value in loose.values()):
                node.error("has an ability past ±4; give a bonus such as +1, or all six characteristics")
        elif six:
            spelled = _upp_of(six)
            if values.setdefault("upp", spelled)[:6] != spelled:
                node.error(f"has the upp {values['upp']}, but characteristics that make {spelled}; keep one")
        if loose:
            values["abilities"] = values.get("abilities", {}) | loose
        return values

    def read(self, node: Node, defaults: dict[str, Any], number: int) -> Character | None:
        report = node.source.report
        if isinstance(node.value, str):
            node = node.with_value({"name": node})
            if re.search(r"\b(?=\w*\d)\w{6}\b", str(fields.pairs_of(node)["name"].value)):
                node.key = ""
                node.warn(
                    'is only a name, UPP and all; use "name:" and "upp:", or a .txt file for stat blocks'
                )
        node.key = ""
        with report.about_character(_name_in(node) or f"character {number}"):
            errors = len(report.errors)
            values = fields.try_reading(node, self.values)
            if values is None or len(report.errors) > errors:
                return None
            character = Character(**_with_defaults(values, defaults), place=node.place)
            if not (character.name or character.upp or character.abilities):
                node.error("needs a name or characteristics")
            self._check_against_game(character, node)
        return character

    def _upp(self, node: Node) -> str:
        if isinstance(node.value, dict):
            return _upp_of(read_record(node, dict.fromkeys(SIX, _characteristic), SYNONYMS))
        if isinstance(node.value, list) and len(node.value) == 1:  # [777A77]
            node = node.value[0]
        if isinstance(node.value, str) and len(numbers := re.split(r"[ ,/]+", node.value.strip())) == 6:
            node = node.with_value([node.with_value(number) for number in numbers])
        if isinstance(node.value, list):
            return _upp_of(dict(zip(SIX, fields.list_of(_characteristic, 6)(node), strict=False)))
        return upp.read(fields.read_text(node), self.spreadsheet)

    def _skills(self, node: Node) -> dict[str, int]:
        levels: dict[str, int] = {}
        if isinstance(node.value, str) and node.value.strip().lower() in {"none", "-", "–", "—"}:
            return levels
        known: dict[str, str] = {}
        for at, (name, level, doubt) in _skills(node):
            if level is None and self.game != "saves":
                doubt = f"{quoted(name)} has no level, so it prints as level 1; write {shortened(name)}-1"
            if doubt:
                at.warn(doubt)
            level = 1 if level is None else level
            if not 0 < len(name) <= limits.LINE:
                raise Mistake(f"must have names of 1 to {limits.LINE} letters")
            if levels.setdefault(known.setdefault(skills.identity(name), name), level) != level:
                at.error(f"has {quoted(name)} twice, at different levels; keep one")
            if len(levels) > limits.ITEMS:
                raise Mistake(f"has more than the limit of {limits.ITEMS} entries")
        return levels

    def _money(self, node: Node) -> int:
        amount, unit = money.read(fields.read_text(node))
        currency = self.party.setting.currency
        if unit and unit.casefold() != currency.casefold():
            node.warn(
                f"{quoted(fields.read_text(node))} prints as {money.write(amount, currency)}; "
                f"for other money, extend the setting with currency: {unit}",
                once=f"unit {unit}",
            )
        return amount

    def _check_against_game(self, character: Character, node: Node) -> None:
        for printed in (character.notes, *character.gear, *character.details):
            if marked := FOR_THE_REFEREE.search(printed):
                node.warn(f'{quoted(marked[0])} would print on the card; move that text to "secret"')
        if self.game == "saves":
            self._check_saves(character, node)
        elif character.abilities or character.hits is not None:
            advice = f"{self.game} does not print them; did you mean --rules saves?"
            node.warn(f"has abilities or Hits, and {advice}", once="abilities")
        if self.game == "roll-under" and "rolled" not in self.party.sections:
            for name, level in character.skills.items():
                if level >= roll_under.LEGENDARY:
                    node.warn(
                        f"{shortened(name)}-{level} is legendary in roll-under, where 1 is a specialist"
                    )

    def _check_saves(self, character: Character, node: Node) -> None:
        names = ", ".join(self.abilities.values()) or "none"
        for name in character.abilities:
            if normal_key(name) not in self.abilities:
                node.warn(f"{quoted(name)} is not printed: the abilities in this game are {names}", once=name)
        if character.upp and not character.abilities and self.abilities:
            advice = "here and for any others, they are worked out from STR, DEX and INT"
            node.warn(f"has a UPP and no abilities; {advice}", once="abilities")
        if len(character.gear) > (slots := self.party.rules.options["slots"]):
            node.warn(f"carries {len(character.gear)} items in {slots} slots; all are printed")


def _name_in(node: Node) -> str:
    for key, item in node.value.items() if isinstance(node.value, dict) else ():
        if SYNONYMS.get(normal_key(key), normal_key(key)) == "name" and isinstance(item.value, str):
            return item.value
    return ""


def _with_defaults(own: dict[str, Any], defaults: dict[str, Any]) -> dict[str, Any]:
    """Lists and skills add up, and other keys fill gaps. Of a skill given twice, the higher level stands."""
    values = defaults | own
    for key in defaults.keys() & own.keys():
        if isinstance(own[key], tuple):
            values[key] = own[key] + defaults[key]
        elif key == "skills":
            known = {skills.identity(name): name for name in own[key]}
            for name, level in defaults[key].items():
                spelling = known.get(skills.identity(name), name)
                values[key][spelling] = max(level, own[key].get(spelling, 0))
        elif isinstance(own[key], dict):
            values[key] = defaults[key] | own[key]
    return values
