import os

import pytest
import pytest_asyncio

from tests.practice.browser import CHROMIUM, NO_CHROMIUM, PHONE, chromium
from tests.practice.showcase import showcase_in
from tests.wire.driver import open_server


@pytest_asyncio.fixture(loop_scope="module")
async def server(tmp_path):
    async with open_server(tmp_path) as server:
        yield server


@pytest_asyncio.fixture(loop_scope="module")
async def bot(server):
    async with showcase_in(server) as bot:
        yield bot


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    if CHROMIUM is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_CHROMIUM)
    async with chromium() as browser:
        yield browser


@pytest_asyncio.fixture(loop_scope="module")
async def page(browser):
    """A phone's browser tab. A script error fails the test."""
    errors = []
    page = await browser.new_page(viewport=PHONE)
    page.on("pageerror", lambda error: errors.append(error))
    yield page
    await page.close()
    assert errors == []
