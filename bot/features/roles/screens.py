"""The shop, and the list of roles that moderators see."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

from msgspec import Meta

from bot.features.roles.purchases import Purchase
from bot.features.servers.settings import RoleOffer
from bot.runtime.custom_ids import CustomId, Number
from bot.values import names
from bot.values.phrases import counted, lines
from bot.values.screen import Button, Screen, in_rows
from storage.boards import Period

# Each can take a line of a phone's screen.
MOST_FOR_SALE, MOST_FOR_LEADERS = 8, 6


class ShopId(CustomId, frozen=True):
    """Names the buyer's last purchase of the role, so that a second tap makes no other."""

    forms = ("chips:shop:{role}:{price}:{after}",)

    role: Annotated[int, Meta(ge=0, le=2**63 - 1)]
    price: Number
    after: Number


class OfferId(CustomId, frozen=True):
    """Confirms a `/settings role` whose role could not be checked in every channel."""

    forms = ("settings:role:{role}:{price}", "settings:role:{role}:{board}:{period}")

    role: Annotated[int, Meta(ge=0, le=2**63 - 1)]
    price: Number | None = None
    board: str | None = None
    period: Period | None = None


class Ware(NamedTuple):
    name: str
    control: ShopId
    is_held: bool
    # Why it cannot be given now.
    obstacle: str | None = None


def shop(wares: Sequence[Ware], chips: int, news: str | None = None) -> Screen:
    def button(ware: Ware) -> Button:
        name, price = names.plain(ware.name), ware.control.price
        if ware.is_held:
            return Button(f"{name} · yours", None)
        if ware.obstacle:
            return Button(f"{name} · paused", None)
        return Button(
            f"{name} · {counted(price, 'chip')}", str(ware.control) if price <= chips else None, "primary"
        )

    paused = next((ware for ware in wares if ware.obstacle and not ware.is_held), None)
    if not wares:
        offer = "No role is for sale. A moderator can add one: `/settings role`."
    else:
        offer = "One tap buys a role." if any(not ware.obstacle for ware in wares) else "Sales are paused."
    text = lines(
        news,
        f"You have **{counted(chips, 'chip')}**. {offer}",
        # A refund's news gives its own reason, and a phone has no room for both.
        f"-# <@&{paused.control.role}>: {paused.obstacle}" if paused and not news else None,
    )
    return Screen(text, in_rows(map(button, wares)))


def receipt(purchase: Purchase) -> str:
    role, price = f"<@&{purchase.offer.role}>", counted(purchase.offer.price, "chip")
    if purchase.is_open:
        return f"You have paid {price}. {role} will follow when Discord answers, or else a refund."
    if purchase.refusal:
        return f"{purchase.refusal} You have your {price} back."
    return f"{role} is yours, for {price}."


def listing(offers: Sequence[RoleOffer], blocked: Sequence[int]) -> str:
    def line(offer: RoleOffer) -> str:
        how = f"leads {offer.title}" if offer.board else counted(offer.price, "chip")
        return f"{'⚠️ ' * (offer.role in blocked)}<@&{offer.role}> · {how}"

    return lines(
        "## Roles",
        *map(line, offers),
        None if offers else "None is on offer.",
        "-# ⚠️ cannot be given now. Offer it again to learn why." if blocked else None,
        "-# Name a role with no price or board to take it off. Whoever bought it keeps it.",
    )


def unchecked(control: OfferId, channels: int) -> Screen:
    text = lines(
        f"I cannot see {counted(channels, 'channel')} here, so I could not check what <@&{control.role}> "
        "may do there.",
        "If it can moderate or read a private channel, so will whoever gets it. Offer it anyway?",
    )
    return Screen(text, ((Button("Offer it", str(control), "danger"),),))
