"""The checks of `sevens-club check`: settings, cogs, database and backups."""

import os
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from bot.host.settings import NO_TOKEN, Settings
from bot.runtime.activities import ActivityHandler, NotLoaded
from bot.wiring import load_offline
from storage import activities, ledger, upkeep
from storage.backups import Backups
from storage.database import Database, open_database
from storage.errors import StorageError


async def problems(settings: Settings) -> list[str]:
    found = [] if settings.token else [NO_TOKEN]
    path, registry = settings.database_path, (await load_offline()).services.registry
    found += [f"The cog {module} does not load ({why})." for module, why in registry.failures.items()]
    if not _writable(path):
        found.append(f"The database {path} cannot be written: DATABASE_PATH must name a file that can be.")
    try:
        Backups(path, settings.backups).must_not_be_orphaned()
    except StorageError as error:
        return [*found, str(error)]
    if path.is_file():
        # On a copy, so that a running bot is not disturbed and an older format is not upgraded.
        with tempfile.TemporaryDirectory() as folder:
            copy = Path(folder, path.name)
            try:
                upkeep.back_up(path, copy)
                async with open_database(copy) as database:
                    found += await _examine(database, registry.handlers)
            except StorageError as error:
                found.append(str(error).replace(str(copy), str(path)))
    return found


def _writable(path: Path) -> bool:
    folder = next(parent for parent in path.resolve().parents if parent.exists())
    file_is_fine = not path.exists() or (path.is_file() and os.access(path, os.W_OK))
    return file_is_fine and folder.is_dir() and os.access(folder, os.W_OK)


async def _examine(database: Database, handlers: Mapping[str, ActivityHandler[Any]]) -> list[str]:
    if damage := await upkeep.damage(database):
        return [f"The database is damaged ({damage[0]}): restore a backup."]
    found = [f"The ledger does not balance: {fault}." for fault in await ledger.faults(database)]
    for key in await activities.unshown(database):
        row = await activities.get(database, key)
        assert row
        try:
            if key.kind in handlers:
                handlers[key.kind].decode(row.snapshot)
        except NotLoaded:
            continue
        except Exception as error:
            found.append(f"{key} will not load ({type(error).__name__}: {error}): the bot will set it aside.")
    return found
