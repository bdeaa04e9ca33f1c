"""The page in a real browser at phone width, against a bot that uses every kind of control."""

import gzip
import io
import time

import discord
import pytest
import pytest_asyncio
from PIL import Image
from playwright.async_api import expect

from bot.practice.records import CHANNEL_ID
from bot.text import phone
from bot.values.screen import Button, Link
from tests.practice.browser import bot_is_there, type_line
from tests.practice.showcase import open_thread, picture, png, view_of

pytestmark = pytest.mark.asyncio(loop_scope="module")

MARKUP = "<img src=x onerror=alert(1)>"


@pytest_asyncio.fixture(loop_scope="module")
async def channel(server, bot, page):
    await page.goto(server.url)
    await bot_is_there(page)
    return bot.get_channel(int(CHANNEL_ID))


def newest(page):
    return page.locator("#channel article").last


def tall_picture():
    return picture("A hand", (500, 600))


async def test_a_new_players_name_and_words_stay_text(server, page, channel):
    await page.get_by_role("button", name="Players").click()
    await page.get_by_label("New player's name").fill(MARKUP)
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("button", name=MARKUP, pressed=True)).to_be_visible()
    await type_line(page, f"{MARKUP} [tap](javascript:alert(1))")
    await expect(newest(page).locator(".text")).to_have_text(f"{MARKUP} [tap](javascript:alert(1))")
    await expect(newest(page).locator(".author")).to_have_text(MARKUP)
    await channel.send(f"<@{server.player(MARKUP).person.id}>")
    await expect(newest(page).locator(".mention")).to_have_text(f"@{MARKUP}")
    assert await page.locator("img[src=x], article a").count() == 0


async def test_each_person_chooses_the_language_that_discord_reports(server, page, channel):
    ann = server.player("Ann")
    await page.get_by_role("button", name="Players").click()
    await page.get_by_label("Guest's language in Discord").select_option(label="Deutsch")
    await server.until(lambda: server.player("Guest").person.locale == "de")
    assert ann.person.locale == "en-US"


async def test_markdown_is_drawn_as_discord_draws_it(page, channel):
    cases = {
        "**a *b*** `*c*` ~~d~~": "<p><strong>a <em>b</em></strong> <code>*c*</code> <s>d</s></p>",
        r"**\*\*Ann\_\*\*** a_b_c 2 * 3 * 4": "<p><strong>**Ann_**</strong> a_b_c 2 * 3 * 4</p>",
        r"A\♥ \é \a": r"<p>A♥ é \a</p>",
        "## Title\n-# small\n\n> _said_": '<h4>Title</h4><p class="subtext">small</p><p></p>'
        "<blockquote><p><em>said</em></p></blockquote>",
        "- one\n- two\n3. three": '<ul><li>one</li><li>two</li></ul><ol start="3"><li>three</li></ol>',
        "Pays ```text\n# 7  **x**\n```": "<p>Pays </p><pre># 7  **x**</pre>",
        "[rules](<https://cards.example/a>)": '<p><a href="https://cards.example/a" target="_blank" '
        'rel="noreferrer">rules</a></p>',
    }
    for source, drawn in cases.items():
        message = await channel.send(source)
        assert await page.locator(f'[id="{message.id}"] .text').inner_html() == drawn

    await channel.send(f"<t:{int(time.time()) + 100}:R>")
    countdown = page.locator("time")
    await expect(countdown).to_contain_text("seconds")
    await expect(countdown).not_to_have_text(await countdown.inner_text())


async def test_emojis_are_drawn_and_a_mentioned_command_goes_to_the_composer(bot, page, channel):
    ace = await bot.create_application_emoji(name="ace_of_spades", image=png())
    menu = discord.ui.Select(placeholder="Lead", options=[discord.SelectOption(label="High", emoji=ace)])
    controls = view_of(discord.ui.Button(emoji=ace), menu)
    await channel.send(f"_Led {ace}_ <:gone:1> </cards deal:123>", view=controls)
    await expect(newest(page).locator(".text")).to_have_text("Led :gone: /cards deal")
    await page.get_by_role("link", name="/cards deal").click()
    await expect(page.get_by_label("Message #card-room")).to_have_value("/cards deal ")
    await page.get_by_label("Lead").click()
    button = page.get_by_role("button", name="ace_of_spades", exact=True)
    for place in (page.locator(".text em"), button, page.get_by_role("option")):
        image = place.get_by_alt_text("ace_of_spades")
        await expect(image).to_have_js_property("naturalWidth", 128)
        assert await image.evaluate("image => [image.width, image.height]") == [22, 22]


