"""A person's one attempt at a day's deals: dealing it, and scoring it."""

from contextlib import suppress
from random import Random

import msgspec
from msgspec.structs import replace

from bot.features.chips.wallets import Wallet
from bot.features.daily import deals
from bot.features.daily.day import OVERTIME_SECONDS, Day
from bot.features.daily.screens import DailyTable
from bot.features.leaderboards import streaks
from bot.features.servers import settings as server_settings
from bot.features.tables import lobby, opening
from bot.features.tables.effects import Mover
from bot.features.tables.parent_event import ParentEvent
from bot.features.tables.records import Ending, Seat
from bot.features.tables.table import AnyTable, Table
from bot.features.tables.terms import SetDeals, Terms
from bot.games.euchre.model.events import HandEnded
from bot.games.euchre.review.record import HAND_ENDED
from bot.runtime.activities import Batch, Unreadable
from bot.runtime.activity import TransitionContext
from bot.values.language import tr
from bot.values.phrases import countdown
from bot.values.refusal import Refusal
from storage import boards, daily, journal, notes, personal, standings
from storage.database import Transaction
from storage.ledger import Reason
from storage.players import Player
from storage.standings import Credit

# So that a server whose chips are scarce has small prizes.
PRIZES_IN_A_DAILY = 8


async def todays(batch: Batch, player: Player) -> AnyTable:
    """The player's table for today, which is dealt now if they have none."""
    transaction = batch.transaction
    settings = await server_settings.load(transaction, player.server_id)
    today, ends = settings.day(batch.now), settings.day_ends(batch.now)
    if attempt := await daily.attempt(transaction, player.id, today):
        return await batch.get(Table, attempt.table_id)
    settings.allow_game(deals.GAME)
    if await personal.had_grant(transaction, player.server_id, player.id, _grant(today)):
        raise Refusal(tr("You have had today's go. The next deal is {countdown}.", countdown=countdown(ends)))
    if day_id := await daily.day_id(transaction, player.server_id, today):
        day = await batch.get(Day, day_id)
    else:
        seed = await notes.keyed_hash(transaction, "daily key", f"{player.server_id}:{today}")
        day_id = await daily.add_day(transaction, player.server_id, today)
        draft = Day(
            id=day_id,
            server_id=player.server_id,
            channel_id=0,
            day=today,
            seed=seed.hex(),
            prize=max(1, settings.daily_chips // PRIZES_IN_A_DAILY),
            ends=ends,
        )
        day = await batch.add(draft, lambda draft, _: draft)
    if day.is_set_aside:
        raise Refusal(
            tr("Today's deal could not be loaded. The next is {countdown}.", countdown=countdown(ends))
        )
    table = await opening.add(batch, _draft(day, player.id, ends + OVERTIME_SECONDS), _begin, day.seed)
    await daily.add_attempt(transaction, player.id, today, table.id)
    return table


async def had_today(batch: Batch, player: Player) -> list[str]:
    """Returns today's attempt, if any, as a grant to keep, so that deleting one's data brings no second."""
    today = (await server_settings.load(batch.transaction, player.server_id)).day(batch.now)
    return [_grant(today)] if await daily.attempt(batch.transaction, player.id, today) else []


async def score(batch: Batch, day: Day, table_id: int) -> None:
    """Scores an attempt that has ended. One whose table will not load has no score."""
    with suppress(Unreadable):
        table: AnyTable = await batch.get(Table, table_id)
        if day.par and table.players:
            await _count(batch, day, table)
        await batch.change(table, release, await result(batch.transaction, day, table))


async def result(transaction: Transaction, day: Day, table: AnyTable) -> DailyTable | None:
    """Returns an attempt's score, with the player's place as it now stands, or None if unscored."""
    if not (attempt := table.players and await daily.attempt(transaction, table.players[0], day.day)):
        return None
    [player], ladder = table.players, boards.daily(day.server_id, day.day)
    own = await boards.standing_of(transaction, ladder, player)
    if not attempt.points:
        return DailyTable(day.day, given_up_at=own.score) if own else None
    return DailyTable(
        day.day,
        points=attempt.points,
        par=day.par,
        place=(own.rank, await boards.size(transaction, ladder)) if own else (),
        streak=await streaks.streak(transaction, day.server_id, player, day.day),
        prize=_prize(day, attempt.points),
    )


def release(table: AnyTable, change: TransitionContext, result: DailyTable | None = None) -> AnyTable:
    """Unseals an ended attempt's table, so that it shows its result and can be reviewed."""
    if table.is_open or not ((occasion := table.terms.occasion) and table.terms.deals):
        return table
    occasion = ParentEvent.of(occasion.key, result or DailyTable(table.terms.deals.day))
    if table.ending is not Ending.PLAYED_OUT:
        table = replace(table, ending=Ending.WITH_ITS_OCCASION)
    return replace(table, terms=replace(table.terms, sealed=False, occasion=occasion))


async def _count(batch: Batch, day: Day, table: AnyTable) -> None:
    """Puts an attempt on the boards. Only one that was played out wins a prize and adds to a streak."""
    [player], transaction = table.players, batch.transaction
    entries = [msgspec.json.decode(entry) for entry in await journal.entries(transaction, table.id)]
    events = (event for entry in entries for event in entry["events"] if event["event"] == HAND_ENDED)
    points = tuple(deals.points(msgspec.convert(event, HandEnded).result) for event in events)
    if table.ending is Ending.PLAYED_OUT:
        await daily.score(transaction, day.id, table.id, points)
        wallet = Wallet(transaction, day.server_id, player, batch.now)
        await wallet.receive(f"deal:{player}:{day.day}", wallet.bank, _prize(day, points), Reason.PRIZE)
    elif day.ends and any(entry["mover"] == Mover.PERSON for entry in entries):
        # So leaving never beats playing the hand. Those that were not reached count as par.
        points = (*points, deals.GIVEN_UP)
    else:
        return
    ahead = sum(points) - sum(day.par[: len(points)])
    credit = Credit(player, boards.DAILY, day.day, score=ahead, games=1, wins=ahead >= 0)
    await standings.add(transaction, day.server_id, [credit], also_in=boards.day_key(day.day))
    if table.ending is not Ending.PLAYED_OUT:
        # On the day's own board it comes after everyone who finished.
        await standings.set_proven(transaction, player, boards.DAILY, boards.day_key(day.day), proven=False)


def _prize(day: Day, points: tuple[int, ...]) -> int:
    return day.prize * (2 if sum(points) >= sum(day.par) else 1)


def _draft(day: Day, player: int, closes: float) -> AnyTable:
    occasion = ParentEvent.of(day.key, DailyTable(day.day, closes=closes))
    return Table(
        id=0,
        server_id=day.server_id,
        channel_id=0,
        game_key=deals.GAME,
        options=deals.OPTIONS,
        terms=Terms(
            counts=False, alone=True, sealed=True, deals=SetDeals(day.seed, day.day), occasion=occasion
        ),
        host=player,
        seats=(Seat(player),),
    )


def _begin(table: AnyTable, change: TransitionContext, seed: str) -> AnyTable:
    return lobby.begin(table, change, deals.EUCHRE.start(table.rules, Random(0), deals.of(seed)))


def _grant(day: int) -> str:
    return f"deal:{day}"
