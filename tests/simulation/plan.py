"""What a seed plays: the game and its options, who comes, and how often things go wrong."""

import math
from dataclasses import dataclass, replace
from itertools import count
from random import Random

from bot.games import GAMES
from bot.games.interface import CashGame
from bot.games.slots.bonuses import Bonus
from bot.games.slots.machines import MACHINES
from tests.games.forms import KEYS, forms_of
from tests.registry import PRESENTATIONS

# Seeds take these in turn, so any run of so many seeds plays them all.
FORMS = [
    *((key, form) for key in KEYS for form in forms_of(key).SIMULATED),
    *(("night", night_format) for night_format in ("progressive", "duplicate") * 2),
    *[("server", "imports and roles")] * 4,
]
# The share of tables whose people mean to play to the end. Moves are what a seed costs.
PLAYED_OUT = 0.25
# The share of nights that are played to the end, of tables that are played again, and of channels lost.
NIGHTS_PLAYED_OUT, REMATCHES, LOST_CHANNELS = 0.6, 0.08, 0.12
NEIGHBOURS, FAST_TABLES = 0.12, 0.1
# The share of cash tables with no seat to spare, where a latecomer must buy a leaver's.
FULL_TABLES = 0.1
# The share of table seeds that last for weeks.
WEEKS = 0.05
# Seeds from here on each run a club for weeks, across one of these: its moment, and the offsets around it.
FIRST_SEASON = 1_000_000
CLOCK_CHANGES = {
    "America/New_York": (1_805_007_600, -5, -4),
    "Europe/London": (1_806_195_600, 0, 1),
    "Australia/Sydney": (1_806_768_000, 11, 10),
}
_WEATHER = ("requests", "gateway", "server", "ban", "step", "hold")
_WEATHERS = [*((kind,) for kind in _WEATHER), _WEATHER, *[()] * 5]


@dataclass(frozen=True)
class Plan:
    # A game's key, "night" or "server".
    game: str
    form: str
    # Those of the start command.
    options: dict
    # How many mean to play. Two more look on.
    people: int
    dealer_seed: int
    # The chances, at each commit or request, of each fault.
    crashes: float
    full_disks: float
    lost_sends: float
    # The chances that someone's DMs are closed, and that they do something other than play.
    closed_dms: float
    mischief: float
    # The table's version at which people tire of it, and leave or ask to end it.
    # For a night: the number of versions of it and its tables at which it is ended.
    patience: float
    rematch: bool
    allows_threads: bool
    # For how long a channel shuts the bot out, at some point.
    lost_seconds: float
    # The chance, at each tap or command, that the bot has just come back from an outage of its gateway.
    reconnections: float
    # What may befall it: outages of the "requests", the "gateway" or the "server", a "ban", a clock's "step",
    # or a long "hold" on a channel.
    weather: tuple[str, ...]
    # The chance, at each look at their turn, that someone wanders off.
    dawdling: float
    # So many posts and edits in so many seconds.
    channel_limit: tuple[int, float]
    # What a picture adds to a request, and the age at which a message counts as old.
    upload_seconds: float
    old_seconds: float
    # Whether an onlooker opens a second table beside the first, and whether a thread is deleted.
    has_neighbour: bool
    deletes_thread: bool
    # What Discord adds to any upload, and whether it takes none on the server.
    inspection_seconds: float
    bars_uploads: bool
    # Its people look in now and then, at several tables of every pace.
    weeks: bool = False
    # It has a weekly night and a league, and begins at this moment.
    is_season: bool = False
    begins_at: float = 0


