"""Changes to a league and its fixtures' tables together, each in one transaction."""

from contextlib import suppress
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from bot.features.games import LeagueForm
from bot.features.tables import lobby, opening
from bot.features.tables.parent_event import ParentEvent
from bot.features.tables.records import Seat, Stage
from bot.features.tables.table import AnyTable, Table
from bot.features.tables.terms import TablePace, Terms
from bot.features.tournaments.children import change_tables, release
from bot.features.tournaments.leagues import entering, forms, progress, words
from bot.features.tournaments.leagues.league import Fixture, League, Phase
from bot.runtime.activities import Batch, Unreadable
from bot.runtime.activity import P, Transition, TransitionContext
from bot.values.language import tr
from bot.values.refusal import Refusal
from storage import leagues
from storage.players import Player


class Venue(NamedTuple):
    channel_id: int
    parent_channel_id: int | None
    pace: TablePace
    turn_seconds: int | None


async def change(
    batch: Batch, league: League, transition: Transition[League, P], *args: P.args, **kwargs: P.kwargs
) -> League:
    """Changes a league, then closes its tables that have no purpose left and updates its other lobbies."""
    league = await batch.change(league, transition, *args, **kwargs)
    for fixture in league.fixtures:
        if fixture.table_id:
            await change_tables(batch, [fixture.table_id], partial(_follow, league, fixture))
    return league


async def pass_time(batch: Batch, league: League) -> None:
    in_play = []
    for table_id in filter(None, (each.table_id for each in league.fixtures)):
        with suppress(Unreadable):
            table: AnyTable = await batch.get(Table, table_id)
            if table.stage is Stage.PLAYING:
                in_play.append(table_id)
    await change(batch, league, progress.pass_time, in_play)


async def play(
    batch: Batch, league: League, form: LeagueForm, player: int, opponent: int | None, venue: Venue
) -> tuple[Fixture, AnyTable]:
    """Opens a table for the player's next fixture, or seats them in its lobby if that has the same pace."""
    league = await batch.get(League, league.id)
    number, table = await _next_fixture(batch, league, player, opponent)
    fixture = league.fixtures[number]
    if player not in _seated(league, fixture):
        raise Refusal(tr("A substitute has your seat. **Substitute**, under **More**, can give it back."))
    if table:
        joins = table.stage is Stage.LOBBY and table.terms.pace is venue.pace
        return fixture, await batch.change(table, lobby.join, player) if joins else table
    occasion = ParentEvent.of(league.key, words.FixtureTable(fixture.round, league.round_count))
    draft: AnyTable = Table(
        id=0,
        server_id=league.server_id,
        channel_id=venue.channel_id,
        parent_channel_id=venue.parent_channel_id,
        game_key=league.game_key,
        options=forms.at_pace(league, form, venue.pace),
        # With no host nobody can start it short of people, so no computer is ever dealt in.
        terms=Terms(
            pace=venue.pace, turn_seconds=venue.turn_seconds, private=True, hosted=False, occasion=occasion
        ),
        seats=(Seat(),) * 2 * league.size,
    )
    table = await opening.add(batch, _lobby_for(league, fixture, draft), lobby.join, player)
    await batch.change(
        league, lambda league, change: league.with_fixture(number, table_id=table.id, waits_from=change.now)
    )
    return fixture, table


async def field_substitute(
    batch: Batch, league: League, player: int, out: int | None, substitute: int
) -> tuple[League, Fixture]:
    """Fields a substitute in the pair's next fixture, in place of `out` or else the player's partner."""
    league = await batch.get(League, league.id)
    league.must_be_in(Phase.PLAYING)
    pair = league.entries[league.own_entry(player)].players
    if league.size == 1:
        raise Refusal(tr("Only a pair can field a substitute, and this league is played singly."))
    if (out := out or (substitute if substitute in pair else sum(pair) - player)) not in pair:
        raise Refusal(tr("A substitute stands in for you or your partner."))
    number, table = await _next_fixture(batch, league, player, None)
    if table and table.stage is not Stage.LOBBY:
        raise Refusal(tr("Your fixture has begun, so it is too late for a substitute."))
    league = await change(batch, league, entering.field_substitute, number, out, substitute)
    return league, league.fixtures[number]


