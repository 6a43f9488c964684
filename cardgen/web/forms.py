"""The page's forms. Their fields are declared with the keys, and what they offer follows the game."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from cardgen.files.print_options.choices import usual_paper
from cardgen.files.print_options.stocks import STOCKS
from cardgen.files.print_options.themes import THEMES
from cardgen.model.audience import EVERYONE
from cardgen.model.keys.declaring import Key
from cardgen.model.party import PARTY_TEXT_KEYS, Party
from cardgen.model.skills import kin_of
from cardgen.model.upp import SIX_KEYS
from cardgen.paper.pieces.colours import NAMED_COLOURS, is_too_pale_to_read
from cardgen.paper.pieces.emblems import emblem_names
from cardgen.paper.pieces.sizes import CARD_SIZES
from cardgen.reading import limits
from cardgen.reading.extends import Library
from cardgen.rules.content.parts import PARTS
from cardgen.rules.games import game_of
from cardgen.rules.games.rules_reader import RULES
from cardgen.rules.settings.reader import SETTINGS
from cardgen.web.drafts import KEYS_OF_GROUPS, methods_for, read_draft
from cardgen.web.requests import Answer, Request
from cardgen.web.wording import PageVoice
from cardgen.words.language import language_with_code
from cardgen.words.language_files import language_codes, services_in_language
from cardgen.words.our_own_yaml import read_our_own_yaml
from cardgen.words.problems import Report
from cardgen.words.speaking import speaking, spoken, tell

FORMS_FILE = Path(__file__).with_name("forms.yaml")

KEYS_OF_WORDS = ("title", "label", "hint", "note", "chip")

Choice = dict[str, str]  # a value, and perhaps a label and a note
Section = dict[str, Any]


def describe_forms(request: Request) -> Answer:
    """Each form's sections, and each section's fields. Mistakes are passed over, to be mended in them."""
    party = read_draft(request.draft, Report())
    choices = _translated(built_in_choices()) | _sizes_and_languages()
    first_choices = _translated(forms_file()["_first_choices"])
    with speaking(language_with_code(party.language)):
        choices |= _choices_in_setting(party)
    game = game_of(party)
    abilities = game.ability_names(party.rules.options)
    has_grades = game.armour_is_a_grade
    facts = {"upp": not has_grades, "grades": has_grades, "abilities": bool(abilities)}
    facts["weapon_tables"] = game.content_type.has_weapon_tables

    def describe_field(written: dict[str, Any]) -> dict[str, Any]:
        field = dict(written)
        if "choices_from" in field:
            source = field.pop("choices_from")
            first = field.get("choices") or first_choices.get(source, ())
            field["choices"] = [*first, *choices.get(source, ())]
        if "choices" in field:
            field["choices"] = [one for one in field["choices"] if facts.get(one.get("only_with"), True)]
        if field["key"] in SIX_KEYS:
            field["label"] = party.setting.labels[field["key"]]
        if field.get("kind") == "one-sample":
            field["choices"].sort(key=lambda one: one["value"] != field.get("default"))
        if field["key"] == "method":
            field["choices"] = [one for one in field["choices"] if one["value"] in methods_for(party)]
        if field["key"] in ("paper", "sheet_paper"):
            field["default"] = usual_paper(Report())
        if field["key"] == "abilities" and abilities:
            field["hint"] = tell(
                "A bonus for each of {abilities}, as in {first} +1.",
                abilities=", ".join(abilities),
                first=abilities[0],
            )
        field["in_a_sentence"] = PageVoice().name_subject(field["key"])
        field["is_usual"] = facts.get(field.pop("only_with", None), True) and not field.pop("is_rare", False)
        return field

    forms = {
        name: [section | {"fields": list(map(describe_field, section["fields"]))} for section in sections]
        for name, sections in _translated(written_forms()).items()
    }
    return {"forms": forms, "limits": {"entries": limits.PAGE_ENTRIES, "bytes": limits.FILE_BYTES}}


def _translated(written: Any) -> Any:
    """A copy of any part of the forms, in the page's language."""
    if isinstance(written, list):
        return list(map(_translated, written))
    if not isinstance(written, dict):
        return written
    return {
        key: tell(value) if key in KEYS_OF_WORDS else _translated(value) for key, value in written.items()
    }


@cache
def forms_file() -> Any:
    return read_our_own_yaml(FORMS_FILE)


