"""The stand-in when it is rough, as discord.py and a bare HTTP client find it."""

import asyncio
from datetime import timedelta

import aiohttp
import discord
import pytest
import pytest_asyncio

from bot.practice import transit
from bot.practice.errors import Declined
from bot.practice.limits import Limit, Limits
from bot.practice.records import BOT_ID, CHANNEL_ID
from bot.ui.internals import API
from tests.practice.showcase import held, open_thread, picture, refusal

pytestmark = pytest.mark.asyncio(loop_scope="module")

POSTS = f"/channels/{CHANNEL_ID}/messages"
NEVER = 3600  # no window resets during a test


@pytest.fixture
def network(server):
    return server.network


@pytest_asyncio.fixture(loop_scope="module")
async def call(server):
    """Makes one request as the bot, with none of the library's waits and retries."""
    headers = {"Authorization": f"Bot {server.stand_in.token}"}
    async with aiohttp.ClientSession(server.url, headers=headers) as session:

        async def call(method, path):
            response = await session.request(method, API + path, json={"content": "Hi"})
            await response.read()
            return response

        yield call


@pytest.fixture
def uploads_begun(monkeypatch):
    """Gets an item as each upload joins the uplink's queue."""
    begun, upload = asyncio.Queue(), transit.Transit._upload

    async def noted(*arguments):
        begun.put_nowait(None)
        await upload(*arguments)

    monkeypatch.setattr(transit.Transit, "_upload", noted)
    return begun


async def answered(bot, player):
    interaction, waiting = await held(bot, player)
    await interaction.response.send_message("Answer")
    await waiting
    return interaction


async def test_half_the_latency_comes_before_a_request_lands_and_half_after(
    server, network, call, monkeypatch
):
    waits, sleep = [], asyncio.sleep

    async def note(seconds):
        waits.append((50 <= seconds <= 100, len(server.posts())))
        await sleep(0)

    network.latency = 100, 200
    with monkeypatch.context() as patch:
        patch.setattr(asyncio, "sleep", note)
        await call("POST", POSTS)
    assert waits == [(True, 0), (True, 1)]


async def test_uploads_queue_while_words_pass(server, bot, network, guest, channel, uploads_begun):
    interaction = await answered(bot, guest)
    network.uplink, uploads = 0, []
    for send, text in ((channel.send, "First"), (interaction.followup.send, "Second")):
        uploads.append(asyncio.create_task(send(text, file=picture(text))))
        await uploads_begun.get()
    await interaction.client.http.request(discord.http.Route("GET", "/users/@me"))
    assert [post.content for post in server.posts()] == ["Answer"]
    network.uplink = 1_000_000
    await asyncio.gather(*uploads)
    assert [post.content for post in server.posts()] == ["Answer", "First", "Second"]
    assert [exchange.uploaded > 0 for exchange in network.log][-3:] == [False, True, True]


async def test_an_abandoned_upload_frees_the_uplink(server, network, channel, uploads_begun):
    network.uplink = 0
    upload = asyncio.create_task(channel.send(file=picture("late")))
    await uploads_begun.get()
    upload.cancel()
    await server.until(lambda: network.log[-1].uploaded)
    assert server.posts() == []


async def test_an_answers_upload_counts_against_its_deadline(bot, network, guest):
    network.uplink, network.answer_seconds = 0, 0.05
    interaction, waiting = await held(bot, guest)
    answer = asyncio.create_task(interaction.response.send_message(file=picture("late")))
    with pytest.raises(Declined, match="did not answer"):
        await waiting
    network.uplink = None
    assert await refusal(answer) == (404, 10062)


async def test_sends_and_edits_share_their_own_channels_limit(server, network, call):
    network.limits = Limits(channel=Limit(5, NEVER))
    first = await call("POST", POSTS)
    table = f"{POSTS}/{(await first.json())['id']}"
    edits = [await call("PATCH", table) for _ in range(4)]
    assert [each.headers["X-RateLimit-Remaining"] for each in (first, *edits)] == list("43210")
    refused = await call("POST", POSTS)
    body = await refused.json()
    assert (refused.status, body["global"], len(server.posts())) == (429, False, 1)
    assert 0 < float(refused.headers["X-RateLimit-Reset-After"]) <= body["retry_after"] <= NEVER
    assert (await call("POST", f"/channels/{server.player('Guest').person.dm_id}/messages")).status == 200
    assert (await call("DELETE", table)).status == 204


