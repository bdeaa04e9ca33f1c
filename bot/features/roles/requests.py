"""What `/chips shop` and `/settings role` do."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass

import discord
from msgspec.structs import replace

from bot.features.chips.wallets import Wallet
from bot.features.leaderboards.requests.pages import stored_as
from bot.features.roles import giving, leaders, purchases, screens
from bot.features.roles.screens import MOST_FOR_LEADERS, MOST_FOR_SALE, OfferId, ShopId, Ware
from bot.features.servers import settings as server_settings
from bot.features.servers.settings import RoleOffer
from bot.games.amounts import MOST_CHIPS
from bot.runtime.activities import Activities
from bot.runtime.custom_ids import UNKNOWN
from bot.runtime.ports import DiscordPort, TryLater
from bot.ui import interactions
from bot.ui.reply import Reply
from bot.values.boards import Board
from bot.values.language import Phrase, tr
from bot.values.refusal import Refusal
from bot.values.screen import Screen
from storage import purchases as purchase_rows
from storage.boards import Period
from storage.players import Player

CHANGED = Phrase("That offer has changed, so nothing was bought.")


@dataclass
class RoleRequests:
    activities: Activities
    discord_port: DiscordPort
    boards: Mapping[str, Board]

    async def shop(self, reply: Reply) -> None:
        player = await interactions.member(self.activities.database, reply.interaction)
        with _roles_known():
            screen = await self._shop(player, _held(reply))
        await reply.send(screen, private=True)

    async def tapped(self, reply: Reply, control: ShopId) -> None:
        player, held = await interactions.member(self.activities.database, reply.interaction), _held(reply)
        async with self.activities.batch() as batch:
            purchase = await purchases.already_made(batch, player.id, control.role, control.after)
            settings = await server_settings.load(batch.transaction, player.server_id)
            offer = next((each for each in settings.roles if each.role == control.role), None)
            if purchase is None and offer and offer.price == control.price > 0:
                if offer.role in held:
                    raise Refusal(tr("You already have that role, so nothing was bought."))
                with _roles_known():
                    giving.checked(self.discord_port, player.server_id, offer)
                purchase = await purchases.pay(batch, player, offer)
        if purchase is None:
            with _roles_known():
                screen = await self._shop(player, held, str(CHANGED))
            await reply.update(screen)
            return
        if purchase.is_open:
            purchase = await purchases.complete(self.activities, self.discord_port, purchase)
        screen = Screen(screens.receipt(purchase))
        if not purchase.is_open:
            with suppress(TryLater):
                screen = await self._shop(
                    player, held if purchase.refusal else {*held, control.role}, screen.text
                )
        await reply.update(screen)

    async def offer(
        self, reply: Reply, role: discord.Role, price: int | None, board: str | None, period: str | None
    ) -> None:
        """Offers a role for a price or to a board's leader. With neither, takes it off offer."""
        await self._put_on_offer(reply, role.id, price, board, period)

    async def confirmed(self, reply: Reply, control: OfferId) -> None:
        if control.board not in (None, *self.boards):
            raise Refusal(UNKNOWN)
        await self._put_on_offer(reply, control.role, control.price, control.board, control.period)

    async def _put_on_offer(
        self, reply: Reply, role_id: int, price: int | None, board: str | None, period: str | None
    ) -> None:
        server_id, ceiling = interactions.managed_server(reply.interaction), _ceiling(reply)
        offer = self._offer(RoleOffer(role_id, ceiling=ceiling), price, board, period)
        with _roles_known():
            unchecked = giving.checked(self.discord_port, server_id, offer).unchecked_channels if offer else 0
            if unchecked and not reply.tapped_id:
                control = OfferId(role_id, price, board, Period(period or Period.ALL) if board else None)
                await reply.send(screens.unchecked(control, unchecked), private=True)
                return
            async with self.activities.batch() as batch:
                settings = await server_settings.load(batch.transaction, server_id)
                # One that has been deleted can no longer be named, so it goes by itself.
                kept = [
                    e
                    for e in settings.roles
                    if e.role != role_id and self.discord_port.role(server_id, e.role)
                ]
                offers = sorted([*kept, offer] if offer else kept, key=lambda each: each.price)
                _must_fit(offers)
                await server_settings.save(
                    batch.transaction, server_id, replace(settings, roles=tuple(offers))
                )
                await leaders.look_now(batch, server_id, begins=board is not None)
                blocked = [each.role for each in offers if self._obstacle(server_id, each)]
        listing = Screen(screens.listing(offers, blocked, self.boards.values()))
        await (reply.update(listing) if reply.tapped_id else reply.send(listing, private=True))

    def _offer(
        self, bare: RoleOffer, price: int | None, board: str | None, period: str | None
    ) -> RoleOffer | None:
        if price is not None and board:
            raise Refusal(
                tr("A role is either for sale or for a board's leader. Give `price` or `board`, not both.")
            )
        if period and not board:
            raise Refusal(tr("A `period` goes with a `board`."))
        if board:
            over = Period(period or Period.ALL)
            return replace(bare, board=stored_as(self.boards[board], over), period=over.value)
        if price is not None and not 1 <= price <= MOST_CHIPS:
            raise Refusal(
                tr("The price must be from 1 to {most} chips. Nothing has changed.", most=MOST_CHIPS)
            )
        return replace(bare, price=price) if price else None

    async def _shop(self, player: Player, held: Collection[int], news: str | None = None) -> Screen:
        async with self.activities.database.transaction() as transaction:
            chips = await Wallet(transaction, player.server_id, player.id, self.activities.clock()).balance()
            settings = await server_settings.load(transaction, player.server_id)
            last = await purchase_rows.latest(transaction, player.id)
        wares = [
            Ware(
                role.name,
                ShopId(offer.role, offer.price, last.get(offer.role, 0)),
                offer.role in held,
                self._obstacle(player.server_id, offer),
            )
            for offer in settings.roles
            if offer.price and (role := self.discord_port.role(player.server_id, offer.role))
        ]
        return screens.shop(wares, chips, news)

    def _obstacle(self, server_id: int, offer: RoleOffer) -> str | None:
        try:
            giving.checked(self.discord_port, server_id, offer)
        except Refusal as refusal:
            return str(refusal)
        return None


