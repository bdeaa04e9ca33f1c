"""Makes the manual's pictures of the practice room: `python -m tests.practice.screenshot`."""

import asyncio
import io
import sys
import tempfile

from PIL import Image

from bot.render.drawing.palette import STEEL
from tests.practice.browser import CHROMIUM, NO_CHROMIUM, PHONE, chromium, type_line
from tests.practice.launch import practice_room
from tests.wire.process import PROJECT

IMAGES, GAP = PROJECT / "docs" / "images", 6
WINDOW = {"width": 1040, "height": 840}
# The bot uploads its emojis slowly, in the background.
UPLOAD_SECONDS = 75
MOVES = 'button[value^="move:"][aria-disabled="false"]'


async def play_into_a_trick(page):
    """Takes the first choice each time, until there is a card to play to a trick that has been seen won."""
    cards_played = 0
    while True:
        move = page.locator(MOVES).first
        custom_id = await move.get_attribute("value")
        cards_played += ":play " in custom_id
        if cards_played == 2:
            return
        await move.click()
        await page.locator(f'{MOVES}[value="{custom_id}"]').wait_for(state="detached")


async def shoot(folder):
    """Returns the three screens from the home card to a hand on a phone, and a game in a wide window."""
    async with chromium() as browser, practice_room(folder) as (_, url):
        page, steps = await browser.new_page(viewport=PHONE), []
        await page.goto(url)
        await page.wait_for_timeout(1000 * UPLOAD_SECONDS)
        for label in ("Euchre", "Play now", None):
            await (page.get_by_role("button", name=label) if label else page.locator(MOVES)).first.wait_for()
            await page.wait_for_timeout(1000)  # for the picture
            steps.append(await page.locator("#channel .feed").screenshot())
            if label:
                await page.get_by_role("button", name=label).click()
        await type_line(page, "/table leave")
        await page.set_viewport_size(WINDOW)
        await type_line(page, "/euchre start")
        await page.get_by_role("button", name="Start").click()
        await play_into_a_trick(page)
        await page.reload()  # gives back the room that the page kept for the bidding buttons
        await page.mouse.move(0, 0)
        await page.wait_for_timeout(1000)  # for the table to catch up with the hand
        return steps, await page.screenshot()


def save(picture, name):
    target = IMAGES / name
    picture.convert("RGB").quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=1).save(target, optimize=True)
    print(f"Wrote {target} ({target.stat().st_size // 1000} kB).")


def main():
    if CHROMIUM is None:
        sys.exit(f"Cannot take the pictures: {NO_CHROMIUM}.")
    with tempfile.TemporaryDirectory() as folder:
        steps, window = asyncio.run(shoot(folder))
    phones = [Image.open(io.BytesIO(step)) for step in steps]
    across = phones[0].width + GAP
    side_by_side = Image.new("RGB", (across * len(phones) - GAP, phones[0].height), STEEL)
    for place, phone in enumerate(phones):
        side_by_side.paste(phone, (place * across, 0))
    save(side_by_side, "two-taps.png")
    save(Image.open(io.BytesIO(window)), "practice-room.png")


if __name__ == "__main__":
    main()