async def test_a_command_is_found_filled_in_and_run_by_keyboard(page, channel):
    await page.get_by_label("Message #card-room").fill("/dea")
    await page.keyboard.press("Enter")
    await page.keyboard.type("ts")
    await expect(page.get_by_role("listbox").get_by_role("option")).to_have_text(["Hearts"])
    for key in ["ArrowDown", "Enter", "Tab", "3", "Tab", "u", "Tab", "t", "Tab", "g"]:
        await page.keyboard.press(key)
    for key in ["Tab", "Tab", "Enter"]:
        await page.keyboard.press(key)
    await expect(newest(page)).to_contain_text("hearts 3 up True Guest")

    await type_line(page, "/cards deal jack of clubs count: 2 face:up")
    await expect(newest(page)).to_contain_text("jack of clubs 2 up False None")
    await type_line(page, "/cards deal clubs count:9")
    await expect(page.locator("#notice")).to_have_text("count is at most 5.")
    await expect(page.get_by_label("Message #card-room")).to_have_value("/cards deal clubs count:9")


async def test_an_edit_keeps_the_focus_the_scroll_and_a_painted_picture(server, page, channel):
    await type_line(page, "/counter")
    await expect(page.get_by_alt_text("0 taps")).to_have_js_property("complete", True)
    for number in range(20):
        server.player("Guest").client.say(f"Chat {number}")
    await expect(newest(page)).to_contain_text("Chat 19")
    count = page.get_by_role("button", name="Count")
    await count.focus()
    place = await count.bounding_box()
    await page.evaluate("""() => {
        const pictures = document.querySelector(".pictures");
        window.painted = [];
        const observer = new MutationObserver(() => painted.push(pictures.firstChild?.complete));
        observer.observe(pictures, {childList: true});
    }""")
    for taps in (1, 2):
        await page.keyboard.press("Enter")
        await expect(page.get_by_alt_text(f"{taps} taps")).to_be_visible()
        await expect(count).not_to_have_attribute("aria-busy", "true")
    assert await page.evaluate("painted") == [True, True]
    assert (await count.bounding_box())["y"] == place["y"]


async def test_selects_modals_and_disabled_buttons(page, channel):
    await type_line(page, "/counter")
    await page.get_by_role("button", name="Locked").click(force=True)
    assert await page.locator("[aria-busy]").count() == 0
    await expect(newest(page)).to_contain_text("Tapped 0")
    await page.get_by_label("Trump").focus()
    for key in ["Enter", "End", "Enter"]:
        await page.keyboard.press(key)
    await expect(newest(page)).to_contain_text("Trump is spades")
    await page.get_by_role("button", name="Bet").click()
    await page.get_by_label("Amount").fill("all")
    await page.keyboard.press("Enter")
    await expect(newest(page)).to_contain_text("Bet all")
    await expect(page.get_by_role("dialog")).to_have_count(0)


async def test_a_dm_is_marked_unread_linked_to_and_private(server, bot, page, channel):
    server.player("Ann")
    dm = await bot.create_dm(discord.Object(server.player("Guest").person.id))
    hand = await dm.send("Your cards")
    await expect(page.locator("#dm-tab .unread")).to_be_visible()
    await channel.send(view=discord.ui.View().add_item(discord.ui.Button(label="Hand", url=hand.jump_url)))
    await page.get_by_role("link", name="Hand").click()
    await expect(page.get_by_text("Your cards", exact=True)).to_be_visible()
    await expect(page.locator("#dm-tab .unread")).to_be_hidden()
    await page.get_by_role("button", name="Ann", exact=True).click()
    await expect(page.locator("#dm article")).to_have_count(0)


async def test_whoever_has_a_move_is_marked_and_switching_opens_their_hand(server, bot, page, channel):
    dm = await bot.create_dm(discord.Object(server.player("Ann").person.id))
    await dm.send(view=discord.ui.View().add_item(discord.ui.Button(label="Pass", custom_id="move:1:1:pass")))
    await page.get_by_title("Ann has a move to make").click()
    await expect(page.get_by_role("button", name="Pass")).to_be_in_viewport()


