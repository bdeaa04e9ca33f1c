"""`sevens-club status`, beside a real bot process."""

import os
import re
import shutil
import time
from importlib import metadata

from bot.host import status
from bot.host.settings import Settings
from storage.database import open_database
from tests.bench import until
from tests.storage.test_backups import RELEASED, damage
from tests.wire.process import PROJECT, bot_process, sevens_club


async def test_status_is_well_only_while_the_bot_runs_and_is_connected(server):
    folder, settings = server.world.folder, Settings(database_path=server.world.folder.database)
    async with bot_process(server, MEMORY_MB="300"):
        await server.player("Ann").run("euchre start")
        await until(lambda: status.report(settings, time.time())[1])
        async with sevens_club(folder.path, "status", DATABASE_PATH=str(folder.database)) as command:
            said, _ = await command.communicate()
        assert command.returncode == 0
        assert all(each in said.decode() for each in ("Connected: yes", "Open tables: 1", "auto-daily.db"))
        assert f"Version: {metadata.version('sevens-club')}\n" in said.decode()
        assert re.search(r"Memory: \d+ of 300 MB", said.decode())
        assert not status.report(settings, time.time() + status.SILENT_SECONDS + 1)[1]
    # It has just been killed.
    lines, is_well = status.report(settings, time.time())
    assert not is_well
    assert lines[0].startswith("Running: no, or silent since")


async def test_status_tells_of_a_damaged_database(server):
    settings = Settings(database_path=server.world.folder.database)
    shutil.copy(RELEASED, settings.database_path)
    async with open_database(settings.database_path):
        pass
    damage(settings.database_path)
    async with bot_process(server):
        await until(lambda: "is damaged" in str(status.report(settings, time.time())))
        assert not status.report(settings, time.time())[1]


async def test_status_names_an_installed_cog_that_did_not_load(server, tmp_path):
    settings, site = Settings(database_path=server.world.folder.database), tmp_path / "site"
    (package := site / "broken-1.dist-info").mkdir(parents=True)
    (package / "METADATA").write_text("Name: broken\nVersion: 1\n")
    (package / "entry_points.txt").write_text("[sevens_club.cogs]\nbroken = broken\n")
    (site / "broken.py").write_text("raise OSError('no art')")
    async with bot_process(server, PYTHONPATH=f"{PROJECT}{os.pathsep}{site}", LOG_LEVEL="CRITICAL"):
        await until(lambda: "Connected: yes" in str(status.report(settings, time.time())))
        lines, is_well = status.report(settings, time.time())
    assert "The cog broken did not load: OSError: no art" in lines
    assert not is_well
