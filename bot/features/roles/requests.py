"""What `/chips shop` and `/settings role` do."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass

import discord
from msgspec.structs import replace

from bot.features.chips.wallets import Wallet
from bot.features.leaderboards.requests.pages import ladder_of
from bot.features.roles import giving, leaders, purchases, screens
from bot.features.roles.screens import MOST_FOR_LEADERS, MOST_FOR_SALE, OfferId, ShopId, Ware
from bot.features.servers import settings as server_settings
from bot.features.servers.settings import RoleOffer
from bot.games.amounts import MOST_CHIPS
from bot.runtime.activities import Activities
from bot.runtime.custom_ids import UNKNOWN
from bot.runtime.ports import DiscordPort, TryLater
from bot.text.boards.scores import PERIODS
from bot.ui import interactions, places
from bot.ui.reply import Reply
from bot.values.boards import Board
from bot.values.refusal import Refusal
from bot.values.screen import Screen
from storage import purchases as purchase_rows
from storage.boards import Period
from storage.players import Player

CHANGED = "That offer has changed, so nothing was bought."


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
                    raise Refusal("You already have that role, so nothing was bought.")
                with _roles_known():
                    giving.checked(self.discord_port, player.server_id, offer)
                purchase = await purchases.pay(batch, player, offer)
        if purchase is None:
            with _roles_known():
                screen = await self._shop(player, held, CHANGED)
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
        offer = await self._offer(server_id, RoleOffer(role_id, ceiling=ceiling), price, board, period)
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
        listing = Screen(screens.listing(offers, blocked))
        await (reply.update(listing) if reply.tapped_id else reply.send(listing, private=True))

    async def _offer(
        self, server_id: int, bare: RoleOffer, price: int | None, board: str | None, period: str | None
    ) -> RoleOffer | None:
        if price is not None and board:
            raise Refusal(
                "A role is either for sale or for a board's leader. Give `price` or `board`, not both."
            )
        if period and not board:
            raise Refusal("A `period` goes with a `board`.")
        if board:
            over, known = Period(period or Period.ALL), self.boards[board]
            ladder = await ladder_of(
                self.activities.database, server_id, known, over, self.activities.clock()
            )
            title = known.name if over is Period.ALL else f"{known.name} {PERIODS[over].lower()}"
            return replace(bare, board=ladder.board, period=over.value, title=title)
        if price is not None and not 1 <= price <= MOST_CHIPS:
            raise Refusal(f"The price must be from 1 to {MOST_CHIPS:,} chips. Nothing has changed.")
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
        raise Refusal(places.ONLY_COMMANDS.replace("keep a table", "give roles"))
    # Not the interaction's permissions, where the same bit can mean only this channel's Manage Permissions.
    if not user.guild_permissions.manage_roles:
        raise Refusal("Offering a role also takes the Manage Roles permission.")
    return None if user.id == server.owner_id else user.top_role.id


def _must_fit(offers: Collection[RoleOffer]) -> None:
    for_sale = sum(not offer.board for offer in offers)
    if for_sale > MOST_FOR_SALE or len(offers) - for_sale > MOST_FOR_LEADERS:
        raise Refusal(
            f"At most {MOST_FOR_SALE} roles can be for sale, and {MOST_FOR_LEADERS} for leaders. "
            "Name one with no price or board to take it off."
        )


@contextmanager
def _roles_known() -> Iterator[None]:
    try:
        yield
    except TryLater:
        raise Refusal("Discord has not yet told me of this server's roles. Try again in a minute.") from None
