"""The real command, the real bot and a real browser."""

import re
import signal
import time
from datetime import timedelta

import aiohttp
import pytest
from discord.utils import snowflake_time
from playwright.async_api import expect
from yarl import URL

from bot.host.settings import Settings
from bot.practice.room import serve_in
from bot.practice.world import World
from tests.practice.browser import bot_is_there, play_now
from tests.practice.launch import practice_room
from tests.wire.driver import PATIENCE_SECONDS, running
from tests.wire.process import kill, sevens_club

pytestmark = pytest.mark.asyncio(loop_scope="module")

MOVES = '#channel .private button[value^="move:"][aria-disabled="false"]'


async def make_a_move(page):
    """Clicks the first move on offer, and waits for the hand to change. False once the game is over."""
    again = page.get_by_role("button", name="Play again")
    await expect(page.locator(MOVES).or_(again).first).to_be_attached()
    if await again.count():
        return False
    custom_id = await page.locator(MOVES).first.get_attribute("value")
    await page.locator(MOVES).first.click()
    await expect(page.locator(f'{MOVES}[value="{custom_id}"]')).to_have_count(0)
    return True


async def test_two_taps_deal_a_game_that_outlives_a_reload_and_a_kill(tmp_path, page):
    async with practice_room(tmp_path) as (process, url):
        await page.goto(url)
        await play_now(page)
        await expect(page.locator(MOVES).first).to_be_in_viewport()
        hand = page.locator("#channel .private").last
        await expect(hand).to_be_in_viewport(ratio=1)
        assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        # A plain sign gives way to the bot's own emoji once that is uploaded.
        labels = await page.locator(MOVES).all_text_contents()
        offered = [re.compile(".*".join(re.findall(r"\w+", label))) for label in labels]
        await page.reload()
        await expect(page.locator(MOVES)).to_have_text(offered)
        await kill(process)
        await expect(page.get_by_text("The room is closed")).to_be_visible()

    async with practice_room(tmp_path, URL(url).port):
        await expect(page.locator("#connection")).to_be_empty()
        await expect(page.locator(MOVES)).to_have_text(offered)
        assert await make_a_move(page)


async def play_a_hand(page):
    await bot_is_there(page)
    await page.get_by_role("button", name="Commands").click()
    await page.get_by_role("option").get_by_text("/euchre start", exact=True).click()
    # At a table for four, a partner who goes alone could leave nothing to click.
    await page.get_by_label("variant", exact=True).fill("dummy")
    await page.get_by_role("option", name="Two-Hand Dummy").click()
    await page.get_by_label("hands", exact=True).fill("1")
    await page.get_by_label("level", exact=True).select_option("normal")
    for label in ("Run", "Start", "My hand"):
        await page.get_by_role("button", name=label, exact=True).click()
    clicks = 0
    while await make_a_move(page):
        clicks += 1
    assert clicks >= 4  # five tricks, of which the last plays itself
    await expect(page.get_by_role("button", name="Play again")).to_be_visible()


async def test_a_hand_of_euchre_is_played_by_clicking(server, page):
    async with running(serve_in(server.stand_in, server.url, Settings(pause_seconds=0))):
        await page.goto(server.url)
        await play_a_hand(page)


async def test_skipped_time_runs_timers_out_and_is_kept(server, page, caplog):
    async def skip(span):
        for label in ("Skip time", span):
            await page.get_by_role("button", name=label).click()
        await expect(page.locator("#notice")).to_have_text(f"Skipped {span}.")

    async with running(serve_in(server.stand_in, server.url, Settings())):
        await page.goto(server.url)
        await server.bot_online()
        guest = server.player("Guest")
        lobby = await guest.run("euchre start")
        guest.client.say(f"<t:{int(time.time()) + 5 * 3600}:R>")
        await skip("1 hour")
        await server.until(lambda: not server.posts("Start"))
        await expect(page.locator("article:has(.author:text-is('Guest')) time")).to_have_text("in 4 hours")
        later = await guest.run("euchre start")
    assert "fresh time" not in caplog.text
    assert snowflake_time(int(later.id)) - snowflake_time(int(lobby.id)) >= timedelta(hours=1)
    assert World(server.world.folder).now() >= snowflake_time(int(later.id))


async def test_a_room_keeps_to_its_folder_keeps_another_out_and_closes_quietly(tmp_path):
    hosts = tmp_path / "sevens-club.db"
    hosts.write_text("The host's own")
    settings = {"DATABASE_PATH": str(hosts), "DISCORD_TOKEN": "the.hosts.own", "LOG_LEVEL": "INFO"}
    async with (
        practice_room(tmp_path, **settings) as (first, url),
        aiohttp.ClientSession(url) as http,
        http.ws_connect("/live") as live,
    ):
        async with sevens_club(tmp_path, "practice", "--port", "0") as second:
            _, complaint = await second.communicate()
        assert second.returncode == 1
        assert complaint.decode().startswith("A practice room is already open on")

        while not (await live.receive_json(timeout=PATIENCE_SECONDS))["online"]:
            pass
        first.send_signal(signal.SIGINT)
        assert await first.communicate() == (b"", b"")
        assert first.returncode == 0
    assert (tmp_path / "sevens-club-practice" / "practice.db").exists()
    assert sorted(path.name for path in tmp_path.iterdir()) == ["sevens-club-practice", "sevens-club.db"]
    assert hosts.read_text() == "The host's own"
