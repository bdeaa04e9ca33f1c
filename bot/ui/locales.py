"""Chooses the language of an answer to a tap or a command."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any, Protocol, cast

import discord
from discord import app_commands

from bot.runtime.locales import Locales, of_server
from bot.values.language import speak, speaking, spoken


class _Client(Protocol):
    locales: Locales


async def of_asker(interaction: discord.Interaction) -> str:
    locales = cast("_Client", interaction.client).locales
    return await locales.of_user(interaction.user.id, str(interaction.locale))


class CommandTree(app_commands.CommandTree[Any]):
    """Has autocomplete speak the asker's language. `respond` does that for every other request."""

    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        if interaction.type is discord.InteractionType.autocomplete:
            # Each interaction has a task of its own.
            speak(await of_asker(interaction))
        return True


@asynccontextmanager
async def for_everyone(interaction: discord.Interaction, *, in_place: bool = False) -> AsyncIterator[None]:
    """Speaks a public answer's language: the server's, or else the asker's. Refuse before it, not in it.

    An answer `in_place` of the tapped message is not the asker's, but theirs who asked for that message.
    """
    locales, message = cast("_Client", interaction.client).locales, interaction.message
    if interaction.guild_id is None or (in_place and message and message.flags.ephemeral):
        locale = spoken()
    elif not (locale := await of_server(locales.database, interaction.guild_id)):
        first = in_place and message and message.interaction_metadata
        is_anothers = first and first.user.id != interaction.user.id
        locale = await locales.of_user(first.user.id) if first and is_anothers else spoken()
    with speaking(locale):
        yield
