"""The score in games of a run of rematches. It starts again when anyone's seat changes."""

from collections.abc import Callable

from bot.features.tables.records import Tally
from bot.features.tables.table import AnyTable
from bot.values.language import tr
from bot.values.phrases import listed


def tallies(table: AnyTable) -> tuple[Tally, ...]:
    """Returns each seat's wins in the series, with this game's once it has a winner."""
    players = [seat.player for seat in table.seats]
    earlier = [tally.player for tally in table.series]
    # A lobby has room for more than last played.
    spare = [None] * (len(players) - len(earlier)) if table.state is None else []
    so_far = table.series if earlier and players == earlier + spare else [Tally(each, 0) for each in players]
    winners = table.winners if any(table.places) else ()
    return tuple(Tally(tally.player, tally.wins + (seat in winners)) for seat, tally in enumerate(so_far))


def told(table: AnyTable, name: Callable[[int], str]) -> str | None:
    """Returns the series in words, once a game before this one counts in it. `name` names a seat."""
    wins = [tally.wins for tally in tallies(table)]
    if not any(count > (seat in table.winners and any(table.places)) for seat, count in enumerate(wins)):
        return None
    count = table.seating.teams or len(wins)
    sides = sorted(
        ((max(wins[side::count]), listed(map(name, range(side, len(wins), count)))) for side in range(count)),
        key=lambda side: -side[0],
    )
    (most, leader), (next_most, _), *others = sides
    if others:
        return tr("Games won: {tally}", tally=" · ".join(f"{who} {won}" for won, who in sides if won))
    if most > next_most:
        return tr("Series: {most}–{fewer} to {names}", most=most, fewer=next_most, names=leader)
    return tr("Series: level at {wins}–{wins}", wins=most)
