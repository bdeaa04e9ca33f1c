"""The stand-in's records in the shapes that Discord sends them."""

import msgspec
from discord import ChannelType, MessageFlags, Permissions
from discord.utils import snowflake_time

from bot.practice.records import BOT_ID, CHANNEL_ID, SERVER_ID, Json, Message, Person, Picture
from bot.practice.world import World

BOT_PERMISSIONS = Permissions(view_channel=True, send_messages=True, embed_links=True, attach_files=True)
PLAYER_PERMISSIONS = BOT_PERMISSIONS | Permissions(use_application_commands=True)

BOT_USER: Json = {"id": BOT_ID, "username": "Sevens Club", "discriminator": "0", "avatar": None, "bot": True}

APPLICATION: Json = {
    "id": BOT_ID,
    "name": BOT_USER["username"],
    "owner": BOT_USER,
    "icon": None,
    "description": "",
    "verify_key": "",
    "bot_public": False,
    "bot_require_code_grant": False,
    "flags": 0,
}


def user(person: Person) -> Json:
    return {"id": person.id, "username": person.name, "discriminator": "0", "avatar": None}


def member(person: Person) -> Json:
    permissions = Permissions.all() if person.manages_server else PLAYER_PERMISSIONS
    return _membership(user(person), permissions)


def _membership(account: Json, permissions: Permissions) -> Json:
    return {
        "user": account,
        "permissions": str(permissions.value),
        "joined_at": snowflake_time(int(account["id"])).isoformat(),
        "roles": [],
        "flags": 0,
    }


def channel(recipient: Person | None) -> Json:
    if recipient:
        return {"id": recipient.dm_id, "type": ChannelType.private.value, "recipients": [user(recipient)]}
    return {
        "id": CHANNEL_ID,
        "guild_id": SERVER_ID,
        "type": ChannelType.text.value,
        "name": "card-room",
        "position": 0,
    }


def server(world: World) -> Json:
    return {
        "id": SERVER_ID,
        "name": "Practice room",
        "unavailable": False,
        "owner_id": next(iter(world.people)),
        "member_count": len(world.people) + 1,
        "members": [_membership(BOT_USER, BOT_PERMISSIONS)],
        "channels": [channel(None)],
        "roles": [{"id": SERVER_ID, "name": "@everyone", "permissions": str(PLAYER_PERMISSIONS.value)}],
    }


def message(world: World, shown: Message) -> Json:
    author = world.people.get(shown.author_id)
    payload: Json = {
        "id": shown.id,
        "type": 0,
        "channel_id": shown.channel_id,
        "author": user(author) if author else BOT_USER,
        # Without a privileged intent, a bot is not told what people write.
        "content": "" if author else shown.content,
        "components": msgspec.to_builtins(shown.rows),
        "attachments": [_attachment(picture) for picture in shown.pictures],
        "flags": MessageFlags(ephemeral=shown.only_for is not None, loading=shown.thinking).value,
        "timestamp": snowflake_time(int(shown.id)).isoformat(),
    }
    if origin := shown.origin:
        asker = user(world.people[origin.person_id])
        payload["interaction_metadata"] = {"id": origin.id, "type": origin.type, "user": asker}
    return payload


def _attachment(picture: Picture) -> Json:
    url = f"/pictures/{picture.id}"
    return msgspec.structs.asdict(picture) | {"url": url, "proxy_url": url}
