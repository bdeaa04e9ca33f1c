"""Orders the answers to taps on one message, so that a late improvement never replaces a newer answer."""

import asyncio
from dataclasses import dataclass, field
from weakref import WeakValueDictionary


@dataclass
class Answers:
    """The order of the answers on one message. It lives as long as any request that gave one."""

    # The token of the last request to answer with it.
    newest: str = ""
    sending: asyncio.Lock = field(default_factory=asyncio.Lock)
    # However fast someone taps, only one improvement is being worked out.
    improving: asyncio.Lock = field(default_factory=asyncio.Lock)


_by_message = WeakValueDictionary[int, Answers]()


def claim(message_id: int, token: str) -> Answers:
    answers = _by_message.setdefault(message_id, Answers())
    answers.newest = token
    return answers
