"""What Discord has told of a role, in the runtime's terms."""

import discord

from bot.runtime.ports import Role

_MODERATING = discord.Permissions.elevated() | discord.Permissions(
    view_audit_log=True,
    view_guild_insights=True,
    mention_everyone=True,
    manage_nicknames=True,
    manage_events=True,
    pin_messages=True,
    mute_members=True,
    deafen_members=True,
    move_members=True,
)


def described(role: discord.Role) -> Role:
    server, allowed = role.guild, role.permissions
    # A role with no permission of its own can still be given one in a channel.
    for channel in server.channels:
        allowed |= channel.overwrites_for(role).pair()[0]
    return Role(
        role.name,
        _height(role),
        is_managed=role.managed or role.is_default(),
        powers=tuple(
            name.replace("guild", "server").replace("_", " ").title()
            for name, has in allowed & _MODERATING
            if has
        ),
        bot_height=_height(server.me.top_role) if server.me.guild_permissions.manage_roles else None,
        # Discord sends such a channel without its overwrites, but for one that hides it from everyone.
        unchecked_channels=sum(not each.permissions_for(server.me).view_channel for each in server.channels),
    )


def _height(role: discord.Role) -> tuple[int, int]:
    """Returns a role's rank. Of two in the same position, the older is the higher."""
    return -1 if role.is_default() else role.position, -role.id
