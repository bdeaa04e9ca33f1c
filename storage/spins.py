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


class Totals(NamedTuple):
    spins: int = 0
    bet: int = 0
    won: int = 0


async def add(
    transaction: Transaction,
    server_id: int,
    player: int,
    machine: str,
    bet: int,
    at: float,
    lines: int | None = None,
) -> int:
    spin_id: int = await transaction.value(
        """INSERT INTO spins (server_id, player_id, machine, bet, at, lines)
           VALUES (?, ?, ?, ?, ?, ?) RETURNING id""",
        *(server_id, player, machine, bet, at, lines),
    )
    await transaction.run("INSERT INTO open_spins VALUES (?, ?)", player, spin_id)
    return spin_id


async def get(database: Reader, spin_id: int) -> SpinRow | None:
    rows = await database.rows(
        "SELECT id, server_id, player_id, machine, bet, won FROM spins WHERE id = ?", spin_id
    )
    return SpinRow(*rows[0]) if rows else None


async def finish(transaction: Transaction, spin_id: int, won: int) -> FinishedSpin | None:
    """Stores what a spin won. Returns None, with nothing changed, if it was already finished."""
    rows = await transaction.rows(
        "UPDATE spins SET won = ? WHERE id = ? AND won IS NULL RETURNING server_id, player_id, at, won",
        *(won, spin_id),
    )
    return FinishedSpin(*rows[0]) if rows else None


async def latest_finished(
    database: Reader, player: int, count: int
) -> list[tuple[str, int | None, int, int]]:
    """Returns the machine, lines, bet and win of a player's latest finished spins."""
    return await database.rows(
        """SELECT machine, lines, bet, won FROM spins
           WHERE player_id = ? AND won IS NOT NULL ORDER BY id DESC LIMIT ?""",
        *(player, count),
    )


async def totals(database: Reader, server_id: int, machine: str) -> Totals:
    rows = await database.rows(
        "SELECT spins, bet, won FROM spin_totals WHERE server_id = ? AND machine = ?", server_id, machine
    )
    return Totals(*rows[0]) if rows else Totals()


async def open_spin(database: Reader, player: int) -> int | None:
    spin_id: int | None = await database.value("SELECT spin_id FROM open_spins WHERE player_id = ?", player)
    return spin_id


async def close(transaction: Transaction, player: int, spin_id: int) -> None:
    await transaction.run("DELETE FROM open_spins WHERE player_id = ? AND spin_id = ?", player, spin_id)
