"""Cogs from other packages: those that fail, and the tables of a game that goes missing."""

import subprocess
import sys
from dataclasses import replace
from importlib.metadata import EntryPoint
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import pytest

from bot import wiring
from bot.games import GAMES
from bot.registry import Conflict, Registry
from tests.cogs.room import TURN_SECONDS, labels, moves, said
from tests.registry import SPECS

ROOT = Path(__file__).parents[2]
EXAMPLE, DAY = "sevenfold.cog", 86_400
HALF_WAY = """
from bot.runtime.custom_ids import CustomId
from sevenfold import cog

class StrayId(CustomId, frozen=True):
    forms = ("stray",)

async def setup(bot):
    await cog.setup(bot)
    bot.services.registry.add_routes({StrayId: print})
    bot.services.registry.when_loaded.append(lambda: 1 / 0)
    raise OSError("no art")
"""
SAME_KEY = """
from dataclasses import replace
from msgspec import structs
from sevenfold.cog import SPEC, Sevenfold

async def setup(bot):
    board = structs.replace(SPEC.board, key={key!r})
    bot.services.registry.add_game(replace(SPEC, key={key!r}, name="Impostor", game=Sevenfold(), board=board))
"""


@pytest.fixture
def restart_with(room, monkeypatch, tmp_path):
    """Restarts the bot with just these modules installed. `source` is that of the last."""

    async def restart(*modules, source=None):
        if source:
            (tmp_path / f"{modules[-1]}.py").write_text(source)
            sys.modules.pop(modules[-1], None)
        monkeypatch.syspath_prepend(tmp_path)
        points = [EntryPoint(module, module, wiring.PLUGIN_GROUP) for module in modules]
        monkeypatch.setattr(wiring, "metadata", SimpleNamespace(entry_points=lambda group: points))
        # As in a new process.
        GAMES.pop("sevenfold", None)
        await room.restart()
        return room.env.bot.services.registry

    monkeypatch.syspath_prepend(ROOT / "docs/example-game")
    with patch.dict(GAMES):
        yield restart


def loaded(room):
    bot = room.env.bot
    registry, commands = bot.services.registry, [command.name for command in bot.tree.get_commands()]
    return [
        *map(set, (GAMES, registry.games, registry.presentations, registry.boards, registry.routes)),
        commands,
    ]


@pytest.mark.parametrize(
    ("source", "why"),
    [
        ("import no_such_library", "ModuleNotFoundError: No module named 'no_such_library'"),
        ("SETUP = None", "AttributeError: module 'broken' has no attribute 'setup'"),
        (HALF_WAY, "OSError: no art"),
    ],
    ids=["import", "no setup", "half way"],
)
async def test_a_cog_that_fails_is_logged_and_leaves_nothing_behind(room, restart_with, errors, source, why):
    await restart_with()
    without = loaded(room)
    registry = await restart_with("broken", source=source)
    assert registry.failures == {"broken": why}
    assert "The cog broken did not load" in (logged := errors.pop())
    assert why in logged
    assert loaded(room) == without

    await restart_with("broken", EXAMPLE)
    errors.pop()
    await room.seat(room.friends(2), "sevenfold")
    await room.play_out()
    assert room.showing("Play again")


@pytest.mark.parametrize(("key", "name"), [("euchre", "Euchre"), ("sevenfold", "Sevenfold")])
async def test_a_second_game_with_a_key_is_refused_by_name(restart_with, errors, key, name):
    registry = await restart_with(EXAMPLE, "twin", source=SAME_KEY.format(key=key))
    assert registry.failures == {"twin": f"Conflict: There is already a game with the key '{key}'."}
    assert "The cog twin did not load" in errors.pop()
    assert registry.games[key].name == name
    assert GAMES[key] is registry.games[key].game


def test_a_game_may_not_take_anothers_feat():
    registry, twin = Registry({}, {}), replace(SPECS["dominoes"], feats=SPECS["euchre"].feats[:1])
    registry.add_game(SPECS["euchre"])
    with pytest.raises(Conflict, match="already a feat"):
        registry.add_game(twin)


async def test_a_game_with_no_options_has_the_tables_own_in_its_lobby(room, restart_with):
    await restart_with(EXAMPLE)
    [ada] = room.friends(1)
    await ada.slash("sevenfold start")
    await ada.pick((await ada.press("Options")).response.message, "Slow")
    assert (await room.stored_table(1)).terms.pace == "slow"


