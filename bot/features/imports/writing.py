"""A server's wallets and all-time boards as CSV, which an import reads back."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from bot.features.imports.reading import MOST_BYTES
from bot.features.imports.sheets import MOST_ROWS
from bot.values.names import visible
from storage import export
from storage.database import Database

# A cell can also begin after any separator, since a spreadsheet may split on another than ours.
_FORMULA = re.compile(r"""(?:^|(?<=[,;|]))(?=[\s"]*[=+\-@＝＋－＠])""")


class Column(NamedTuple):
    """One board's columns in the CSV."""

    heading: str
    stored_as: str
    # What a stored score is added to.
    start: int = 0


async def as_files(
    database: Database, server_id: int, boards: Sequence[Column], most_bytes: int
) -> dict[str, bytes]:
    """Returns the CSV files by name, each small enough to send and to import."""
    headings = [f"{board.heading}_{figure}" for board in boards for figure in ("score", "games", "wins")]
    # Without the mark, Excel takes UTF-8 for its own code page.
    header = "\N{BYTE ORDER MARK}".encode() + _encoded([["user_id", "name", "balance", *headings]])
    files, count = [bytearray(header)], 0
    async with database.long_read() as reading:
        async for members in export.of_server(reading, server_id):
            rows = _encoded(_row(member, boards) for member in members)
            is_full = len(files[-1]) + len(rows) > min(most_bytes, MOST_BYTES)
            if count and (is_full or count + len(members) > MOST_ROWS):
                files, count = [*files, bytearray(header)], 0
            files[-1] += rows
            count += len(members)
    if len(files) == 1:
        return {"wallets.csv": bytes(files[0])}
    return {f"wallets-{n}-of-{len(files)}.csv": bytes(file) for n, file in enumerate(files, 1)}


def _row(member: dict[str, Any], boards: Sequence[Column]) -> list[object]:
    """Makes a member's row. The id is written as a mention, so that a spreadsheet does not round it."""
    row = [f"<@{member['user_id']}>", _FORMULA.sub("'", visible(member["name"])), member["balance"]]
    for board in boards:
        score, games, wins = member["boards"].get(board.stored_as, (None, None, None))
        row += [None if score is None else board.start + score, games, wins]
    return row


def _encoded(rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode()
