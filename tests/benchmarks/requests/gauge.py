"""Runs inside the bot's process, and tells the benchmark how long anything that a move needs was held."""

import asyncio
import json
import time
from collections import Counter

from bot.features.servers.departures import take_stock_now
from bot.ui import rate_limit, reply
from bot.ui.bot import Bot
from storage.activities import Key
from storage.backups import Backups

SOCKET, TICK_SECONDS = "gauge", 0.01
DEPARTED = 1
# Only the people at the other table have a space in their names.
_OF_THE_TOUR = """SELECT DISTINCT kind, activities.id FROM activities CROSS JOIN participants USING (kind, id)
                  JOIN players ON players.id = player_id
                  WHERE due IS NOT NULL AND kind != 'import' AND name NOT GLOB '* *' ORDER BY kind"""
_requests = set()


def install():
    set_up, begin, explained, seen = Bot.setup_hook, reply.Reply.__init__, reply._explained, Counter()

    async def set_up_and_serve(bot):
        await set_up(bot)
        bot.runtime.tasks.start(_serve(bot.runtime.activities, seen))

    def noted(new, interaction):
        begin(new, interaction)
        if " " not in interaction.user.display_name:
            _requests.add(asyncio.current_task())

    def counted(error):
        seen["refusals"] += 1
        return explained(error)

    Bot.setup_hook, reply.Reply.__init__, reply._explained = set_up_and_serve, noted, counted
    # One person asks for everything within minutes.
    rate_limit.POINTS_A_MINUTE = 10**9


async def read(folder, chore=""):
    """Has a chore done, and waits until the tour's request is over. Returns what was seen since last time."""
    reader, writer = await asyncio.open_unix_connection(folder / SOCKET)
    writer.write(f"{chore}\n".encode())
    seen = Counter(json.loads(await reader.read()))
    writer.close()
    return seen


async def _do(activities, chore):
    database = activities.database
    if chore == "backup":
        await asyncio.to_thread(Backups(database.path, 1).daily, time.time())
    elif chore == "erasing":
        async with database.transaction() as transaction:
            await transaction.run("REPLACE INTO departures (server_id, at) VALUES (?, 0)", DEPARTED)
        await take_stock_now(activities)
        while await database.value("SELECT 1 FROM departures"):  # noqa: ASYNC110
            await asyncio.sleep(0.1)
    elif chore == "closing":
        for key in await database.rows(_OF_THE_TOUR):
            if (await activities.by_key(Key(*key))).is_open:
                await activities.quarantine(Key(*key))


async def _serve(activities, seen):
    database, due = activities.database, {}

    def note(name):
        seen[name] = max(seen[name], time.perf_counter() - due[name])
        due[name] = max(due[name], time.perf_counter())

    async def answer(reader, writer):
        await _do(activities, (await reader.readline()).decode().strip())
        while _requests:
            await _requests.pop()
        for name in due:
            note(name)
        writer.write(json.dumps(seen).encode())
        writer.close()
        seen.clear()

    async def take_the_lock():
        async with database._writing:
            pass

    async def watch(name, wait):
        while True:
            due[name] = time.perf_counter() + TICK_SECONDS
            await asyncio.sleep(TICK_SECONDS)
            await wait()
            note(name)

    async with await asyncio.start_unix_server(answer, SOCKET):
        await asyncio.gather(
            watch("loop", lambda: asyncio.sleep(0)),
            watch("writer", take_the_lock),
            watch("reader", lambda: database.value("SELECT 1")),
        )
