from random import Random

from msgspec.structs import replace

from bot.features.tables import timeouts
from bot.features.tables.terms import TablePace, Terms
from bot.runtime.activity import Timing
from storage import players
from tests.bench import draft, move_plainly, running, seat


async def test_an_only_card_plays_itself_within_its_turn_however_long_the_hosts_pause(database):
    for user in range(1, 5):
        await players.meet(database, 1, user, f"Player {user}")
    now = 1_000.0
    async with running(database, clock=lambda: now) as runtime:
        await runtime.tasks.stop()
        activities = runtime.activities
        activities.timing = Timing(90, 30)
        fast = replace(draft("euchre", {"stick_the_dealer": True}), terms=Terms(pace=TablePace.FAST))
        table = await seat(activities, fast, 1, 2, 3, 4)
        while not (turn := table.turns[0]).plays_at:
            table = await move_plainly(activities, table, turn, Random(7))
        now = turn.due
        table = await activities.change(table, timeouts.pass_time)
        # Otherwise the timer is due with nothing to do, and fires without end.
        assert timeouts.overdue(table) == table.turns[0]