def _held(reply: Reply) -> set[int]:
    user = reply.interaction.user
    return {role.id for role in user.roles} if isinstance(user, discord.Member) else set()


def _ceiling(reply: Reply) -> int | None:
    """The moderator's highest role. The server's owner is above them all."""
    user, server = reply.interaction.user, reply.interaction.client.get_guild(reply.interaction.guild_id or 0)
    if server is None or not isinstance(user, discord.Member):
        raise Refusal(
            tr(
                "This server has my commands, but I am not a member of it, so I cannot give roles here. "
                "A moderator can add me with the invite link from the bot's host."
            )
        )
    # Not the interaction's permissions, where the same bit can mean only this channel's Manage Permissions.
    if not user.guild_permissions.manage_roles:
        raise Refusal(tr("Offering a role also takes the Manage Roles permission."))
    return None if user.id == server.owner_id else user.top_role.id


def _must_fit(offers: Collection[RoleOffer]) -> None:
    for_sale = sum(not offer.board for offer in offers)
    if for_sale > MOST_FOR_SALE or len(offers) - for_sale > MOST_FOR_LEADERS:
        raise Refusal(
            tr(
                "At most {for_sale} roles can be for sale, and {for_leaders} for leaders. "
                "Name one with no price or board to take it off.",
                for_sale=MOST_FOR_SALE,
                for_leaders=MOST_FOR_LEADERS,
            )
        )


@contextmanager
def _roles_known() -> Iterator[None]:
    try:
        yield
    except TryLater:
        raise Refusal(
            tr("Discord has not yet told me of this server's roles. Try again in a minute.")
        ) from None
