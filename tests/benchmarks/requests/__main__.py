"""Times every command and kind of control through the real process, and what each holds up. Needs Linux."""

import argparse
import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from bot.practice import world
from bot.practice.records import SERVER_ID
from tests.benchmarks.requests import gauge, history
from tests.benchmarks.requests.tour import Tour
from tests.benchmarks.speed.hall import RateLimit, open_hall
from tests.registry import REGISTRY
from tests.wire import process

WITH_GAUGE = f"import {gauge.__name__} as gauge; gauge.install(){process.COMMAND_AT_STAND_IN}"
COLUMNS = {
    "seconds": "Done in",
    "cpu": "CPU",
    "move": "Another table's move",
    "loop": "Event loop",
    "writer": "Writer",
    "reader": "Reader",
}
JOINING = ("1 Join", "2 Join", "3 Join")
LEAGUE = ("/league join", "1 /league join", "2 /league join", "3 /league join", "/league start")
# Whatever needs something to have happened first. Any other command is run by itself afterwards.
SCENES = (
    ("/settings chips daily_gifts=500", "/settings role price=5", "/chips give", "/chips shop"),
    ("/settings role role=Champion board=euchre",),
    ("1 /table notify", "/euchre start", "/table invite", "1 Join", "/table remove", "/table show", "Start"),
    ("/euchre start hands=1 stake=1 stick_the_dealer=True", *JOINING, "play euchre", "/euchre review"),
    ("/euchre start hands=1 level=normal", "Start", "/table hand", "play euchre"),
    ("/dominoes start players=2", "1 Join", "play dominoes"),
    ("/fantan start players=4", *JOINING, "play fantan"),
    ("/fantan start players=4", *JOINING, "/table list", "3 /table leave", "/table end"),
    ("/holdem start players=2 hands=3 betting=no-limit", "1 Join", "play holdem"),
    ("/stud start players=2 hands=3 betting=no-limit", "1 Join", "play stud"),
    ("/euchre daily", "play euchre"),
    ("/club open rounds=1 hands=1", *JOINING, "/club start", "play euchre", "/club standings"),
    ("/club open format=pairs", "1 Join", "/club partner", "/club end"),
    ("/club schedule", "/club schedule day=monday", "/club unschedule"),
    ("/league open game=dominoes", *LEAGUE, "/league fixtures", "/league standings", "/league play"),
    ("/league open game=dominoes", *LEAGUE, "/league result winner=Ben loser=Cal", "2 /league leave"),
    (
        *("/league open game=euchre", "/league join partner=Ben", "1 /league join partner=Ann"),
        *("2 /league join partner=Dee", "3 /league join partner=Cal", "/league start"),
        *("/league substitute member=Eve", "/league end"),
    ),
    # The tour finds buttons by their English labels.
    ("/settings language language=en-US",),
    ("/games players=4", "/euchre rules variant=standard", "/stats page=luck"),
)


async def measure(folder, wallets):
    async with open_hall(folder, RateLimit(10**6)) as server:
        tour, path = Tour(server), server.world.folder.database
        if wallets == history.WALLETS:
            await history.fill(path, gauge.DEPARTED, range(1, 5))
            await history.fill(path, int(SERVER_ID), [int(each.person.id) for each in tour.clients])
        settings = {"BACKUPS": "0", "TURN_SECONDS": "3600", "REQUESTS_PER_SECOND": "100000"}
        async with process.bot_process(server, **settings) as bot:
            await tour.begin(bot.pid)
            for steps in SCENES:
                await tour.scene(*steps)
            sheet = "id,chips" + "".join(f"\n{history.FIRST_STRANGER + n},{n}" for n in range(wallets))
            server.world.attached.add("1", "wallets.csv", sheet.encode(), f"{server.url}/attached/1")
            await tour.follow("/settings import file=1", "Import", "Undo the import")
            # The settings go last, since some forbid other commands.
            for name in sorted(tour.commands, key=lambda name: name.startswith("settings")):
                if f"/{name}" not in tour.worst:
                    await tour.scene(f"/{name}")
            await tour.follow("/privacy delete", "Delete my data")
            await tour.timed("The daily backup", chore="backup")
            await tour.timed("Erasing a departed server", chore="erasing")
    return tour


def report(tour, count):
    print(f"| Milliseconds | {' | '.join(COLUMNS.values())} |\n|---{'|--:' * len(COLUMNS)}|")
    slowest = sorted(tour.worst, key=lambda title: -tour.worst[title]["seconds"])
    holding = sorted(tour.worst, key=lambda title: -_held(tour.worst[title]))
    delaying = sorted(tour.worst, key=lambda title: -tour.worst[title]["move"])
    for title in dict.fromkeys(slowest[:count] + holding[:count] + delaying[:count]):
        print(f"| `{title}` | {' | '.join(f'{1000 * tour.worst[title][key]:,.0f}' for key in COLUMNS)} |")
    middle = tour.worst[slowest[len(slowest) // 2]]["seconds"]
    print(f"\nOf {len(slowest)} kinds of request, half were always done in {1000 * middle:.0f} ms.")
    print(f"{sum(_held(seen) > 0.1 for seen in tour.worst.values())} held something for over 0.1 s.")
    missed = [f"/{name}" for name in tour.commands if not any(f"/{name} " in f"{t} " for t in tour.worst)]
    missed += [form for each in REGISTRY.routes for form in each.forms if form not in tour.forms]
    print(f"Not reached, or always refused: {', '.join(missed)}")
    print(
        f"Controls always refused: {', '.join(sorted(tour.refusals.keys() - tour.worst.keys() - {*missed}))}"
    )


def _held(seen):
    return max(seen["loop"], seen["writer"], seen["reader"])


def main():
    servers = {"small": 10, "large": history.WALLETS}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=servers, default=servers)
    parser.add_argument("--worst", type=int, default=6, help="how many of each kind of worst")
    arguments = parser.parse_args()
    with patch.object(process, "COMMAND_AT_STAND_IN", WITH_GAUGE), patch.object(world, "MOST_THREADS", 10**6):
        for name in arguments.only:
            print(f"\n## A {name} server\n", flush=True)
            with TemporaryDirectory() as folder:
                report(asyncio.run(measure(Path(folder), servers[name])), arguments.worst)


if __name__ == "__main__":
    main()
