import pytest

from bot.ui import drawing
from tests.cogs.test_privacy import delete


@pytest.fixture
def tables_drawn(room, monkeypatch):
    """The first sitter of each picture of a game, in the order drawn."""
    seen, undrawn = [], drawing._drawn

    def note(picture):
        seen.extend(getattr(picture.subject, "sitters", ())[:1])
        return undrawn(picture)

    monkeypatch.setattr(drawing, "_drawn", note)
    return seen


def account(room, person):
    return room.env.backend.users[person.user.id]


async def test_a_running_table_follows_a_persons_avatar_and_username(room, tables_drawn):
    ada, _ = await room.seat(room.friends(2), "dominoes", players=2)
    server, user = room.guild.id, ada.user.id
    assert (tables_drawn[-1].username, tables_drawn[-1].avatar) == ("user0", "")

    account(room, ada).name, account(room, ada).avatar = "ada", "a_moving"
    await ada.slash("chips balance")
    assert (tables_drawn[-1].username, tables_drawn[-1].avatar) == ("ada", f"/avatars/{user}/a_moving.png")

    room.env.backend.guilds[server].members[user].avatar = "here"
    await ada.slash("chips balance")
    assert tables_drawn[-1].avatar == f"/guilds/{server}/users/{user}/avatars/here.png"


async def test_an_avatar_is_asked_for_when_its_owner_is_seen_and_dropped_with_their_data(room, monkeypatch):
    ada, kept = room.person("Ada"), room.env.bot.sender.avatars
    account(room, ada).avatar = "abc"
    monkeypatch.setattr(kept, "fetch", lambda path: kept._kept.setdefault(path, b"photo"))
    await ada.slash("chips balance")
    assert list(kept._kept) == [f"/avatars/{ada.user.id}/abc.png"]
    await delete(ada)
    assert not kept._kept
    assert await room.database.rows("SELECT username, avatar FROM players") == [("", "")]
