"""Keeps a bot that is restarted over and over within the logins that Discord allows.

Discord resets a token that logs in 1,000 times in a day, and bars an address that keeps sending a bad one.
"""

import asyncio
import hashlib
import logging
import time
from contextlib import suppress

import msgspec
from msgspec import Struct

from storage import notes
from storage.database import Database
from storage.errors import StorageError

# So many may come in a row. After them one comes every two minutes, which is 720 a day.
IN_A_ROW, SPACING_SECONDS = 30, 120
# How long a refused token is not tried again.
REFUSED_SECONDS = 900
_NOTE = "logins"

log = logging.getLogger(__name__)


class _Record(Struct):
    # A digest of it. Another token starts afresh.
    token: str
    # When the logins so far would have ended, had each waited its turn.
    paid_until: float = 0
    refused_at: float = 0


class Logins:
    def __init__(self, database: Database, token: str) -> None:
        self._database = database
        self._record = _Record(hashlib.sha256(token.encode()).hexdigest()[:16])

    async def wait_for_a_turn(self) -> bool:
        """Waits until another login is safe. Returns False, at once, if the token has lately been refused."""
        note = await notes.read(self._database, _NOTE)
        if note and (stored := msgspec.json.decode(note, type=_Record)).token == self._record.token:
            self._record = stored
        record, now = self._record, time.time()
        if 0 <= now - record.refused_at < REFUSED_SECONDS:
            return False
        # Bounded, in case the clock has gone back.
        record.paid_until = min(record.paid_until, now + IN_A_ROW * SPACING_SECONDS)
        if (seconds := record.paid_until - (IN_A_ROW - 1) * SPACING_SECONDS - now) > 0:
            log.warning("The bot keeps being restarted, so it waits %.0f s to spare its logins.", seconds)
            await asyncio.sleep(seconds)
        return True

    async def note_login(self) -> None:
        self._record.paid_until = max(self._record.paid_until, time.time()) + SPACING_SECONDS
        await self._store()

    async def note_refusal(self) -> None:
        self._record.refused_at = time.time()
        await self._store()

    async def _store(self) -> None:
        # A full disk must not keep the bot from starting.
        with suppress(StorageError):
            async with self._database.transaction() as transaction:
                await notes.write(transaction, _NOTE, msgspec.json.encode(self._record).decode())
