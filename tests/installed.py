"""Checks a built wheel, and plays in the practice room of its install, away from the checkout.

python -m tests.installed WHEEL PATH/TO/sevens-club
"""

import asyncio
import os
import re
import sys
import tempfile
import zipfile

from bot.host.settings import KEYS
from bot.values.catalogues import locales
from tests.practice.browser import chromium, play_now
from tests.practice.screenshot import MOVES, WINDOW, play_into_a_trick


async def main(wheel, command):
    shipped = {
        name.partition("/")[0] for name in zipfile.ZipFile(wheel).namelist() if "dist-info" not in name
    }
    catalogues = {f"bot/locales/{locale}.po" for locale in locales()[1:]}
    assert catalogues <= set(zipfile.ZipFile(wheel).namelist())
    assert shipped == {"bot", "cogs", "storage"}, shipped

    environment = {key: value for key, value in os.environ.items() if key not in (*KEYS, "PYTHONPATH")}
    environment["COMPUTER_PAUSE_SECONDS"] = "0"
    with tempfile.TemporaryDirectory() as folder:
        pipe = asyncio.subprocess.PIPE
        room = await asyncio.create_subprocess_exec(
            command, cwd=folder, env=environment, stdout=pipe, stderr=pipe
        )
        try:
            async with asyncio.timeout(120):
                said = (await room.stdout.readuntil(b"closes it")).decode()
                assert "There is no Discord token yet" in said, said
                await play(re.search(r"http://127\S+", said)[0])
        finally:
            room.terminate()
            _, log = await room.communicate()
    assert (room.returncode, log) == (0, b""), log.decode()
    print("The installed wheel plays Euchre in its practice room.")


async def play(url):
    async with chromium() as browser:
        page = await browser.new_page(viewport=WINDOW)
        await page.goto(url)
        await play_now(page)
        await page.locator(MOVES).first.wait_for()
        await page.locator(".pictures img").last.evaluate("image => image.decode()")
        await play_into_a_trick(page)


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
