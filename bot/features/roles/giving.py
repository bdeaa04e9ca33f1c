"""Which roles may be given, and the one way in which any is. A role can change after it is put on offer."""

from enum import StrEnum, auto

from bot.features.servers.settings import RoleOffer
from bot.runtime.ports import DiscordPort, Role, Unreachable
from bot.values.language import Phrase, tr
from bot.values.phrases import listed
from bot.values.refusal import Refusal

_MOST_NAMED = 3


class Obstacle(StrEnum):
    """Why a role is not given. A purchase stores the value."""

    DELETED = auto()
    MANAGED = auto()
    MODERATES = auto()
    ABOVE_MODERATOR = auto()
    NO_PERMISSION = auto()
    ABOVE_BOT = auto()
    MODERATOR_GONE = auto()
    REFUSED = auto()
    BUYER_LEFT = auto()
    FAULT = auto()


_SENTENCES: dict[str, Phrase] = {
    Obstacle.DELETED: Phrase("That role no longer exists."),
    Obstacle.MANAGED: Phrase("That role is managed by Discord or by an app, so nobody can give it."),
    Obstacle.MODERATES: Phrase("That role can moderate, so I will not give it."),
    Obstacle.ABOVE_MODERATOR: Phrase(
        "That role is not below the highest role of the moderator who offers it."
    ),
    Obstacle.NO_PERMISSION: Phrase(
        "I lack Manage Roles, which my invite does not ask for. "
        "A moderator can turn it on in Server Settings → Roles → my role → Permissions."
    ),
    Obstacle.ABOVE_BOT: Phrase(
        "That role is not below my own. A moderator can drag mine above it in Server Settings → Roles."
    ),
    Obstacle.MODERATOR_GONE: Phrase(
        "The role of whoever offered that is gone. A moderator can offer it again."
    ),
    Obstacle.REFUSED: Phrase("Discord refused to give that role."),
    Obstacle.BUYER_LEFT: Phrase("You were no longer on the server."),
    Obstacle.FAULT: Phrase("Something went wrong on my side."),
}


class Withheld(Refusal):
    """A role cannot be given."""

    def __init__(self, obstacle: str, sentence: str | None = None) -> None:
        super().__init__(sentence or explained(obstacle))
        self.obstacle = obstacle


def explained(obstacle: str) -> str:
    """Puts an `Obstacle` in words. An older release's purchase has an English sentence in its place."""
    return str(_SENTENCES.get(obstacle) or tr("That role could not be given."))


def checked(discord_port: DiscordPort, server_id: int, offer: RoleOffer) -> Role:
    """Returns the offered role. Raises `Withheld` if it may not be given, or `TryLater` if unknown."""
    role = discord_port.role(server_id, offer.role)
    ceiling = discord_port.role(server_id, offer.ceiling) if offer.ceiling else None
    if role is None:
        raise Withheld(Obstacle.DELETED)
    if role.is_managed:
        raise Withheld(Obstacle.MANAGED)
    if role.powers:
        powers = listed(role.powers[:_MOST_NAMED])
        raise Withheld(
            Obstacle.MODERATES, tr("That role can moderate ({powers}), so I will not give it.", powers=powers)
        )
    if ceiling and role.height >= ceiling.height:
        raise Withheld(Obstacle.ABOVE_MODERATOR)
    if role.bot_height is None:
        raise Withheld(Obstacle.NO_PERMISSION)
    if role.height >= role.bot_height:
        raise Withheld(Obstacle.ABOVE_BOT)
    if offer.ceiling and ceiling is None:
        raise Withheld(Obstacle.MODERATOR_GONE)
    return role


async def give(discord_port: DiscordPort, server_id: int, user_id: int, offer: RoleOffer) -> None:
    """Gives a role, harmlessly if it is held. Raises as `checked` does, and `Gone` if the user left."""
    checked(discord_port, server_id, offer)
    try:
        await discord_port.set_role(server_id, user_id, offer.role, held=True)
    except Unreachable:
        raise Withheld(Obstacle.REFUSED) from None
