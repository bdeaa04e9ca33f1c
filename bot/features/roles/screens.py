"""The shop, and the list of roles that moderators see."""

from collections.abc import Collection, Sequence
from typing import Annotated, NamedTuple

from msgspec import Meta

from bot.features.leaderboards.requests.pages import stored_as
from bot.features.roles import giving
from bot.features.roles.purchases import Purchase
from bot.features.servers.settings import RoleOffer
from bot.runtime.custom_ids import CustomId, Number
from bot.values import names
from bot.values.boards import Board
from bot.values.language import Phrase, tr
from bot.values.phrases import in_chips, labelled, lines
from bot.values.screen import Button, Screen, in_rows
from storage.boards import Period

# Each can take a line of a phone's screen.
MOST_FOR_SALE, MOST_FOR_LEADERS = 8, 6
_LEADS = {
    Period.DAY: Phrase("leads {board} today"),
    Period.WEEK: Phrase("leads {board} this week"),
    Period.MONTH: Phrase("leads {board} this month"),
    Period.SEASON: Phrase("leads {board} this season"),
    Period.ALL: Phrase("leads {board}"),
}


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
            return Button(tr("{role} · yours", role=name), None)
        if ware.obstacle:
            return Button(tr("{role} · paused", role=name), None)
        return Button(f"{name} · {in_chips(price)}", str(ware.control) if price <= chips else None, "primary")

    paused = next((ware for ware in wares if ware.obstacle and not ware.is_held), None)
    if not wares:
        offer = tr("No role is for sale. A moderator can add one: `/settings role`.")
    else:
        offer = (
            tr("One tap buys a role.")
            if any(not ware.obstacle for ware in wares)
            else tr("Sales are paused.")
        )
    text = lines(
        news,
        tr("You have **{n} chip**.", "You have **{n} chips**.", n=chips) + f" {offer}",
        # A refund's news gives its own reason, and a phone has no room for both.
        "-# " + labelled(f"<@&{paused.control.role}>", paused.obstacle or "")
        if paused and not news
        else None,
    )
    return Screen(text, in_rows(map(button, wares)))


def receipt(purchase: Purchase) -> str:
    role, price = f"<@&{purchase.offer.role}>", in_chips(purchase.offer.price)
    if purchase.is_open:
        return tr(
            "You have paid {chips}. {role} will follow when Discord answers, or else a refund.",
            chips=price,
            role=role,
        )
    if purchase.refusal:
        return f"{giving.explained(purchase.refusal)} " + tr("You have your {chips} back.", chips=price)
    return tr("{role} is yours, for {chips}.", role=role, chips=price)


def listing(offers: Sequence[RoleOffer], blocked: Sequence[int], boards: Collection[Board]) -> str:
    def line(offer: RoleOffer) -> str:
        how = _leads(offer, boards) if offer.board else in_chips(offer.price)
        return f"{'⚠️ ' * (offer.role in blocked)}<@&{offer.role}> · {how}"

    return lines(
        "## " + tr("Roles"),
        *map(line, offers),
        None if offers else tr("None is on offer."),
        "-# " + tr("⚠️ cannot be given now. Offer it again to learn why.") if blocked else None,
        "-# " + tr("Name a role with no price or board to take it off. Whoever bought it keeps it."),
    )


def unchecked(control: OfferId, channels: int) -> Screen:
    text = lines(
        tr(
            "I cannot see {n} channel here, so I could not check what {role} may do there.",
            "I cannot see {n} channels here, so I could not check what {role} may do there.",
            n=channels,
            role=f"<@&{control.role}>",
        ),
        tr("If it can moderate or read a private channel, so will whoever gets it. Offer it anyway?"),
    )
    return Screen(text, ((Button(tr("Offer it"), str(control), "danger"),),))


def _leads(offer: RoleOffer, boards: Collection[Board]) -> str:
    period = Period(offer.period)
    board = next((each for each in boards if stored_as(each, period) == offer.board), None)
    return tr(_LEADS[period], board=board.name) if board else tr("leads a board that is missing")
