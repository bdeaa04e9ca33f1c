"""Puts Discord's ids into text: our emojis for the plain signs, and mentions for our commands."""

import re
from dataclasses import dataclass, field

import discord

from bot.text.signs import SIGN, bare, on_a_button
from bot.values.preferences import Deck
from bot.values.screen import LONGEST_TEXT

# A backslash keeps one in somebody's name as it is.
_COMMAND = re.compile(r"(?<!\\)`/([a-z]+(?: [a-z]+)?)((?: \w+:[^`]*)?)`")


@dataclass
class Markup:
    # By bare sign and deck. The four-colour deck has only those that differ.
    emojis: dict[tuple[str, Deck], discord.PartialEmoji] = field(default_factory=dict)
    # By full name: the id of the command, or of the group that it is in.
    commands: dict[str, int] = field(default_factory=dict)

    def text(self, plain: str, deck: Deck) -> str:
        """Returns text with emojis and mentions. An emoji takes 40 characters, so a long text stays plain."""
        text = SIGN.sub(lambda sign: str(self._emoji(sign[0], deck) or sign[0]), plain)
        text = _COMMAND.sub(self._mention, text)
        return text if len(text) <= LONGEST_TEXT else plain

    def control(
        self, sign: str | None, label: str, deck: Deck
    ) -> tuple[discord.PartialEmoji | str | None, str]:
        """Splits a label into the emoji and the words of a button or an option."""
        if sign is None:
            return None, label
        return (emoji, label) if (emoji := self._emoji(sign, deck)) else on_a_button(sign, label)

    def _emoji(self, sign: str, deck: Deck) -> discord.PartialEmoji | None:
        return self.emojis.get((bare(sign), deck)) or self.emojis.get((bare(sign), Deck.TWO_COLOUR))

    def _mention(self, named: re.Match[str]) -> str:
        name, options = named.groups()
        if name not in self.commands:
            return named[0]
        return f"</{name}:{self.commands[name]}>" + (options and f" `{options.strip()}`")
