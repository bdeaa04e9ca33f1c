"""The Euchre that a club night plays, and the few things that a night does to its tables."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from bot.features.tables import deadlines, lobby
from bot.features.tables.table import AnyTable, Ending, Seat, Table
from bot.features.tables.terms import Occasion, Terms
from bot.features.tournaments.night import Format, Night, Points
from bot.games.euchre.deal import Deal
from bot.games.euchre.game import Euchre
from bot.games.euchre.variants.catalogue import setting_of
from bot.games.euchre.variants.options import LIMITS
from bot.games.interface import Options
from bot.runtime.activity import Change

GAME = "euchre"
EUCHRE = Euchre()


def options(hands: int) -> Options:
    """No hand is passed out and the target is out of reach, so every table plays the same number of deals.

    Computers play by rule of thumb, as covered seats do, so that an empty seat is no better a partner.
    """
    return {"stick_the_dealer": True, "hands": hands, "target": LIMITS["target"], "level": "normal"}


def draft(night: Night, number: int, seats: tuple[Seat, ...]) -> AnyTable:
    """A table of the round to come, numbered from 0."""
    occasion = Occasion(
        night.key,
        title=f"**Club night** · round {len(night.rounds) + 1} · table {number + 1}",
        result="🏁 **This table has played its round.** The scores go to the night's standings.",
        called_off="The club night has ended.",
        why_it_plays_on="A club table plays all its hands. "
        "You can leave it, and `/club end` ends the whole night.",
    )
    sealed, channel_id = night.format is Format.DUPLICATE, night.table_channels[number]
    return Table(
        id=0,
        server_id=night.server_id,
        channel_id=channel_id,
        parent_channel_id=night.parent_channel_id if channel_id == night.channel_id else night.channel_id,
        game_key=GAME,
        options=options(night.hands),
        terms=Terms(
            turn_seconds=night.turn_seconds, counts=False, hosted=False, sealed=sealed, occasion=occasion
        ),
        seats=seats,
    )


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
    if not table.is_open or table.terms.hurried:
        return table
    table = replace(table, terms=replace(table.terms, hurried=True), turns=(), waits_until=None)
    return deadlines.ask(table, change)


def release(table: AnyTable, change: Change) -> AnyTable:
    """The round is over: the table has no deal left to spoil, and if the night was cut short it closes."""
    table = replace(table, terms=replace(table.terms, sealed=False))
    return table.ended(Ending.WITH_ITS_OCCASION) if table.is_open else table
