"""A screen's words and controls, as discord.py sends them."""

from typing import Any

import discord

from bot.ui.markup import Markup
from bot.values.preferences import Deck
from bot.values.screen import LONGEST_TEXT, Button, Link, Screen, Select

LONGEST_LABEL, LONGEST_OPTION = 80, 100
MOST_SUGGESTIONS = 25

Payload = dict[str, Any]


def payload(screen: Screen, markup: Markup) -> Payload:
    pinged = [discord.Object(user_id) for user_id in screen.pings]
    return {
        "content": clipped(markup.text(screen.text, screen.deck), LONGEST_TEXT),
        "view": _view(screen, markup),
        "allowed_mentions": discord.AllowedMentions(everyone=False, roles=False, users=pinged),
    }


def as_new(payload: Payload) -> Payload:
    """Turns an edit's arguments into those of a new message, which names its files differently."""
    return {"files" if name == "attachments" else name: value for name, value in payload.items()}


def clipped(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def _view(screen: Screen, markup: Markup) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(screen.rows):
        if isinstance(row, Select) and row.of_members:
            view.add_item(
                discord.ui.UserSelect(custom_id=row.custom_id, placeholder=row.placeholder, row=number)
            )
        elif isinstance(row, Select):
            view.add_item(_select(row, number, markup, screen.deck))
        else:
            for place, control in enumerate(row):
                view.add_item(_button(control, number, place, markup, screen.deck))
    # Taps are routed by custom id. A running view would only be kept in memory for ever.
    view.stop()
    return view


def _button(
    control: Button | Link, row: int, place: int, markup: Markup, deck: Deck
) -> discord.ui.Button[discord.ui.View]:
    if isinstance(control, Link):
        return discord.ui.Button(label=clipped(control.label, LONGEST_LABEL), url=control.url, row=row)
    emoji, label = markup.control(control.emoji, control.label, deck)
    return discord.ui.Button(
        label=clipped(label, LONGEST_LABEL) or None,
        emoji=emoji,
        style=discord.ButtonStyle[control.style],
        custom_id=control.custom_id or f"idle:{row}:{place}",
        disabled=control.custom_id is None,
        row=row,
    )


def _select(select: Select, row: int, markup: Markup, deck: Deck) -> discord.ui.Select[discord.ui.View]:
    options = []
    for option in select.options:
        emoji, label = markup.control(option.emoji, option.label, deck)
        options.append(
            discord.SelectOption(
                label=clipped(label, LONGEST_OPTION),
                value=option.value,
                description=clipped(option.description, LONGEST_OPTION) or None,
                emoji=emoji,
            )
        )
    return discord.ui.Select(
        custom_id=select.custom_id, placeholder=select.placeholder, options=options, row=row
    )
