"""Places where a command arrives although the bot cannot post. Each moves the room there."""

import discord
from simcord.builders import ChannelHandle


def deny(room, permission):
    """simcord's bot begins with far more than the invite link asks for."""
    for role in room.env.backend.get_guild(room.guild.id).roles.values():
        role.permissions &= ~discord.Permissions.VALID_FLAGS[permission]


async def private_thread(room, *, with_bot=False):
    """simcord would tell the bot of any thread, and Discord tells only its members."""
    deny(room, "manage_threads")
    backend, kind = room.env.backend, discord.ChannelType.private_thread.value
    thread = backend.create_thread(room.channel.id, "Us", room.people[0].user.id, type=kind, broadcast=False)
    if with_bot:
        thread.thread_members[backend.bot_user.id] = backend.now_iso()
        backend.announce_thread_create(thread)
    room.channel = ChannelHandle(room.env, room.guild, thread)
    await room.env.settle()


async def voice_chat(room, *, connect=False):
    room.channel = room.guild.create_voice_channel("Lounge")
    if not connect:
        deny(room, "connect")
    await room.env.settle()


async def only_commands(room):
    room.env.backend.emit("GUILD_DELETE", {"id": str(room.guild.id)})
    await room.env.settle()


async def locked_thread(room):
    await private_thread(room, with_bot=True)
    room.env.bot.get_channel(room.channel.id).locked = True


CAUSES = {
    private_thread: "not in this private thread",
    voice_chat: "the Connect permission",
    only_commands: "not a member",
    locked_thread: "thread is locked",
}
