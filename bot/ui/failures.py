"""Discord's errors, sorted by what can be done about them."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

import aiohttp
import discord

from bot.runtime.ports import Gone, Lapsed, TryLater, Unreachable
from bot.text.phrases import listed

_NEEDED = {"view_channel": "View Channel", "attach_files": "Attach Files"}
_IN_CHANNEL = {"send_messages": "Send Messages"}
_IN_THREAD = {"send_messages_in_threads": "Send Messages in Threads"}

UNKNOWN_CHANNEL, UNKNOWN_MESSAGE, UNKNOWN_WEBHOOK, UNKNOWN_INTERACTION = 10003, 10008, 10015, 10062
TOO_MANY_EDITS, ALREADY_ANSWERED, BAD_TOKEN, INVALID_FORM = 30046, 40060, 50027, 50035
THREAD_ARCHIVED, THREAD_LOCKED = 50083, 160005
ATTEMPT_SECONDS = 15


def missing_permissions(permissions: discord.Permissions, *, in_thread: bool) -> str | None:
    """A sentence that names what the bot lacks to show a table, if it lacks anything."""
    needed = _NEEDED | (_IN_THREAD if in_thread else _IN_CHANNEL)
    missing = [name for flag, name in needed.items() if not getattr(permissions, flag)]
    if not missing:
        return None
    noun = "permissions" if len(missing) > 1 else "permission"
    return f"I need the {listed(missing)} {noun} in that channel; a moderator can give me that."


@contextmanager
def sorted_failures(channel: object = None) -> Iterator[None]:
    """Raises the runtime's errors. What is left is a request that Discord would never take: a bug."""
    try:
        yield
    except (aiohttp.ClientError, OSError) as error:
        raise TryLater(f"Discord could not be reached ({type(error).__name__}).") from error
    except discord.HTTPException as error:
        if error.status >= 500 or error.status == 429:
            raise TryLater(f"Discord answered {error.status}.") from error
        if error.code in (UNKNOWN_MESSAGE, TOO_MANY_EDITS, THREAD_ARCHIVED):
            raise Gone(error.text) from error
        if error.code in (UNKNOWN_WEBHOOK, UNKNOWN_INTERACTION, BAD_TOKEN, ALREADY_ANSWERED):
            raise Lapsed(error.text) from error
        if error.code != INVALID_FORM:
            raise Unreachable(_why_unreachable(error, channel)) from error
        raise


@asynccontextmanager
async def attempt(channel: object = None) -> AsyncIterator[None]:
    """As `sorted_failures`, with a time limit. discord.py would wait five minutes on a hung request."""
    with sorted_failures(channel):
        async with asyncio.timeout(ATTEMPT_SECONDS):
            yield


def _why_unreachable(error: discord.HTTPException, channel: object) -> str:
    if error.code == UNKNOWN_CHANNEL:
        return "Its channel has been deleted."
    if error.code == THREAD_LOCKED:
        return "Its thread is locked."
    if error.status != 403:
        return f"Discord refuses its message (code {error.code})."
    if isinstance(channel, discord.abc.GuildChannel | discord.Thread) and channel.guild.me:
        in_thread = isinstance(channel, discord.Thread)
        if missing := missing_permissions(channel.permissions_for(channel.guild.me), in_thread=in_thread):
            return missing
    return "I need the View Channel, Send Messages and Attach Files permissions in that channel."
