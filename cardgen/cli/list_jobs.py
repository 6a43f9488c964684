"""The list command."""

import textwrap
from collections.abc import Mapping
from pathlib import Path

from cardgen.cli.command_run import CommandRun
from cardgen.cli.messages import show_result
from cardgen.files.print_options.stocks import STOCKS
from cardgen.files.print_options.themes import THEMES
from cardgen.model.attacks import Attack
from cardgen.model.character import Character
from cardgen.model.party import Party
from cardgen.model.wishes import EDITIONS
from cardgen.paper.pieces.emblems import emblem_names
from cardgen.paper.pieces.sizes import CARD_SIZES
from cardgen.rules.games import game_of
from cardgen.rules.games.rules_reader import RULES
from cardgen.rules.rolling.careers.services import Service, load_edition
from cardgen.rules.settings.reader import SETTINGS
from cardgen.words.language import language_with_code
from cardgen.words.language_files import language_codes
from cardgen.words.speaking import speaking, spoken
from cardgen.words.typed_text import tidy_line

LEAST_NAME_WIDTH = 17
LINE_WIDTH = 100

Listing = Mapping[str, str]  # each name, with a few words


def list_command(run: CommandRun) -> list[Path]:
    """One kind of thing; or without a kind, all the built-ins that are chosen by name."""
    party = run.read_party()
    run.stop_if_wrong()
    run.tell_warnings()
    kind = run.given.get("kind")
    if kind == "emblems":
        show_result(textwrap.fill(", ".join(emblem_names()), LINE_WIDTH, break_on_hyphens=False) + "\n")
    elif kind in PARTY_LISTINGS:
        with speaking(language_with_code(party.language)):
            listing = PARTY_LISTINGS[kind](party)
            show_result(_as_text(kind, {name: listing[name] for name in spoken().in_order(listing)}))
    else:
        listings = _built_in_listings()
        show_result("\n".join(_as_text(name, listings[name]) for name in listings if kind in (None, name)))
    return []


def _built_in_listings() -> dict[str, Listing]:
    return {
        "rules": RULES.descriptions(),
        "settings": SETTINGS.descriptions(),
        "services": {
            name: _describe_service(one) for name, one in load_edition(EDITIONS[0]).services.items()
        },
        "themes": THEMES.descriptions(),
        "sizes": {name: size.in_words() for name, size in CARD_SIZES.items()},
        "stocks": STOCKS.descriptions(),
        "languages": {code: language_with_code(code).name for code in language_codes()},
    }


def _describe_service(service: Service) -> str:
    if not service.ranks:
        return "No ranks, and no pension"
    return f"Ranks from {service.ranks[0]} to {service.ranks[-1]}"


def _list_professions(party: Party) -> Listing:
    content = game_of(party).content_type(party)
    return {
        party.setting.name_of_profession(key): ", ".join(content.names_for_skills(one.skills))
        for key, one in party.setting.professions.items()
    }


def _list_skills(party: Party) -> Listing:
    content = game_of(party).content_type(party)
    names = content.names_for_skills(party.setting.skill_names)
    return {skill: content.gloss_for(skill) for skill in names}


def _list_weapons(party: Party) -> Listing:
    """In the game's own words, for someone with no skill and no scores."""
    content = game_of(party).content_type(party)
    listing = {}
    for weapon in party.armoury.values():
        line = content.weapon_line("", Attack(weapon, 0), Character())
        words = "".join(span.text for span in line)
        how = "Shoot" if weapon.stat == "DEX" else "Strike"
        listing[weapon.name] = f"{how}: {tidy_line(words)}"
    return listing


def _list_armour(party: Party) -> Listing:
    content = game_of(party).content_type(party)
    return {
        spoken().name_for(name): content.rule_for_armour(Character(gear=(name,)))
        or "Has no rule in this game"
        for name in party.setting.armour
    }


# These come from the setting and the rules, with all that those inherit.
PARTY_LISTINGS = {
    "professions": _list_professions,
    "skills": _list_skills,
    "weapons": _list_weapons,
    "armour": _list_armour,
}


def _as_text(kind: str, listing: Listing) -> str:
    width = max([LEAST_NAME_WIDTH, *map(len, listing)])
    lines = [f"  {name:<{width}}  {words}".rstrip() for name, words in listing.items()]
    return "\n".join([kind.capitalize(), *lines]) + "\n"