async def test_threads_are_marked_linked_to_and_follow_the_person(server, page, channel):
    guest, ann = (server.player(name).person for name in ("Guest", "Ann"))
    first, second = await open_thread(channel, "Table 1"), await open_thread(channel, MARKUP)
    await first.send(f"<@{guest.id}> sits here")
    called = await second.send(f"<@{ann.id}> sits here")
    await channel.send(f"{first.mention} {called.jump_url}")
    await expect(page.locator("#threads button:has(.unread:visible)")).to_have_text(["Table 1", MARKUP])

    await page.get_by_role("link", name="Go to message").click()
    await expect(page.locator("#channel .text")).to_have_text(["@Ann sits here"])
    await expect(page.locator("#threads button:has(.unread:visible)")).to_have_text(["Table 1"])
    await page.locator("#channel-tab").click()
    await page.get_by_role("link", name="#Table 1").click()
    await type_line(page, "Hello", channel="Table 1")
    await expect(page.locator("#channel .text")).to_have_text(["@Guest sits here", "Hello"])

    await page.get_by_role("button", name="Players").click()
    await page.get_by_label("The bot may make threads").click()
    await server.until(lambda: not server.world.bot_makes_threads)
    await page.keyboard.press("Escape")
    await page.get_by_role("button", name="Ann", exact=True).click()
    await expect(page.locator("#channel .text")).to_have_text(["@Ann sits here"])
    await expect(page.get_by_title(f"Your thread: {MARKUP}")).to_be_in_viewport()
    assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth")


async def test_a_gif_is_shown_and_any_other_file_is_a_download(page, channel):
    gif, export = io.BytesIO(), gzip.compress(b"{}")
    frames = [Image.new("RGB", (40, 30), colour) for colour in ("green", "red")]
    frames[0].save(gif, "GIF", save_all=True, append_images=frames[1:])
    spin = discord.File(io.BytesIO(gif.getvalue()), "spin.gif", description="The reels spin")
    sent = await channel.send(files=[spin, discord.File(io.BytesIO(export), "mine.json.gz")])
    assert sent.attachments[0].content_type == "image/gif"
    await expect(page.get_by_alt_text("The reels spin")).to_have_js_property("naturalWidth", 40)
    async with page.expect_download() as started:
        await page.get_by_role("link", name="Download mine.json.gz").click()
    download = await started.value
    assert (download.suggested_filename, (await download.path()).read_bytes()) == ("mine.json.gz", export)


async def test_a_chat_opened_from_the_other_tab_rests_on_its_newest_message(server, page, channel):
    await page.locator("#dm-tab").click()
    # If it is measured too narrow, what is out of sight then shrinks, and what is in sight grows.
    for text in ("Long enough to wrap. " * 60, "Hi\n" * 30):
        server.player("Guest").client.say(text)
    await channel.send(file=tall_picture())
    await expect(page.locator(".pictures img")).to_be_attached()
    await page.locator("#channel-tab").click()
    await expect(page.locator(".pictures img")).to_be_in_viewport(ratio=1)


async def test_a_message_is_as_tall_as_on_a_phone(page, channel):
    cases = [
        ("-# Euchre · hand 3\nAnn passed. Bob passed.\n**Your turn** · ends <t:1:R>", ["Pass"], True),
        ("## Rules\n" + "Take three of the five tricks to score a point. " * 4, ["A"] * 5, False),
        ("-# " + "The dealer picks up the card and then discards. " * 3, ["Order it up", "Go alone"], False),
        ("Your bet", ["Fold", "Call 20", "Raise to 40", "Raise to 100", "All in for 1,000"], True),
    ]
    message = await channel.send("Dealing")
    for text, labels, pictured in cases:
        controls = view_of(*(discord.ui.Button(label=label, row=0) for label in labels))
        controls.add_item(discord.ui.Button(label="Table", url="https://cards.example", row=1))
        files = [picture("A hand", (1000, 780))] * pictured
        await message.edit(content=text, view=controls, attachments=files)
        await expect(page.locator(".row button")).to_have_text(labels)
        rows = [tuple(Button(label, "id") for label in labels), (Link("Table", ""),)]
        expected = 24 + phone.text_height(text) + 248 * pictured + phone.rows_height(rows)
        parts = [".heading", ".controls", ".feed"]
        top, foot, feed = [await page.locator(f"#channel {part}").bounding_box() for part in parts]
        bottom = foot["y"] + foot["height"]
        assert bottom - top["y"] == pytest.approx(expected, abs=2), text
        assert (foot["x"], foot["width"], feed["height"]) == (64, 310, 560)
        assert bottom == pytest.approx(feed["y"] + feed["height"], abs=1)


