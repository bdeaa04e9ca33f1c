"""The rules and the computer players. Pure: no Discord, pictures, SQL, clock or global random."""

from bot.games.dominoes.game import Dominoes
from bot.games.euchre.game import Euchre
from bot.games.fantan.game import FanTan
from bot.games.interface import AnyGame
from bot.games.slots.game import SLOTS
from bot.games.stud.game import Stud

GAMES: dict[str, AnyGame] = {
    "euchre": Euchre(),
    "dominoes": Dominoes(),
    "fantan": FanTan(),
    "stud": Stud(),
    "slots": SLOTS,
}
