"""Who may talk to the room, and what it does with nonsense."""

import socket

import aiohttp
import pytest
import pytest_asyncio
from yarl import URL

from bot.host.settings import HostError
from bot.practice import stand_in
from bot.practice.folder import Folder
from bot.practice.world import World

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest_asyncio.fixture(loop_scope="module")
async def http(server):
    async with aiohttp.ClientSession(server.url) as session:
        yield session


@pytest.fixture
def actions(server):
    return f"/people/{server.player('Guest').person.id}"


@pytest.fixture
def unopened(tmp_path):
    folder = Folder(tmp_path)
    with folder.held():
        yield stand_in.StandIn(World(folder))


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener.getsockname()[1]


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "cards.example"},
        {"Host": "127.0.0.1.cards.example"},
        {"Host": "localhost:80@cards.example"},
        {"Origin": "http://cards.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
)
async def test_a_foreign_host_or_origin_is_refused_everywhere(server, http, actions, headers):
    for path in ("/", "/page/main.js", "/live", "/gateway", "/files/1", "/api/v10/users/@me"):
        assert (await http.get(path, headers=headers)).status == 403
    assert (await http.post(actions, json={"do": "say", "text": "Hi"}, headers=headers)).status == 403
    assert server.posts() == []


@pytest.mark.parametrize("name", ["127.0.0.1", "localhost"])
async def test_its_own_page_is_served(server, http, actions, name):
    host = f"{name}:{URL(server.url).port}"
    headers = {"Host": host, "Origin": f"http://{host}"}
    assert "default-src 'self'" in (await http.get("/", headers=headers)).headers["Content-Security-Policy"]
    await http.post(actions, json={"do": "say", "text": "Hi"}, headers=headers)
    assert [post.content for post in server.posts()] == ["Hi"]


@pytest.mark.parametrize("path", ["/page/..%2Froom.py", "/files/..%2Fworld.json"])
async def test_no_other_file_is_served(http, path):
    assert (await http.get(URL(path, encoded=True))).status == 404


async def test_only_the_rooms_own_bot_signs_in(server, http):
    assert (await http.get("/api/v10/users/@me", headers={"Authorization": "Bot other"})).status == 401
    async with http.ws_connect("/gateway") as gateway:
        await gateway.send_json({"op": 2, "d": {"token": "other"}})
        heard = [frame.json()["op"] async for frame in gateway]
    assert (gateway.close_code, 0 in heard) == (4004, False)


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("{", "truncated"),
        ('{"do": "dance"}', "dance"),
        ('{"do": "say", "text": 7}', "text"),
        ('{"do": "say", "text": " "}', "1 to 2,000 characters"),
        ('{"do": "invite", "name": ""}', "1 to 32 characters"),
        ('{"do": "invite", "name": "two\\nlines"}', "one line"),
        ('{"do": "invite", "name": "Guest"}', "already here"),
        ('{"do": "tap", "message_id": "1", "custom_id": "x"}', "gone"),
        ('{"do": "run", "name": "nothing"}', "not a command"),
        ('{"do": "allowthreads", "allowed": "maybe"}', "allowed"),
        ('{"do": "slownetwork", "on": "very"}', "bool"),
    ],
)
async def test_nonsense_gets_a_reason(http, actions, body, reason):
    response = await http.post(actions, data=body)
    assert response.status == 400
    assert reason in (await response.json())["error"]


async def test_a_busy_usual_port_gives_way_to_a_free_one(unopened, busy_port, monkeypatch):
    monkeypatch.setattr(stand_in, "USUAL_PORT", busy_port)
    async with unopened.listening(None) as url, aiohttp.ClientSession() as http:
        assert URL(url).port != busy_port
        assert (await http.get(url)).status == 200


async def test_a_busy_chosen_port_is_an_error(unopened, busy_port):
    with pytest.raises(HostError, match=f"Port {busy_port} is in use"):
        async with unopened.listening(busy_port):
            pass
