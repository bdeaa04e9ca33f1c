"""A spin under way, to and from the database."""

import msgspec
from msgspec import Struct

from bot.games.slots.flow import SPINNER
from bot.games.slots.state import State
from bot.games.slots.view import View, view_of
from storage import players, spins
from storage.database import Reader, Transaction
from storage.players import Player
from storage.spins import OpenRow, Place


class Snapshot(Struct, frozen=True, kw_only=True):
    format: int = 1
    state: State
    # Counts the changes, so that each has a ledger key of its own.
    step: int = 0
    # The wallet, just after the last change.
    balance: int = 0
    # Whether time ran out, so that the last change was made for the spinner.
    timed_out: bool = False


class Spin(Struct, frozen=True):
    id: int
    player: Player
    snapshot: Snapshot
    place: Place

    @property
    def view(self) -> View:
        return view_of(self.snapshot.state, SPINNER)


class Unreadable(Exception):
    """A stored spin that this code cannot play."""


async def load(database: Reader, player: int) -> Spin | None:
    if (row := await spins.open_spin(database, player)) is None:
        return None
    try:
        snapshot = msgspec.json.decode(row.snapshot, type=Snapshot)
        # JSON of the right shape can still name a machine that does not exist.
        _ = snapshot.state.rules.machine
    except (msgspec.DecodeError, KeyError) as error:
        raise Unreadable(f"{type(error).__name__}: {error}") from error
    return Spin(row.spin_id, (await players.by_id(database, [player]))[player], snapshot, row.place)


async def save(transaction: Transaction, spin: Spin) -> None:
    row = OpenRow(spin.id, msgspec.json.encode(spin.snapshot).decode(), spin.place)
    await spins.keep_open(transaction, spin.player.id, row)
