"""Hands each tap to the request for its kind of id, so that controls outlive the process that made them."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any

from bot.refusal import Refusal
from bot.runtime.custom_ids import UNKNOWN, CustomId
from bot.ui.reply import Reply


@dataclass
class Router:
    routes: Mapping[type[CustomId], Callable[[Reply, Any], Awaitable[None]]]

    async def tapped(self, reply: Reply, custom_id: str) -> None:
        for id_type, request in self.routes.items():
            if (control := id_type.read(custom_id)) is not None:
                return await request(reply, control)
        raise Refusal(UNKNOWN)
