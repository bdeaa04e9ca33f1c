"""What Discord has told of a role, in the runtime's terms."""

import discord

from bot.runtime.ports import Role
from bot.values.language import Phrase

# The permissions that make a role a moderator's.
_MODERATING = {
    "kick_members": Phrase("Kick Members"),
    "ban_members": Phrase("Ban Members"),
    "administrator": Phrase("Administrator"),
    "manage_channels": Phrase("Manage Channels"),
    "manage_guild": Phrase("Manage Server"),
    "view_audit_log": Phrase("View Audit Log"),
    "manage_messages": Phrase("Manage Messages"),
    "mention_everyone": Phrase("Mention Everyone"),
    "view_guild_insights": Phrase("View Server Insights"),
    "mute_members": Phrase("Mute Members"),
    "deafen_members": Phrase("Deafen Members"),
    "move_members": Phrase("Move Members"),
    "manage_nicknames": Phrase("Manage Nicknames"),
    "manage_roles": Phrase("Manage Roles"),
    "manage_webhooks": Phrase("Manage Webhooks"),
    "manage_expressions": Phrase("Manage Expressions"),
    "manage_events": Phrase("Manage Events"),
    "manage_threads": Phrase("Manage Threads"),
    "moderate_members": Phrase("Moderate Members"),
    "pin_messages": Phrase("Pin Messages"),
}


def described(role: discord.Role) -> Role:
    server, allowed = role.guild, role.permissions
    # A role with no permission of its own can still be given one in a channel.
    for channel in server.channels:
        allowed |= channel.overwrites_for(role).pair()[0]
    return Role(
        role.name,
        _height(role),
        is_managed=role.managed or role.is_default(),
        powers=tuple(str(name) for flag, name in _MODERATING.items() if getattr(allowed, flag)),
        bot_height=_height(server.me.top_role) if server.me.guild_permissions.manage_roles else None,
        # Discord sends such a channel without its overwrites, but for one that hides it from everyone.
        unchecked_channels=sum(not each.permissions_for(server.me).view_channel for each in server.channels),
    )


def _height(role: discord.Role) -> tuple[int, int]:
    """Returns a role's rank. Of two in the same position, the older is the higher."""
    return -1 if role.is_default() else role.position, -role.id
