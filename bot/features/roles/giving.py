"""Which roles may be given, and the one way in which any is. A role can change after it is put on offer."""

from bot.features.servers.settings import RoleOffer
from bot.runtime.ports import DiscordPort, Role, Unreachable
from bot.values.phrases import listed
from bot.values.refusal import Refusal

NO_PERMISSION = (
    "I lack Manage Roles, which my invite does not ask for. "
    "A moderator can turn it on in Server Settings → Roles → my role → Permissions."
)
_MOST_NAMED = 3


def obstacle(role: Role | None, ceiling: Role | None) -> str | None:
    """Says why a role may not be given, or None. `ceiling` is the offering moderator's highest role."""
    if role is None:
        return "That role no longer exists."
    if role.is_managed:
        return "That role is managed by Discord or by an app, so nobody can give it."
    if role.powers:
        return f"That role can moderate ({listed(role.powers[:_MOST_NAMED])}), so I will not give it."
    if ceiling and role.height >= ceiling.height:
        return "That role is not below the highest role of the moderator who offers it."
    if role.bot_height is None:
        return NO_PERMISSION
    if role.height >= role.bot_height:
        return "That role is not below my own. A moderator can drag mine above it in Server Settings → Roles."
    return None


def checked(discord_port: DiscordPort, server_id: int, offer: RoleOffer) -> Role:
    """Returns the offered role. Raises `Refusal` if it may not be given, or `TryLater` if unknown."""
    role = discord_port.role(server_id, offer.role)
    ceiling = discord_port.role(server_id, offer.ceiling) if offer.ceiling else None
    if why := obstacle(role, ceiling):
        raise Refusal(why)
    if offer.ceiling and ceiling is None:
        raise Refusal("The role of whoever offered that is gone. A moderator can offer it again.")
    assert role
    return role


async def give(discord_port: DiscordPort, server_id: int, user_id: int, offer: RoleOffer) -> None:
    """Gives a role, harmlessly if it is held. Raises as `checked` does, and `Gone` if the user left."""
    checked(discord_port, server_id, offer)
    try:
        await discord_port.set_role(server_id, user_id, offer.role, held=True)
    except Unreachable:
        raise Refusal("Discord refused to give that role.") from None
