"""Gives Discord the commands' descriptions and choices in each language. Their names stay English."""

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location

from bot.ui.payloads import LONGEST_OPTION, clipped
from bot.values.catalogues import ENGLISH, catalogue, nearest

# The catalogues' context for each part of a command that is translated.
CONTEXTS = {
    Location.command_description: "command",
    Location.group_description: "command",
    Location.parameter_description: "command",
    Location.choice_name: "choice",
}


class CommandTranslator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if (ours := nearest(locale.value)) == ENGLISH or context.location not in CONTEXTS:
            return None
        # For one that is too long, Discord would refuse every command.
        return clipped(catalogue(ours).pgettext(CONTEXTS[context.location], string.message), LONGEST_OPTION)
