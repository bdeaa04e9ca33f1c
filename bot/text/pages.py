"""A text that is longer than a phone's screen, a screen at a time."""

from collections.abc import Callable

from bot.text import phone
from bot.values.language import tr
from bot.values.screen import Button, Picture, Row, Screen


def page(
    text: str,
    number: int,
    custom_id: Callable[[int], object],
    rows: tuple[Row, ...] = (),
    picture: Picture | None = None,
) -> Screen:
    """Its first line heads every page, and its picture is on the first. `custom_id` leads to a page."""
    whole = Screen(text, rows, picture)
    if phone.fits(whole):
        return whole
    heading, _, body = text.partition("\n")

    def screen(paragraphs: list[str], number: int, count: int) -> Screen:
        controls = turners(number, custom_id, is_last=number == count - 1)
        place = tr("Page {number} of {count}", number=number + 1, count=count)
        text = "\n".join([heading, *paragraphs, f"-# {place}"])
        return Screen(text, (*rows, controls) if controls else rows, None if number else picture)

    pages: list[list[str]] = [[]]
    for paragraph in _paragraphs(body):
        if pages[-1] and not phone.fits(screen([*pages[-1], paragraph], len(pages) - 1, len(pages) + 1)):
            pages.append([])
        pages[-1].append(paragraph)
    number = min(number, len(pages) - 1)
    return screen(pages[number], number, len(pages))


def turners(number: int, custom_id: Callable[[int], object], *, is_last: bool) -> tuple[Button, ...]:
    return (
        *([Button(tr("Back"), str(custom_id(number - 1)))] if number > 0 else []),
        *([] if is_last else [Button(tr("More"), str(custom_id(number + 1)), "primary")]),
    )


def _paragraphs(body: str) -> list[str]:
    """A line that opens a list stays with its first item."""
    paragraphs: list[str] = []
    for line in filter(None, body.splitlines()):
        is_first_item = line.startswith(("- ", "1. ")) and paragraphs and "\n" not in paragraphs[-1]
        if is_first_item and not paragraphs[-1].startswith("- "):
            paragraphs[-1] += f"\n{line}"
        else:
            paragraphs.append(line)
    return paragraphs
