"""The copies that the bot makes by itself: one a day, and one before it upgrades the database."""

import shutil
from collections.abc import Collection
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

from storage import schema, upkeep
from storage.errors import StorageError

# They are cleared once a day, and the privacy policy allows 30.
KEPT_DAYS = 29
# What a backup leaves free, beside room for the database to double.
SPARE_BYTES = 200 * 2**20


@dataclass(frozen=True)
class Backups:
    database: Path
    # How many daily ones are kept. With 0, none of either kind is made.
    count: int

    @property
    def folder(self) -> Path:
        return self.database.with_name(f"{self.database.stem}-backups")

    def latest(self) -> Path | None:
        return max(self._made("*"), key=lambda copy: copy.stat().st_mtime, default=None)

    def must_not_be_orphaned(self) -> None:
        """Raises `StorageError` if the database is missing or empty, though it has been backed up."""
        if (latest := self.latest()) and not upkeep.format_of(self.database):
            raise StorageError(
                f"There is no database at {self.database}, but there are backups of one. To restore, delete "
                f"any -wal and -shm file there, and copy {latest} to {self.database}. "
                f"To start afresh, move {self.folder} elsewhere."
            )

    def daily(self, now: float) -> None:
        """Makes today's copy unless it is there, and clears away old ones. Raises `StorageError`."""
        today = _day(now)
        try:
            if self.count:
                self._make(today, "daily")
        finally:
            oldest = str(today - timedelta(days=KEPT_DAYS - 1))
            expired = {copy for copy in self._made("*") if copy.name < oldest}
            for copy in self._dispensable(expired.union(self._made("daily")[: -self.count])):
                copy.unlink()

    def before_upgrade(self, now: float) -> None:
        if self.count and 0 < (stored := upkeep.format_of(self.database)) < len(schema.MIGRATIONS):
            self._make(_day(now), f"format-{stored}")

    def _made(self, label: str) -> list[Path]:
        """Lists the bot's own backups with this label, oldest first. Any other file is the host's."""
        return sorted(self.folder.glob(f"[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9]-auto-{label}.db"))

    def _dispensable(self, copies: Collection[Path]) -> list[Path]:
        """Returns the copies that may be deleted, oldest first: all but the newest sound backup."""
        newest_first = reversed(self._made("*") if copies and self.count else [])
        return sorted({*copies} - {next(filter(upkeep.is_sound, newest_first), None)})

    def _make(self, day: date, label: str) -> None:
        if (copy := self.folder / f"{day}-auto-{label}.db").exists():
            return
        self.folder.mkdir(exist_ok=True)
        for unfinished in self.folder.glob("*-auto-*.db.partial"):
            unfinished.unlink()
        while not self._has_room():
            if not (older := self._dispensable(self._made("daily"))):
                raise StorageError(
                    f"There is too little room for a backup in {self.folder}: free some, or set BACKUPS=0."
                )
            older[0].unlink()
        upkeep.back_up(self.database, copy)

    def _has_room(self) -> bool:
        return shutil.disk_usage(self.folder).free > 2 * self.database.stat().st_size + SPARE_BYTES


def _day(now: float) -> date:
    return datetime.fromtimestamp(now, UTC).date()
