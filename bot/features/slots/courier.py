"""The publisher's courier, which can also find an answer whose id was never learned."""

import discord
from discord.http import Route

from bot.ui.courier import DiscordCourier
from bot.ui.failures import attempt


class SpinCourier(DiscordCourier):
    async def find_answer(self, token: str) -> int | None:
        route = Route(
            "GET",
            "/webhooks/{webhook_id}/{webhook_token}/messages/@original",
            webhook_id=self._client.application_id,
            webhook_token=token,
        )
        async with attempt():
            message = await self._client.http.request(route)
        private = message.get("flags", 0) & discord.MessageFlags.ephemeral.flag
        return None if private else int(message["id"])
