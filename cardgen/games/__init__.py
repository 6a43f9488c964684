"""The games, a folder each. Nothing outside this folder asks which game it is."""

from cardgen.games.classic import Classic
from cardgen.games.game import Game
from cardgen.games.roll_under import RollUnder
from cardgen.games.saves import Saves
from cardgen.model.party import Party

# The one list of games. The first is played when a party does not say.
ALL_GAMES: tuple[Game, ...] = (Classic(), RollUnder(), Saves())

GAMES = {game.name: game for game in ALL_GAMES}
DEFAULT_GAME = ALL_GAMES[0]


def game_of(party: Party) -> Game:
    """The game that a party plays."""
    return GAMES[party.rules.game]
