"""`sevens-club status`, beside a real bot process."""

import shutil
import time
from importlib import metadata

from bot.host import status
from bot.host.settings import Settings
from storage.database import open_database
from tests.bench import until
from tests.storage.test_backups import RELEASED, damage
from tests.wire.process import bot_process, sevens_club


async def test_status_is_well_only_while_the_bot_runs_and_is_connected(server):
    folder, settings = server.world.folder, Settings(database_path=server.world.folder.database)
    async with bot_process(server):
        await server.player("Ann").run("euchre start")
        await until(lambda: status.report(settings, time.time())[1])
        async with sevens_club(folder.path, "status", DATABASE_PATH=str(folder.database)) as command:
            said, _ = await command.communicate()
        assert command.returncode == 0
        assert all(each in said.decode() for each in ("Connected: yes", "Open tables: 1", "auto-daily.db"))
        assert f"Version: {metadata.version('sevens-club')}\n" in said.decode()
    lines, is_well = status.report(settings, time.time() + status.SILENT_SECONDS + 1)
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
