"""The page of `/stats` that only its owner sees."""

from contextlib import suppress
from dataclasses import dataclass

from bot.features.leaderboards.requests.cards import LuckId
from bot.features.luck import cards, screens, spins
from bot.runtime.activities import Activities
from bot.runtime.pool import Pool, Unavailable
from bot.ui import interactions
from bot.ui.rate_limit import Cost, UserRateLimit
from bot.ui.reply import Reply
from bot.values.language import tr
from bot.values.refusal import Refusal
from storage.spins import latest_finished


@dataclass
class LuckRequests:
    activities: Activities
    pool: Pool
    rate_limit: UserRateLimit

    async def asked(self, reply: Reply, user_id: int) -> None:
        if user_id != reply.interaction.user.id:
            raise Refusal(tr("Luck is private, so you can see only your own. Leave `member` out."))
        self.rate_limit.spend(reply, Cost.LUCK)
        player = await interactions.member(self.activities.database, reply.interaction)
        dealt = await cards.dealt_to(self.activities, player.server_id, player.id)
        rows = await latest_finished(self.activities.database, player.id, spins.MOST_SPINS)
        return_ = None
        if rows:
            with suppress(Unavailable):
                return_ = await self.pool.run_yielding(spins.luck_of, [spins.Played(*row) for row in rows])
        await reply.send(screens.page(dealt, len(rows), return_), private=True)

    async def tapped(self, reply: Reply, control: LuckId) -> None:
        """Shows the tapper their own luck, whoever's card the button is under."""
        await self.asked(reply, reply.interaction.user.id)
