"""The Euchre that a club night plays, and the few things that a night does to its tables."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from bot.features.tables import deadlines, lobby
from bot.features.tables.journal import Change
from bot.features.tables.table import AnyTable, Ending, Options, Stage
from bot.features.tournaments.night import Points
from bot.games.euchre.deal import Deal
from bot.games.euchre.game import Euchre
from bot.games.euchre.variants.catalogue import setting_of
from bot.games.euchre.variants.options import LIMITS

GAME = "euchre"
EUCHRE = Euchre()


def options(hands: int) -> Options:
    """No hand is passed out and the target is out of reach, so every table plays the same number of deals.

    Computers play by rule of thumb, as covered seats do, so that an empty seat is no better a partner.
    """
    return {"stick_the_dealer": True, "hands": hands, "target": LIMITS["target"], "level": "normal"}


def shuffle(hands: int, rng: Random) -> list[Deal]:
    setting, first_dealer = setting_of(EUCHRE.rules(**options(hands))), rng.randrange(4)
    return [setting.layout.deal(setting.pack.cards, 4, (first_dealer + n) % 4, rng) for n in range(hands)]


def played_by_computers(deals: Sequence[Deal], rng: Random) -> Points:
    state = EUCHRE.start(EUCHRE.rules(**options(len(deals))), rng, deals).state
    while seats := EUCHRE.to_act(state):
        state = EUCHRE.apply(state, seats[0], EUCHRE.choose(EUCHRE.view(state, seats[0]), rng), rng).state
    return state.scores[0], state.scores[1]


def points(table: AnyTable) -> Points | None:
    if table.ending is not Ending.PLAYED_OUT:
        return None
    team_a, team_b, *_ = table.view(None).scores
    return team_a, team_b


def begin(table: AnyTable, change: Change, deals: Sequence[Deal]) -> AnyTable:
    return lobby.begin(table, change, EUCHRE.start(table.rules, change.rng, deals))


def hurry(table: AnyTable, change: Change) -> AnyTable:
    """The round's time is up: the computer plays the rest at once, so that every table has a whole score."""
    if table.stage is Stage.ENDED or table.is_hurried:
        return table
    assert table.fixture
    table = replace(table, fixture=replace(table.fixture, hurried=True), turns=(), waits_until=None)
    return deadlines.ask(table, change)


def release(table: AnyTable, change: Change) -> AnyTable:
    """The round is over: the table has no deal left to spoil, and if the night was cut short it closes."""
    if table.fixture:
        table = replace(table, fixture=replace(table.fixture, sealed=False))
    return table if table.stage is Stage.ENDED else table.ended(Ending.WITH_THE_NIGHT)
