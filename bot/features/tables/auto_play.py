"""For those who prefer it, a card plays itself when it is the only legal one."""

from msgspec.structs import replace

from bot.features.tables import deadlines
from bot.features.tables.table import AnyTable, Turn
from bot.runtime.activity import TransitionContext
from bot.values.preferences import Preferences
from storage import players
from storage.database import Reader

# Uneven, so that its speed is no sure sign that the hand had nothing else.
PAUSES = 1, 3


async def arrange(database: Reader, table: AnyTable, change: TransitionContext) -> AnyTable:
    """Such a turn keeps its usual deadline, so that to the others it looks like any other."""

    async def arranged(turn: Turn) -> Turn:
        player = table.seats[turn.seat].player
        is_new = turn.decision == table.version and not turn.automatic
        if not (is_new and player and table.game.only_play(table.view(turn.seat))):
            return turn
        if not Preferences.read((await players.by_id(database, [player]))[player].preferences).auto_play:
            return turn
        pause = change.rng.uniform(*PAUSES) * deadlines.pause_seconds(table, change)
        return replace(turn, plays_at=change.now + pause)

    turns = tuple([await arranged(turn) for turn in table.turns])
    return table if turns == table.turns else replace(table, turns=turns)
