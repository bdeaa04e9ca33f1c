"""Tells Discord of the slash commands only when they have changed, because it limits how often."""

import hashlib
import json
import logging
from typing import Any

from discord import app_commands

from bot.runtime.ports import Undelivered
from bot.ui.command_translator import CommandTranslator
from bot.ui.failures import translate_errors
from storage import notes
from storage.database import Database

log = logging.getLogger(__name__)


async def sync_if_changed(tree: app_commands.CommandTree[Any], database: Database) -> dict[str, int]:
    """Syncs the commands if they differ. Returns the id that mentions each, by its full name."""
    await tree.set_translator(translator := CommandTranslator())
    ours = [await command.get_translated_payload(tree, translator) for command in tree.get_commands()]
    digest = hashlib.sha256(
        json.dumps([tree.client.application_id, ours], sort_keys=True).encode()
    ).hexdigest()
    try:
        with translate_errors():
            theirs = await tree.fetch_commands()
            is_same = {each.name for each in theirs} == {each["name"] for each in ours}
            if not (is_same and await notes.read(database, "commands") == digest):
                theirs = await tree.sync()
                async with database.transaction() as transaction:
                    await notes.write(transaction, "commands", digest)
    except Undelivered as error:
        log.warning("%s The slash commands stay as they were until the next start.", error)
        return {}
    ids = {each.name: each.id for each in theirs}
    return {
        command.qualified_name: ids[(command.root_parent or command).name]
        for command in tree.walk_commands()
        if isinstance(command, app_commands.Command)
    }
