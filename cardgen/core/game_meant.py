"""Telling when a file that names no game was plainly written for one."""

from functools import cache

from cardgen.files.own.documents import Document
from cardgen.model.party import Party
from cardgen.rules.games import GAMES, folder_of_game
from cardgen.words.our_own_yaml import read_our_own_yaml
from cardgen.words.terms import id_of
from cardgen.words.typed_text import bare_name_of

LEAST_TELLTALE_SKILLS = 2


def other_game_meant_by(document: Document, party: Party) -> str:
    """Its name, if that is not the game that the party was read for."""
    games = [record.made_for for record in document.records if record.made_for]
    skills = {skill for one in (*party.characters, *party.npcs) for skill in one.skills}
    keys = {id_of(name) for skill in skills for name in (skill, bare_name_of(skill))}
    games += [game for game in GAMES if len(keys & _telltale_skills_of(game)) >= LEAST_TELLTALE_SKILLS]
    return "" if party.rules.game in games else next(iter(games), "")


@cache
def _telltale_skills_of(game: str) -> frozenset[str]:
    path = folder_of_game(game) / "telltale_skills.yaml"
    return frozenset(map(id_of, read_our_own_yaml(path) if path.exists() else ()))
