"""Translates discord.py's errors into the runtime's, which say what can be done about them."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from contextvars import ContextVar
from typing import Literal, NamedTuple

import aiohttp
import discord

from bot.runtime.ports import ChannelGone, DmsClosed, Gone, Lapsed, TryLater, Undelivered, Unreachable
from bot.values.language import Phrase

_NEEDED = {"view_channel": Phrase("View Channel"), "attach_files": Phrase("Attach Files")}
_IN_CHANNEL = {"send_messages": Phrase("Send Messages")}
_IN_THREAD = {"send_messages_in_threads": Phrase("Send Messages in Threads")}

UNKNOWN_CHANNEL, UNKNOWN_MESSAGE, UNKNOWN_WEBHOOK, UNKNOWN_INTERACTION = 10003, 10008, 10015, 10062
UNKNOWN_MEMBER = 10007
TOO_MANY_EDITS, ALREADY_ANSWERED, BAD_TOKEN, INVALID_FORM = 30046, 40060, 50027, 50035
THREAD_ARCHIVED, THREAD_LOCKED = 50083, 160005
PICTURE_FILTERED, DMS_OPENED_TOO_FAST, TOO_LARGE = 20009, 40003, 40005
UPLOADS_BARRED, DMS_CLOSED = 400001, (50007, 50278)
# discord.py would wait five minutes on a hung request.
TRY_SECONDS = 15


# What a caller would rather deal with itself than have discord.py sleep on: 5xx, or those and 429 as well.
Retries = Literal["errors", "limits"]


class _Attempt(NamedTuple):
    limit: asyncio.Timeout
    caller_retries: Retries | None


_attempt = ContextVar[_Attempt | None]("attempt", default=None)


class TimedOut(TryLater):
    """A request took too long. Its picture, if it had one, may be why."""


class UploadRefused(Unreachable):
    """Discord refused the picture, and would take the rest of the message."""


class UploadsBarred(UploadRefused):
    """Discord takes no file at all on that server, as happens to some new ones."""


def missing_permissions(permissions: discord.Permissions, *, in_thread: bool) -> tuple[Phrase, ...]:
    """The names of the permissions that the bot lacks to show a table."""
    needed = _NEEDED | (_IN_THREAD if in_thread else _IN_CHANNEL)
    return tuple(name for flag, name in needed.items() if not getattr(permissions, flag))


@contextmanager
def translate_errors(channel: object = None) -> Iterator[None]:
    """Raises discord.py's errors as the runtime's. Any that is left is a bug of ours."""
    try:
        yield
    except TimeoutError as error:
        raise TimedOut("Discord did not answer in time.") from error
    except (aiohttp.ClientError, OSError) as error:
        raise TryLater(f"Discord could not be reached ({type(error).__name__}).") from error
    except discord.HTTPException as error:
        if failure := _sorted(error, channel):
            raise failure from error
        raise


@asynccontextmanager
async def attempt(channel: object = None, *, caller_retries: Retries | None = None) -> AsyncIterator[None]:
    """Translates errors, and limits the time of each of discord.py's tries with the help of `tracing`."""
    with translate_errors(channel):
        async with asyncio.timeout(TRY_SECONDS) as limit:
            token = _attempt.set(_Attempt(limit, caller_retries))
            try:
                yield
            finally:
                _attempt.reset(token)


def give_up_in(seconds: float | None) -> None:
    """Resets the time limit of the current task's `attempt`, if it is in one. None lifts the limit."""
    if (current := _attempt.get()) and not current.limit.expired():
        current.limit.reschedule(None if seconds is None else asyncio.get_running_loop().time() + seconds)


def caller_retries() -> Retries | None:
    return current.caller_retries if (current := _attempt.get()) else None


def _sorted(error: discord.HTTPException, channel: object) -> Undelivered | None:
    if error.status >= 500 or error.status == 429 or error.code == DMS_OPENED_TOO_FAST:
        return TryLater(f"Discord answered {error.status} (code {error.code}).")
    if error.code == UPLOADS_BARRED:
        return UploadsBarred(error.text)
    if error.code in DMS_CLOSED:
        return DmsClosed("Their DMs are closed.")
    if error.status == 413 or error.code in (PICTURE_FILTERED, TOO_LARGE):
        return UploadRefused(error.text)
    if error.code in (UNKNOWN_MESSAGE, UNKNOWN_MEMBER, TOO_MANY_EDITS, THREAD_ARCHIVED):
        return Gone(error.text)
    if error.code in (UNKNOWN_WEBHOOK, UNKNOWN_INTERACTION, BAD_TOKEN, ALREADY_ANSWERED):
        return Lapsed(error.text)
    if error.code == UNKNOWN_CHANNEL:
        return ChannelGone()
    return None if error.code == INVALID_FORM else Unreachable(_why_unreachable(error, channel))


def _why_unreachable(error: discord.HTTPException, channel: object) -> Phrase:
    if error.code == THREAD_LOCKED:
        return Phrase("Its thread is locked.")
    if error.status != 403:
        return Phrase("Discord refuses its message (code {code}).", code=str(error.code))
    if isinstance(channel, discord.abc.GuildChannel | discord.Thread) and channel.guild.me:
        in_thread = isinstance(channel, discord.Thread)
        if missing := missing_permissions(channel.permissions_for(channel.guild.me), in_thread=in_thread):
            return Phrase(
                "I need the {permissions} permission in that channel; a moderator can give me that.",
                "I need the {permissions} permissions in that channel; a moderator can give me that.",
                n=len(missing),
                permissions=missing,
            )
    return Phrase("I need the View Channel, Send Messages and Attach Files permissions in that channel.")