async def test_a_typed_move_is_read_with_no_parser_of_the_games_own(room, restart_with):
    await restart_with(EXAMPLE)
    await room.seat(room.friends(2), "sevenfold")
    mover = room.mover
    assert "not a move that you can make" in (await mover.slash("sevenfold play", card="9")).response.content
    card = labels(mover.hand)[0]
    await mover.slash("sevenfold play", card=f" {card} ")
    assert (await room.stored_table(1)).state.pile == (int(card),)


@pytest.mark.parametrize(("pace", "turn_seconds"), [("live", TURN_SECONDS), ("relaxed", 600), ("slow", DAY)])
async def test_the_table_of_a_missing_game_waits_and_then_carries_on(room, restart_with, pace, turn_seconds):
    await restart_with(EXAMPLE)
    friends = await room.seat(room.friends(2), "sevenfold", stake=100, pace=pace)
    await room.play(1)
    before, mover = (await room.stored_table(1)).state, room.mover

    await restart_with()
    await room.wait(3 * turn_seconds)
    assert "not installed just now" in said(await mover.press("My hand"))
    assert "not installed just now" in (await mover.move()).response.content
    await restart_with()
    await room.wait(3 * turn_seconds)
    assert [await person.chips() for person in friends] == [900, 900]

    await restart_with(EXAMPLE)
    await room.wait(turn_seconds * 0.9)
    assert (await room.stored_table(1)).state == before
    await room.wait(turn_seconds * 0.2)
    assert len((await room.stored_table(1)).state.plays) == 2
    await room.play_out()
    assert sorted([await person.chips() for person in friends]) in ([900, 1100], [1000, 1000])


@pytest.mark.parametrize("pace", ["live", "slow"])
@pytest.mark.parametrize("count", [1, 2], ids=["lobby", "game"])
async def test_a_moderator_closes_the_table_of_a_missing_game(room, restart_with, pace, count):
    await restart_with(EXAMPLE)
    friends, mod = room.friends(count), room.person("Mod", manage_messages=True)
    await friends[0].slash("sevenfold start", stake=100, pace=pace)
    for person in friends[1:]:
        await person.press("Join")
        await person.press("My hand")
    await restart_with()
    assert "not installed just now" in said(await friends[0].slash("table end"))
    question = (await mod.slash("table end")).response.message
    await mod.tap(question, "End sevenfold, which is not installed")

    for modules in ((), (EXAMPLE,)):
        assert [await person.chips() for person in friends] == [1000] * count
        assert "Any chips have gone back" in room.posts[-1].content
        assert not any(moves(message) for person in friends for message in (*person.dms, *person.panels))
        await restart_with(*modules)
    await room.seat(friends, "fantan")
    assert room.showing("My hand")


async def test_a_player_whose_game_is_missing_can_still_use_the_bot(room, restart_with):
    await restart_with(EXAMPLE)
    ada, _ = friends = await room.seat(room.friends(2), "sevenfold", stake=100)
    await room.play_out()
    await room.seat(friends, "sevenfold", stake=100)
    await restart_with()
    for command in (
        "table list",
        "table show",
        "table leave",
        "stats",
        "leaderboard",
        "chips history",
        "help",
    ):
        assert "went wrong" not in (await ada.slash(command)).response.content
    assert "You already have a seat at a live table" in said(await ada.slash("dominoes start"))
    await room.seat(friends, "dominoes", pace="slow")
    assert (await room.stored_table(3)).state


def test_the_built_in_games_need_no_cog():
    code = "import sys; from bot.games import GAMES; print(*GAMES, *{'cogs', 'discord'} & set(sys.modules))"
    found = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True, check=True)
    assert found.stdout.split() == ["dominoes", "euchre", "fantan", "holdem", "slots", "stud"]


async def test_a_cog_whose_last_step_fails_does_not_stop_the_start(room, restart_with, errors):
    source = "async def setup(bot): bot.services.registry.when_loaded.insert(0, lambda: 1 / 0)"
    registry = await restart_with("late", source=source)
    assert registry.failures == {"late": "ZeroDivisionError: division by zero"}
    assert "The cog late" in errors.pop()
    await room.person("Ada").slash("league open", game="dominoes")
    assert room.showing("Join")
