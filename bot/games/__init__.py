"""The rules and the computer players. Pure: no Discord, pictures, SQL, clock or global random."""

from bot.games.euchre.game import Euchre
from bot.games.interface import AnyGame

GAMES: dict[str, AnyGame] = {
    "euchre": Euchre(),
}
