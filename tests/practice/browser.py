"""The system's Chromium, for the browser tests and the README's screenshot."""

import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright, expect

from tests.wire.driver import PATIENCE_SECONDS

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
NO_CHROMIUM = "there is no chromium on the PATH"
PHONE = {"width": 390, "height": 844}

expect.set_options(timeout=PATIENCE_SECONDS * 1000)


@asynccontextmanager
async def chromium():
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=CHROMIUM, args=["--disable-gpu", "--disable-quic"]
        )
        try:
            yield browser
        finally:
            await browser.close()


async def type_line(page, line, channel="card-room"):
    box = page.get_by_label(f"Message #{channel}")
    await box.fill(line)
    await box.press("Enter")


async def bot_is_there(page):
    await expect(page.locator("#people button").first).to_be_visible()
    await expect(page.locator("#connection")).to_be_empty()


async def play_now(page, game="Euchre"):
    """Takes the two taps from the home card to a hand."""
    for label in (game, "Play now"):
        await page.get_by_role("button", name=label).last.click()
