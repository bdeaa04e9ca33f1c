"""Paid spins: those under way, a row for each that ever was, and every server's totals."""

from typing import NamedTuple

from storage.database import Reader, Transaction


class SpinRow(NamedTuple):
    id: int
    server_id: int
    player: int
    machine: str
    bet: int
    won: int | None


class FinishedSpin(NamedTuple):
    server_id: int
    player: int
    # When it was bought.
    at: float
    won: int


class Place(NamedTuple):
    """The message that shows a spin."""

    channel_id: int
    message_id: int | None
    token: str | None


class OpenRow(NamedTuple):
    spin_id: int
    snapshot: str
    place: Place


class Totals(NamedTuple):
    spins: int = 0
    bet: int = 0
    won: int = 0


async def add(
    transaction: Transaction, server_id: int, player: int, machine: str, bet: int, at: float
) -> int:
    spin_id: int = await transaction.value(
        "INSERT INTO spins (server_id, player_id, machine, bet, at) VALUES (?, ?, ?, ?, ?) RETURNING id",
        *(server_id, player, machine, bet, at),
    )
    return spin_id


async def get(database: Reader, spin_id: int) -> SpinRow | None:
    rows = await database.rows(
        "SELECT id, server_id, player_id, machine, bet, won FROM spins WHERE id = ?", spin_id
    )
    return SpinRow(*rows[0]) if rows else None


async def finish(transaction: Transaction, spin_id: int, won: int) -> FinishedSpin | None:
    """None, with nothing changed, if it was finished before."""
    rows = await transaction.rows(
        "UPDATE spins SET won = ? WHERE id = ? AND won IS NULL RETURNING server_id, player_id, at, won",
        *(won, spin_id),
    )
    return FinishedSpin(*rows[0]) if rows else None


async def totals(database: Reader, server_id: int, machine: str) -> Totals:
    rows = await database.rows(
        "SELECT spins, bet, won FROM spin_totals WHERE server_id = ? AND machine = ?", server_id, machine
    )
    return Totals(*rows[0]) if rows else Totals()


async def open_spin(database: Reader, player: int) -> OpenRow | None:
    rows = await database.rows(
        "SELECT spin_id, snapshot, channel_id, message_id, token FROM open_spins WHERE player_id = ?", player
    )
    return OpenRow(rows[0][0], rows[0][1], Place(*rows[0][2:])) if rows else None


async def spinners(database: Reader) -> list[int]:
    """The players who have an open spin."""
    return [player for (player,) in await database.rows("SELECT player_id FROM open_spins")]


async def keep_open(transaction: Transaction, player: int, row: OpenRow) -> None:
    await transaction.run(
        "REPLACE INTO open_spins VALUES (?, ?, ?, ?, ?, ?)", player, row.spin_id, row.snapshot, *row.place
    )


async def close(transaction: Transaction, player: int) -> None:
    await transaction.run("DELETE FROM open_spins WHERE player_id = ?", player)
