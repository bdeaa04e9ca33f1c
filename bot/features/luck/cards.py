"""The cards that one player was dealt, read from the journals of tables that are over."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache

import msgspec

from bot.features.luck.chance import Hand, drawing
from bot.features.servers import settings as server_settings
from bot.features.tables.table import AnyTable, Table
from bot.games.cards import Card
from bot.games.euchre.model import events as euchre
from bot.games.euchre.model.pack import LEFT_BOWER, RIGHT_BOWER, Pack, powers
from bot.games.euchre.variants.catalogue import setting_of
from bot.games.stud import events as stud
from bot.games.stud.naming import has_sevens
from bot.runtime.activities import Activities, NotLoaded, Unreadable
from storage import journal
from storage.activities import Key

MOST_TABLES = 200
_NO_PAIR = sum(drawing(7, 4, 52)[:2])


@dataclass
class Dealt:
    bowers: list[Hand] = field(default_factory=list)
    trumps: list[Hand] = field(default_factory=list)
    sevens: list[Hand] = field(default_factory=list)


class _Event(msgspec.Struct):
    event: str


class _Entry(msgspec.Struct):
    events: list[msgspec.Raw]
    seat: int | None = None
    player: int | None = None


async def dealt_to(activities: Activities, server_id: int, player: int) -> Dealt:
    database, dealt = activities.database, Dealt()
    today = (await server_settings.load(database, server_id)).day(activities.clock())
    for table_id in await journal.closed_tables_of(database, player, ("euchre", "stud"), MOST_TABLES):
        with suppress(NotLoaded, Unreadable, msgspec.DecodeError):
            table: AnyTable = await activities.load(database, Key(Table.kind, table_id))
            # Other people may still be playing those very deals.
            if not (table.terms.sealed or (table.terms.deals and table.terms.deals.day >= today)):
                _add(dealt, table, await journal.entries(database, table_id), player)
    return dealt


def _add(dealt: Dealt, table: AnyTable, entries: Sequence[str], player: int) -> None:
    if table.game_key == "stud":
        # All seven, even after a fold: counting only those seen would measure the play, and not the luck.
        for cards in _stud_hands(entries, player):
            dealt.sevens.append(Hand(has_sevens(cards), (_NO_PAIR, 1 - _NO_PAIR)))
        return
    for seats, tag, raw in _events(entries, player):
        if tag == "dealt" and seats:
            _add_euchre(
                dealt, setting_of(table.rules).pack, msgspec.json.decode(raw, type=euchre.Dealt), seats[0]
            )


def _add_euchre(dealt: Dealt, pack: Pack, event: euchre.Dealt, seat: int) -> None:
    # By the upcard's suit, since people name the suit that they hold most of.
    hand, upcard = event.deal.hands[seat], event.deal.upcard
    if upcard and upcard not in pack.extras:
        for hands, wanted in zip((dealt.bowers, dealt.trumps), _bowers_and_trumps(pack, upcard), strict=True):
            chances = drawing(len(hand), len(wanted), len(pack.cards) - 1)
            hands.append(Hand(sum(card in wanted for card in hand), chances))


def _stud_hands(entries: Sequence[str], player: int) -> Iterator[tuple[Card, ...]]:
    """The player's cards in each hand that was played to its end, unless they withdrew from it unseen."""
    cards: Sequence[tuple[Card, ...]] = ()
    own: set[int] = set()
    for seats, tag, raw in _events(entries, player):
        if tag == "dealt":
            deal = msgspec.json.decode(raw, type=stud.Dealt)
            cards, own = (
                deal.cards,
                {seat for seat, stack in enumerate(deal.stacks) if stack and seat in seats},
            )
        elif tag == "acted":
            # Someone who buys in before the first move is dealt in late.
            own |= {msgspec.json.decode(raw, type=stud.Acted).seat}.intersection(seats)
        elif tag == "cashed_out" and (left := msgspec.json.decode(raw, type=stud.CashedOut)).withdrew:
            own.discard(left.seat)
        elif tag == "settled":
            yield from (cards[seat] for seat in own)


@cache
def _bowers_and_trumps(pack: Pack, upcard: Card) -> tuple[list[Card], list[Card]]:
    """Among the rest of the pack."""
    power, rest = powers(pack, upcard.suit), list(pack.cards)
    rest.remove(upcard)
    trumps = [card for card in rest if power[card].suit is upcard.suit]
    return [card for card in trumps if power[card].strength in (LEFT_BOWER, RIGHT_BOWER)], trumps


def _events(entries: Sequence[str], player: int) -> Iterator[tuple[list[int], str, msgspec.Raw]]:
    """Each event with its tag, after the seats that were then the player's. A seat can change hands."""
    decoded = [msgspec.json.decode(entry, type=_Entry) for entry in entries]
    owners = {entry.seat: entry.player for entry in reversed(decoded)}
    for entry in decoded:
        owners[entry.seat] = entry.player
        seats = [seat for seat, owner in owners.items() if owner == player and seat is not None]
        for event in entry.events:
            yield seats, msgspec.json.decode(event, type=_Event).event, event
