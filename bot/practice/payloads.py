"""The stand-in's records in the shapes that Discord sends them."""

import msgspec
from discord import ChannelType, MessageFlags, Permissions
from discord.utils import snowflake_time

from bot.practice.records import (
    BOT_ID,
    BOT_NAME,
    BOT_ROLE,
    CHANNEL_ID,
    ROLES,
    SERVER_ID,
    Emoji,
    File,
    Json,
    Message,
    Person,
    Role,
    Thread,
)
from bot.practice.world import World

MAKE_THREADS = Permissions(create_public_threads=True)
BOT_PERMISSIONS = MAKE_THREADS | Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)
PLAYER_PERMISSIONS = BOT_PERMISSIONS | Permissions(use_application_commands=True)

FOR_A_ROLE, FOR_A_MEMBER = 0, 1  # the kinds of a channel's permission overwrite
HIDDEN_CHANNEL_ID = "700000000000000009"
A_DAY_IN_MINUTES = 1440

BOT_USER: Json = {"id": BOT_ID, "username": BOT_NAME, "discriminator": "0", "avatar": None, "bot": True}

APPLICATION: Json = {
    "id": BOT_ID,
    "name": BOT_USER["username"],
    "owner": BOT_USER,
    "icon": None,
    "description": "",
    "verify_key": "",
    "bot_public": True,
    "bot_require_code_grant": False,
    "flags": 0,
    "integration_types_config": {
        "0": {"oauth2_install_params": {"scopes": ["applications.commands"], "permissions": "0"}}
    },
}


def user(person: Person) -> Json:
    return {
        "id": person.id,
        "username": person.username or person.name,
        "global_name": person.name,
        "discriminator": "0",
        "avatar": person.avatar,
    }


def member(person: Person) -> Json:
    permissions = Permissions.all() if person.manages_server else PLAYER_PERMISSIONS
    return _membership(user(person), permissions, person.role_ids)


def _membership(account: Json, permissions: Permissions, role_ids: list[str]) -> Json:
    return {
        "user": account,
        "permissions": str(permissions.value),
        "joined_at": snowflake_time(int(account["id"])).isoformat(),
        "roles": role_ids,
        "flags": 0,
    }


def bot_permissions(world: World) -> Permissions:
    return BOT_PERMISSIONS if world.bot_makes_threads else BOT_PERMISSIONS & ~MAKE_THREADS


def channel(world: World, channel_id: str = CHANNEL_ID) -> Json:
    if channel_id in world.threads:
        return thread(world.threads[channel_id])
    if recipient := world.recipient(channel_id):
        return {"id": recipient.dm_id, "type": ChannelType.private.value, "recipients": [user(recipient)]}
    denied = BOT_PERMISSIONS ^ bot_permissions(world)
    return {
        "id": CHANNEL_ID,
        "guild_id": SERVER_ID,
        "type": (ChannelType.news if world.is_announcement_channel else ChannelType.text).value,
        "name": "card-room",
        "position": 0,
        "permission_overwrites": [
            {"id": BOT_ID, "type": FOR_A_MEMBER, "allow": "0", "deny": str(denied.value)}
        ],
    }


def hidden_channel() -> Json:
    """A channel that the bot may not view, as Discord obscures it."""
    hides = {"id": SERVER_ID, "type": FOR_A_ROLE, "allow": "0", "deny": str(Permissions.view_channel.flag)}
    return {
        "id": HIDDEN_CHANNEL_ID,
        "type": ChannelType.text.value,
        "name": "___hidden___",
        "position": 1,
        "flags": 1 << 17,
        "permission_overwrites": [hides],
    }


def thread_type(world: World) -> ChannelType:
    return ChannelType.news_thread if world.is_announcement_channel else ChannelType.public_thread


def thread(shown: Thread) -> Json:
    return {
        "id": shown.id,
        "guild_id": SERVER_ID,
        "parent_id": CHANNEL_ID,
        "owner_id": BOT_ID,
        "type": ChannelType.public_thread.value,
        "name": shown.name,
        "message_count": 0,
        "member_count": 1,
        "thread_metadata": {
            "archived": shown.archived,
            "auto_archive_duration": A_DAY_IN_MINUTES,
            "archive_timestamp": snowflake_time(int(shown.id)).isoformat(),
        },
    }


def emoji(shown: Emoji) -> Json:
    return {
        "id": shown.id,
        "name": shown.name,
        "user": BOT_USER,
        "roles": [],
        "require_colons": True,
        "managed": False,
        "animated": False,
        "available": True,
    }


def role(world: World, shown: Role) -> Json:
    is_stripped = shown is BOT_ROLE and not world.bot_manages_roles
    return {
        "id": shown.id,
        "name": shown.name,
        "position": ROLES.index(shown) + 1,
        "permissions": "0" if is_stripped else str(shown.permissions.value),
        "managed": shown is BOT_ROLE,
    }


def server(world: World) -> Json:
    return {
        "id": SERVER_ID,
        "name": "Practice room",
        "unavailable": False,
        "owner_id": next(iter(world.people)),
        "member_count": len(world.people) + 1,
        "members": [_membership(BOT_USER, BOT_PERMISSIONS, [BOT_ROLE.id])],
        "channels": [channel(world), *[hidden_channel()] * world.has_hidden_channel],
        "threads": [thread(each) for each in world.threads.values() if not each.archived],
        "roles": [
            {"id": SERVER_ID, "name": "@everyone", "permissions": str(PLAYER_PERMISSIONS.value)},
            *(role(world, each) for each in ROLES),
        ],
    }


def message(world: World, shown: Message) -> Json:
    author, mentions_bot = world.people.get(shown.author_id), f"<@{BOT_ID}>" in shown.content
    # Without a privileged intent, a bot is told what people write only if it is meant for the bot.
    is_told = not author or mentions_bot or not world.in_server(shown.channel_id)
    payload: Json = {
        "id": shown.id,
        "type": 0,
        "channel_id": shown.channel_id,
        "author": user(author) if author else BOT_USER,
        "content": shown.content if is_told else "",
        "mentions": [BOT_USER] if mentions_bot else [],
        "mention_roles": [],
        "components": msgspec.to_builtins(shown.rows),
        "attachments": [_attachment(file) for file in shown.files],
        "flags": MessageFlags(
            ephemeral=shown.only_for is not None, loading=shown.thinking, suppress_notifications=shown.silent
        ).value,
        "timestamp": snowflake_time(int(shown.id)).isoformat(),
    }
    if origin := shown.origin:
        asker = user(world.people[origin.person_id])
        payload["interaction_metadata"] = {"id": origin.id, "type": origin.type, "user": asker}
    return payload


def _attachment(file: File) -> Json:
    url = f"/files/{file.id}"
    return msgspec.structs.asdict(file) | {"url": url, "proxy_url": url}