def plan_for(seed):
    if seed >= FIRST_SEASON:
        return _season(seed)
    rng = Random(f"plan {seed}")
    game, form = FORMS[seed % len(FORMS)]
    options = _options(game, form, rng)
    is_table = game in PRESENTATIONS
    seats = options.get("players") or _headcount(game, options, rng)
    if is_table and not isinstance(GAMES[game], CashGame):
        options["stake"] = rng.choice([0, 7, 25, 333])
    if is_table and Random(f"fast {seed}").random() < FAST_TABLES:
        options["pace"] = "fast"
    # A spin has few commits, so each needs a greater chance. A night has many.
    scale = {"slots": 6, "night": 0.5, "server": 2}.get(game, 1)
    plan = Plan(
        game,
        form,
        options,
        people=seats if rng.random() < 0.6 or game in ("night", "server") else rng.randint(1, seats),
        dealer_seed=_lucky(form, rng) if game == "slots" else rng.getrandbits(32),
        crashes=rng.choice([0, 0.01, 0.03]) * scale,
        full_disks=rng.choice([0, 0.01, 0.03]) * scale,
        lost_sends=rng.choice([0, 0.02, 0.06]) * min(scale, 3),
        closed_dms=rng.choice([0, 0.2, 0.6]),
        mischief=rng.choice([0.03, 0.1, 0.3]),
        patience=_patience(game, seats, rng),
        rematch=is_table and rng.random() < REMATCHES,
        allows_threads=game == "night" and rng.random() < 0.5,
        lost_seconds=rng.choice([3, 20, 90, math.inf])
        if game not in ("slots", "server") and rng.random() < LOST_CHANNELS
        else 0,
        reconnections=rng.choice([0.1, 0, 0, 0]),
        weather=(weather := rng.choice(_WEATHERS)),
        dawdling=rng.choice([0.05, 0.3]) * min(scale, 1) if weather else 0,
        channel_limit=rng.choice([(5, 5), (5, 5), (4, 10)]),
        upload_seconds=rng.choice([0, 0, 0, 0, 0, 1.5, 4]),
        old_seconds=rng.choice([3000, 3000, 3000, 40]),
        has_neighbour=False,
        deletes_thread=rng.random() < 0.4,
        inspection_seconds=rng.choice([0, 0, 0.8]),
        bars_uploads=rng.random() < 0.1,
    )
    if is_table and Random(f"weeks {seed}").random() < WEEKS:
        chances = {"crashes": plan.crashes / 5, "full_disks": plan.full_disks / 5}
        return replace(
            plan, weeks=True, people=max(3, seats), patience=max(plan.patience, 25), rematch=False, **chances
        )
    if (
        is_table
        and "stake" not in options
        and "format" not in options
        and Random(f"full {seed}").random() < FULL_TABLES
    ):
        options = options | {"players": 3, "hands": 6, "buy_in": 200}
        return replace(plan, options=options, people=3, patience=math.inf, mischief=0.6)
    if is_table and not plan.rematch and rng.random() < NEIGHBOURS:
        return replace(plan, has_neighbour=True, allows_threads=rng.random() < 0.8)
    return plan


def seeds_of(game, first=0):
    return (seed for seed in range(first, FIRST_SEASON) if FORMS[seed % len(FORMS)][0] == game)


def _season(seed):
    rng = Random(f"season {seed}")
    form, people = [("two-hand-dummy", 3), ("euchre", 4), ("two-hand-dummy", 6), ("euchre", 6)][seed % 4]
    zone, plan = rng.choice(list(CLOCK_CHANGES)), plan_for(rng.randrange(FIRST_SEASON))
    night = {
        "day": rng.choice(["tuesday", "saturday", "sunday"]),
        "time": rng.choice(["00:15", "19:30"]),
        "format": rng.choice(["progressive", "duplicate", "pairs"]),
        "rounds": rng.choice([1, 1, 2]),
        "hands": 1,
    }
    return replace(
        plan,
        game="night",
        form=form,
        options={"zone": zone, "night": night},
        people=people,
        crashes=rng.choice([0.002, 0.006]),
        full_disks=rng.choice([0, 0.003]),
        lost_sends=min(plan.lost_sends, 0.06),
        lost_seconds=min(plan.lost_seconds, 90),
        weather=tuple(kind for kind in plan.weather if kind != "step"),
        rematch=False,
        weeks=True,
        is_season=True,
        begins_at=CLOCK_CHANGES[zone][0] - 10 * 86_400,
    )


def _patience(game, seats, rng):
    if game == "night":
        return math.inf if rng.random() < NIGHTS_PLAYED_OUT else rng.randint(2, 12 * seats)
    return math.inf if rng.random() < PLAYED_OUT else seats + rng.randint(0, 8)


def _headcount(game, options, rng):
    if game in ("night", "server"):
        return min(rng.randint(4, 9) for _ in range(2))
    seating = GAMES[game].seating(GAMES[game].rules(**options))
    return min(rng.randint(seating.least, seating.most) for _ in range(3))


def _options(game, form, rng):
    if game == "night":
        return {"format": form, "rounds": rng.randint(1, 2), "hands": 1}
    return {} if game == "server" else forms_of(game).simulated_options(form, rng)


def _lucky(key, rng):
    """Features are rare, so most sessions get a dealer whose first spin wins one."""
    machine = MACHINES[key]
    wanted = rng.choice([None, "free spins", *(trigger.bonus for trigger in machine.triggers)])
    for seed in count(rng.getrandbits(32)):
        grid = machine.draw(Random(seed))
        if isinstance(wanted, Bonus):
            if any(run.bonus is wanted for run in machine.runs(grid, len(machine.lines)).values()):
                return seed
        elif wanted is None or machine.spins_won(grid):
            return seed
    raise AssertionError
