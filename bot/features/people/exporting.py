"""A person's data as JSON, in as many files as Discord's limit calls for. Its rows are never all in memory.

Each file is a list with an object for each server and a last for them all, and each object has rows under
headings. A later file goes on where the one before left off, with empty objects in the places before that.
"""

import asyncio
import gzip
import io
from collections.abc import Iterable, Mapping

import msgspec

from storage import export
from storage.database import Database
from storage.players import Player

LARGEST_PLAIN_FILE = 1_000_000
# The rest of a file's room is for the brackets and empty headings that follow its last rows.
_FULL = 0.9


class _File:
    def __init__(self, opening: bytes) -> None:
        self.packed, self.has_rows = io.BytesIO(), False
        self._packer = gzip.GzipFile(fileobj=self.packed, mode="wb", compresslevel=6)
        self.plain_bytes = self._packer.write(opening)

    def write(self, piece: bytes) -> None:
        self.plain_bytes += self._packer.write(piece)

    def write_rows(self, piece: bytes) -> None:
        """Writes and flushes, so that the file's size is known."""
        self.write(piece)
        self._packer.flush()
        self.has_rows = True

    def close(self, ending: bytes) -> None:
        self.write(ending)
        self._packer.close()


async def as_files(
    database: Database,
    user_id: int,
    own: Iterable[Player],
    claimed: Mapping[str, export.Exporter],
    most_bytes: int,
) -> dict[str, bytes]:
    """Returns the files' contents by their names."""
    async with database.long_read() as reading:
        parts = [export.of_player(reading, player, claimed) for player in own]
        files = await _written([*parts, export.of_user(reading, user_id)], _FULL * most_bytes)
    if len(files) > 1:
        return {
            f"sevens-club-{number}-of-{len(files)}.json.gz": file.packed.getvalue()
            for number, file in enumerate(files, 1)
        }
    packed = files[0].packed.getvalue()
    if files[0].plain_bytes <= min(LARGEST_PLAIN_FILE, most_bytes):
        return {"sevens-club.json": await asyncio.to_thread(gzip.decompress, packed)}
    return {"sevens-club.json.gz": packed}


async def _written(parts: Iterable[dict[str, export.Batches]], room: float) -> list[_File]:
    files = [file := _File(b"[")]
    for number, part in enumerate(parts):
        file.write(b",\n {" if number else b"\n {")
        for place, (heading, batches) in enumerate(part.items()):
            opening, comma = b"\n  %s: [" % msgspec.json.encode(heading), b""
            file.write(b"," + opening if place else opening)
            async for rows in (batch async for batch in batches if batch):
                listed = msgspec.json.format(msgspec.json.encode(rows), indent=1)
                listed = listed.removeprefix(b"[").removesuffix(b"\n]").replace(b"\n", b"\n  ")
                if file.has_rows and file.packed.tell() + len(listed) > room:
                    file.close(b"\n  ]\n }\n]")
                    file, comma = _File(b"[" + b"\n {}," * number + b"\n {" + opening), b""
                    files.append(file)
                await asyncio.to_thread(file.write_rows, comma + listed)
                comma = b","
            file.write(b"\n  ]" if comma else b"]")
        file.write(b"\n }")
    file.close(b"\n]")
    return files