@cache
def written_forms() -> dict[str, list[Section]]:
    written = forms_file()
    forms = {group: _with_a_place_for_each(written[group], keys) for group, keys in KEYS_OF_GROUPS.items()}
    forms |= {name: written[name] for name in ("game", "wishes", "print", "parties", "notes")}
    declared = KEYS_OF_GROUPS | {"print": PARTY_TEXT_KEYS, "notes": PARTY_TEXT_KEYS}
    return {
        name: [_with_fields_in_full(section, declared.get(name, {})) for section in sections]
        for name, sections in forms.items()
    }


def _with_a_place_for_each(sections: list[Section], keys: Mapping[str, Key]) -> list[Section]:
    placed = {_as_field(field)["key"] for section in sections for field in section["fields"]}
    *earlier, last = sections
    return [*earlier, last | {"fields": [*last["fields"], *(name for name in keys if name not in placed)]}]


def _with_fields_in_full(section: Section, keys: Mapping[str, Key]) -> Section:
    """What forms.yaml says of a field, laid over its key's declaration."""
    fields = []
    for field in map(_as_field, section["fields"]):
        if key := keys.get(field["key"]):
            field = key.on_page._asdict() | {"kind": key.on_page.kind or key.kind.control} | field
            field["is_private"] = key.audience is not EVERYONE
        fields.append({name: value for name, value in field.items() if value})
    return section | {"fields": fields}


def _as_field(written: str | dict[str, Any]) -> dict[str, Any]:
    return {"key": written} if isinstance(written, str) else written


@cache
def built_in_choices() -> dict[str, list[Choice]]:
    names_by_colour = {digits: name for name, digits in reversed(NAMED_COLOURS.items())}
    return {
        "rules": _described(RULES),
        "settings": _described(SETTINGS),
        "themes": _described(THEMES),
        "stocks": [
            one | {"label": f"{one['note']} ({one['label']})", "note": ""} for one in _described(STOCKS)
        ],
        "parts": [
            {"value": name, "label": part.label, "note": part.note, "only_with": part.only_with}
            for name, part in PARTS.items()
        ],
        "emblems": [{"value": one, "label": one.replace("-", " "), "emblem": one} for one in emblem_names()],
        "colours": [
            {"value": name, "label": name.capitalize()}
            for digits, name in reversed(names_by_colour.items())
            if not is_too_pale_to_read(digits)
        ],
    }


def _sizes_and_languages() -> dict[str, list[Choice]]:
    return {
        "sizes": [{"value": name, "label": _size_in_words(name)} for name in CARD_SIZES],
        "languages": [{"value": code, "label": language_with_code(code).name} for code in language_codes()],
    }


def _size_in_words(name: str) -> str:
    if name[0].isdigit():
        return tell("{measure} in", measure=name.replace("x", "×"))
    label = tell("Poker") if name == "poker" else name.upper()
    return f"{label}, {CARD_SIZES[name].in_words()}"


def _described(library: Library) -> list[Choice]:
    return [
        {"value": name, "label": name.replace("-", " ").capitalize(), "note": description}
        for name, description in library.descriptions().items()
    ]


def _choices_in_setting(party: Party) -> dict[str, list[Choice]]:
    setting = party.setting
    level = "-1" if game_of(party).skills_need_levels else ""
    content = game_of(party).content_type(party)
    weapons = [weapon.name for weapon in party.armoury.values()]
    kit = [item for profession in setting.professions.values() for item in profession.gear]
    gear = {item.casefold(): item for item in [*kit, *map(spoken().name_for, setting.armour), *weapons]}
    professions = {setting.name_of_profession(key): one for key, one in setting.professions.items()}
    services = services_in_language(party.language)
    return {
        "professions": [
            {
                "value": name,
                "note": ", ".join(content.names_for_skills(professions[name].skills)),
                "emblem": professions[name].emblem,
            }
            for name in spoken().in_order(professions)
        ],
        "skills": [
            {
                "value": skill + level,
                "label": skill,
                "note": content.gloss_for(skill),
                "kin": " ".join(kin_of(skill)),
            }
            for skill in spoken().in_order(content.names_for_skills(setting.skill_names))
        ],
        "gear": [{"value": item} for item in spoken().in_order(gear.values())],
        "services": [{"value": words["name"]} for words in services.values()],
        "hooks": [{"value": hook} for hook in setting.lists.hooks],
        "goals": [{"value": goal} for goal in setting.lists.goals],
    }