async def test_a_double_tap_sends_a_form_once_and_a_button_twice(server, page, channel):
    async def sent_by_double_tap(label):
        # The second tap comes before the first can be answered.
        return await page.get_by_role("button", name=label).evaluate("""button => {
            const real = fetch;
            let sent = 0;
            window.fetch = (...request) => (sent++, real(...request));
            button.click();
            button.click();
            window.fetch = real;
            return sent;
        }""")

    await type_line(page, "/cards deal")
    await page.get_by_label("suit", exact=True).fill("clubs")
    assert await sent_by_double_tap("Run") == 1
    await type_line(page, "/counter")
    await page.get_by_role("button", name="Bet").click()
    await page.get_by_label("Amount").fill("all")
    assert await sent_by_double_tap("Submit") == 1
    await expect(newest(page)).to_contain_text("Bet all")
    assert await sent_by_double_tap("Count") == 2
    await expect(newest(page)).to_contain_text("Tapped 2")


async def test_room_kept_for_buttons_that_have_gone_does_not_hide_the_prompt(page, channel):
    await page.set_viewport_size({"width": 1000, "height": 640})
    menus = discord.ui.View()
    for suit in ("spades", "hearts", "clubs", "diamonds", "jokers"):
        menus.add_item(discord.ui.Select(placeholder=suit, options=[discord.SelectOption(label="Ace")]))
    hand = await channel.send("Name a card", view=menus, file=tall_picture())
    await expect(page.get_by_label("jokers")).to_be_in_viewport()
    await hand.edit(content="You must follow hearts\nAnn is winning\nYour turn", view=None)
    await expect(page.get_by_text("You must follow hearts")).to_be_in_viewport(ratio=1)


async def test_in_a_crowd_you_and_whoever_is_to_move_are_both_in_sight(server, bot, page, channel):
    *_, last = (server.player(f"Player {number}").person for number in range(9))
    dm = await bot.create_dm(discord.Object(last.id))
    await dm.send(view=discord.ui.View().add_item(discord.ui.Button(label="Pass", custom_id="move:1:1:pass")))
    for title in ("Player 8 has a move to make", "Play as Guest"):
        await expect(page.get_by_title(title)).to_be_in_viewport(ratio=0.9)


async def test_the_slow_network_switch_is_in_sight_and_shared(server, page, channel):
    switch = page.get_by_role("switch", name="Slow network")
    await expect(switch).to_be_in_viewport(ratio=1)
    await page.get_by_text("Slow network").click()
    await server.until(lambda: server.network.slow)
    await page.reload()
    await expect(switch).to_be_checked()
    server.network.slow = False
    await expect(switch).not_to_be_checked()


async def test_a_deferral_shows_as_thinking_until_it_is_filled_in(bot, page, channel):
    await type_line(page, "/hold")
    interaction = await bot.held.get()
    await interaction.response.defer(thinking=True)
    await expect(newest(page).locator(".text")).to_have_text("Sevens Club is thinking…")
    await interaction.edit_original_response(content="You win")
    await expect(newest(page).locator(".text")).to_have_text("You win")


async def test_a_thread_on_a_message_is_opened_from_it_even_when_archived(server, page, channel):
    lobby = await channel.send("Lobby", silent=True)
    thread = await lobby.create_thread(name="Table 1")
    await thread.send(lobby.jump_url)
    await expect(newest(page).locator(".note")).to_have_text("silent")
    await page.locator("#threads button").click()
    await page.get_by_role("link", name="Go to message").click()
    await thread.edit(archived=True)
    await expect(page.locator("#threads button")).to_have_count(0)
    await page.get_by_role("link", name="Thread: Table 1").click()
    await expect(page.get_by_label("Message #Table 1")).to_be_visible()
    server.network.delete_thread(str(thread.id))
    await expect(page.locator("#channel article")).to_have_count(1)
    await expect(page.locator("#channel .text")).to_have_text(["Lobby"])
