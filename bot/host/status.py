"""How a running bot is doing: it keeps a small file beside its database, which `sevens-club status` reads."""

from datetime import UTC, datetime
from pathlib import Path

import msgspec
from msgspec import Struct

from bot import __version__
from bot.host.settings import Settings
from storage import upkeep
from storage.backups import Backups
from storage.database import is_in_use

EVERY_SECONDS = 15
# A bot that has been silent for this long hangs, or cannot write.
SILENT_SECONDS = 4 * EVERY_SECONDS


class Status(Struct, frozen=True):
    at: float
    is_connected: bool
    # How long the oldest turn or table has waited to be sent.
    seconds_behind: float
    is_overloaded: bool
    backup_trouble: str | None
    why_hands_are_light: str | None = None
    servers_without_uploads: int = 0
    failed_cogs: dict[str, str] = {}
    # Of the running bot, which may be older than the code that reads this.
    version: str = ""
    # 0 where the system does not tell, or there is no limit.
    megabytes: int = 0
    most_megabytes: int = 0


def file_of(database: Path) -> Path:
    return database.with_name(f"{database.name}.status")


def write(database: Path, status: Status) -> None:
    partial = database.with_name(f"{database.name}.status.partial")
    partial.write_bytes(msgspec.json.encode(status))
    partial.replace(file_of(database))


def report(settings: Settings, now: float) -> tuple[list[str], bool]:
    """Returns the lines that `sevens-club status` prints, and whether the bot is well."""
    path = settings.database_path
    status, backup = _read(path), Backups(path, settings.backups).latest()
    if status is None or abs(now - status.at) > SILENT_SECONDS or not is_in_use(path):
        lines, is_well = ["Running: no" + (f", or silent since {_when(status.at)}" if status else "")], False
    else:
        lines = [
            "Running: yes",
            f"Connected: {'yes' if status.is_connected else 'no'}",
            f"Behind: {status.seconds_behind:.1f} s{', and refusing new tables' * status.is_overloaded}",
            f"Pictures: {_pictures(status)}",
            *([f"Memory: {status.megabytes:,} of {status.most_megabytes:,} MB"] if status.megabytes else []),
            *([f"Backups are failing: {status.backup_trouble}"] if status.backup_trouble else []),
            *(f"The cog {module} did not load: {why}" for module, why in status.failed_cogs.items()),
        ]
        is_well = status.is_connected and not (
            status.is_overloaded or status.backup_trouble or status.failed_cogs
        )
    return [
        *lines,
        f"Version: {__version__}{_other_version(status)}",
        f"Open tables: {upkeep.open_tables(path):,}",
        f"Last backup: {f'{_when(backup.stat().st_mtime)}, {backup}' if backup else 'none'}",
    ], is_well


def _other_version(status: Status | None) -> str:
    if status is None or status.version == __version__:
        return ""
    return f" is installed, but the bot was started as {status.version or 'an earlier one'}"


def _pictures(status: Status) -> str:
    why, barred = status.why_hands_are_light, status.servers_without_uploads
    said = [f"hands go in words, because {why}"] if why else []
    said += [f"Discord takes no uploads on {barred:,} of the servers"] if barred else []
    return "; ".join(said) or "yes"


def _read(database: Path) -> Status | None:
    try:
        return msgspec.json.decode(file_of(database).read_bytes(), type=Status)
    except (OSError, msgspec.DecodeError):
        return None


def _when(moment: float) -> str:
    return f"{datetime.fromtimestamp(moment, UTC):%Y-%m-%d %H:%M} UTC"