async def test_each_token_has_a_limit_apart_from_the_channels(bot, network, guest, call):
    network.limits = Limits(channel=Limit(0, NEVER), token=Limit(2, NEVER))
    for _ in range(2):
        original = f"/webhooks/{BOT_ID}/{(await answered(bot, guest)).token}/messages/@original"
        assert [(await call("PATCH", original)).status for _ in range(3)] == [200, 200, 429]


async def test_the_library_keeps_to_the_headers_and_the_limit_resets(server, network, channel):
    network.limits = Limits(channel=Limit(2, 0.05))
    for number in range(5):
        await channel.send(str(number))
    assert (len(server.posts()), network.statuses[429]) == (5, 0)


async def test_backdated_posts_are_old_and_their_edits_are_throttled(bot, network, guest, channel, call):
    network.backdate_posts(timedelta(hours=1))
    old, interaction = await channel.send("Table"), await answered(bot, guest)
    reply = await interaction.edit_original_response(content="The token is still young")
    network.backdate_posts(timedelta())
    new = await channel.send("Table")
    assert all(new.created_at - each.created_at >= timedelta(hours=1) for each in (old, reply))
    network.limits = Limits(old_edits=Limit(1, NEVER))
    edits = [await call("PATCH", f"{POSTS}/{each.id}") for each in (old, new, new, old)]
    assert [each.status for each in edits] == [200, 200, 200, 429]
    assert (await edits[-1].json())["code"] == 30046


async def test_a_global_limit_spares_tokens_and_ends(bot, network, guest, channel, call):
    network.limit_globally(NEVER)
    refused = await call("GET", "/users/@me")
    assert (refused.status, (await refused.json())["global"]) == (429, True)
    await (await answered(bot, guest)).followup.send("More")
    network.limit_globally(0.05)
    await channel.send("After the library's own wait")


async def test_an_outage_meets_every_request_and_may_lose_only_the_response(server, network, call):
    network.outage = 503
    for path in (POSTS, "/users/@me/channels", "/interactions/1/token/callback", f"/webhooks/{BOT_ID}/token"):
        assert (await call("POST", path)).status == 503
    assert (network.refused(503), server.posts()) == ({"POST": 4}, [])
    network.lands_anyway = True
    assert ((await call("POST", POSTS)).status, len(server.posts())) == (503, 1)
    network.outage = None
    assert (await call("GET", "/users/@me")).status == 200


async def test_a_flaky_channel_refuses_every_other_try(network, call):
    network.flaky = 429
    assert [(await call("POST", POSTS)).status for _ in range(4)] == [429, 200, 429, 200]


async def test_uploads_and_new_dms_can_be_refused_by_themselves(bot, network, guest, channel):
    network.refuses_uploads = network.refuses_new_dms = True
    assert await refusal(channel.send("Table", file=picture("table"))) == (400, 20009)
    assert await refusal(bot.create_dm(discord.Object(guest.person.id))) == (400, 40003)
    interaction, waiting = await held(bot, guest)
    assert await refusal(interaction.response.send_message(file=picture("hand"))) == (400, 20009)
    await interaction.response.send_message("Words alone")
    await waiting
    await bot.get_partial_messageable(int(guest.person.dm_id)).send("A known DM")


async def test_a_server_goes_and_comes_back_while_dms_carry_on(bot, network, guest, channel):
    thread, interaction = await open_thread(channel, "Table 1"), await answered(bot, guest)
    counter = await guest.run("counter")
    network.lose_server()
    assert (await bot.wait_for("guild_unavailable")).unavailable
    for send in (channel.send, thread.send, interaction.followup.send):
        assert await refusal(send("x")) == (403, 50001)
    for act in (guest.run("counter"), guest.tap("Count", counter)):
        with pytest.raises(Declined, match="unavailable"):
            await act
    await guest.run("counter", in_dm=True)
    network.regain_server()
    assert not (await bot.wait_for("guild_available")).unavailable
    await thread.send("Back")


async def test_a_deleted_thread_is_announced_and_then_unknown(server, bot, network, channel):
    thread = await open_thread(channel, "Table 1")
    table = await thread.send("Table")
    network.delete_thread(str(thread.id))
    assert (await bot.wait_for("raw_thread_delete")).parent_id == channel.id
    for request in (thread.send("x"), table.edit(content="x"), thread.edit(archived=True)):
        assert await refusal(request) == (404, 10003)
    assert server.world.messages == {}