async def drop_out(batch: Batch, player: Player) -> None:
    """Takes someone whose data is being deleted out of an open league, and their pair's name out of all."""
    for league_id in await leagues.naming(batch.transaction, player.id):
        with suppress(Unreadable):
            league = await batch.get(League, league_id)
            if await batch.is_put_away(league):
                await batch.rewrite(entering.unnamed(league, player.id))
            else:
                await _stand_down(batch, await change(batch, league, entering.forget, player.id), player.id)


async def _stand_down(batch: Batch, league: League, substitute: int) -> None:
    """Gives each seat that a substitute was to take back to its owner."""
    for number, fixture in enumerate(league.fixtures):
        kept = tuple(each for each in fixture.stand_ins if each[1] != substitute)
        if kept == fixture.stand_ins or fixture.result or not league.is_open:
            continue
        table: AnyTable | None = await batch.get(Table, fixture.table_id) if fixture.table_id else None
        if table and table.stage is not Stage.LOBBY:
            continue
        league = await batch.edit(league, fixtures=league.with_fixture(number, stand_ins=kept).fixtures)
        if table:
            await batch.change(table, partial(_follow, league, league.fixtures[number]))


async def _next_fixture(
    batch: Batch, league: League, player: int, opponent: int | None
) -> tuple[int, AnyTable | None]:
    number = next_fixture(league, player, opponent)
    table_id = league.fixtures[number].table_id
    return number, await batch.get(Table, table_id) if table_id else None


def next_fixture(league: League, player: int, opponent: int | None) -> int:
    """Returns the number of the player's next fixture. An earlier round's comes last."""
    league.must_be_in(Phase.PLAYING)
    to_come = [(number, each) for number, each in enumerate(league.fixtures) if not each.result]
    own = [(number, each) for number, each in to_come if player in dict(each.stand_ins).values()]
    if not own:
        entry = league.own_entry(player)
        own = [(number, each) for number, each in to_come if entry in each.sides]
    if opponent:
        own = [(n, each) for n, each in own if opponent in _opponents(league, each, player)]
    if not own:
        raise Refusal(
            tr("You have no fixture to play against them.")
            if opponent
            else tr("You have no fixture to play just now.")
        )
    return next((number for number, each in own if each.round >= league.round), own[0][0])


def _opponents(league: League, fixture: Fixture, player: int) -> tuple[int, ...]:
    entry = fixture.against(league.side_of(fixture, player))
    return (*league.entries[entry].players, *league.line_up(fixture, entry))


def _seated(league: League, fixture: Fixture) -> tuple[int | None, ...]:
    """Returns a fixture's players clockwise, sides alternating. A leaver with no substitute is None."""
    line_ups = (league.line_up(fixture, entry) for entry in fixture.sides)
    players = (player for across in zip(*line_ups, strict=True) for player in across)
    return tuple(None if player in league.gone else player for player in players)


def _follow(league: League, fixture: Fixture, table: AnyTable, change: TransitionContext) -> AnyTable:
    """Updates or closes a fixture's table to match the league.

    A game that has begun plays on past its week, and only a ruling or the league's end stops it.
    """
    is_lobby = table.stage is Stage.LOBBY
    if fixture.result or not league.is_open or (is_lobby and progress.can_no_longer_begin(league, fixture)):
        return release(table, change)
    return _lobby_for(league, fixture, table) if is_lobby else table


def _lobby_for(league: League, fixture: Fixture, table: AnyTable) -> AnyTable:
    """Gives a lobby its fixture's people and deadline."""
    assert table.terms.occasion
    seated = _seated(league, fixture)
    seats = (
        seat if seat.player == each else Seat(each, away=each is not None)
        for seat, each in zip(table.seats, seated, strict=True)
    )
    occasion = replace(table.terms.occasion, begin_by=league.deadline(fixture.round))
    terms = replace(table.terms, occasion=occasion)
    return replace(table, seats=tuple(seats), invited=tuple(filter(None, seated)), terms=terms)
