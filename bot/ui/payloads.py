"""A screen, as discord.py sends it."""

import io
import logging
from collections import deque
from typing import Any

import discord

from bot.screen import Button, Link, Picture, Row, Screen, Select
from bot.ui import drawing

LONGEST_TEXT, LONGEST_ALT_TEXT, LONGEST_LABEL, LONGEST_OPTION = 2000, 1024, 80, 100
MOST_SUGGESTIONS = 25

# The latest pictures that failed, which are not on their messages although their screens are.
_undrawn = deque[Picture](maxlen=32)
log = logging.getLogger(__name__)


async def to_send(screen: Screen) -> dict[str, Any]:
    payload = await to_edit(screen)
    payload["files"] = payload.pop("attachments")
    return payload


async def to_edit(screen: Screen, shown: Screen | None = None) -> dict[str, Any]:
    """With `shown`, a picture that is already there is not drawn or uploaded again."""
    text, payload = screen.text, dict[str, Any]()
    if screen.picture is None:
        payload["attachments"] = []
    elif shown is None or shown.picture != screen.picture or screen.picture in _undrawn:
        try:
            payload["attachments"] = [await _file(screen.picture)]
        except Exception:
            log.exception("A picture could not be drawn, so its words stand in for it")
            _undrawn.append(screen.picture)
            text += "\n" + discord.utils.escape_markdown(screen.picture.alt_text, ignore_links=False)
            payload["attachments"] = []
    pinged = [discord.Object(user_id) for user_id in screen.pings]
    return payload | {
        "content": clipped(text, LONGEST_TEXT),
        "view": _view(screen.rows),
        "allowed_mentions": discord.AllowedMentions(everyone=False, roles=False, users=pinged),
    }


def clipped(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


async def _file(picture: Picture) -> discord.File:
    data, extension = await drawing.draw(picture)
    alt_text = clipped(picture.alt_text, LONGEST_ALT_TEXT)
    return discord.File(io.BytesIO(data), f"sevens-club.{extension}", description=alt_text)


def _view(rows: tuple[Row, ...]) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(rows):
        if isinstance(row, Select):
            view.add_item(_select(row, number))
        else:
            for place, control in enumerate(row):
                view.add_item(_button(control, number, place))
    # Taps are routed by custom id. A running view would only be kept in memory for ever.
    view.stop()
    return view


def _button(control: Button | Link, row: int, place: int) -> discord.ui.Button[discord.ui.View]:
    label = clipped(control.label, LONGEST_LABEL)
    if isinstance(control, Link):
        return discord.ui.Button(label=label, url=control.url, row=row)
    return discord.ui.Button(
        label=label or None,
        emoji=control.emoji,
        style=discord.ButtonStyle[control.style],
        custom_id=control.custom_id or f"idle:{row}:{place}",
        disabled=control.custom_id is None,
        row=row,
    )


def _select(select: Select, row: int) -> discord.ui.Select[discord.ui.View]:
    options = [
        discord.SelectOption(
            label=clipped(option.label, LONGEST_OPTION), value=option.value, emoji=option.emoji
        )
        for option in select.options
    ]
    return discord.ui.Select(
        custom_id=select.custom_id, placeholder=select.placeholder, options=options, row=row
    )
