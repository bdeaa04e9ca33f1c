import asyncio
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import discord
import pytest

from bot import __version__
from bot.cli import main
from bot.host.settings import KEYS
from storage import activities, players
from storage.activities import ActivityRow, Key


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for key in KEYS:
        monkeypatch.delenv(key, raising=False)
    (tmp_path / ".env").write_text("DISCORD_TOKEN=a.b.c\nDATABASE_PATH=club.db\n")
    return tmp_path


def refusal(*arguments):
    with pytest.raises(SystemExit) as stopped:
        main(arguments)
    return stopped.value.code


def test_the_version_is_the_newest_in_the_changelog(capsys):
    assert refusal("--version") == 0
    changelog = (Path(__file__).parents[1] / "CHANGELOG.md").read_text()
    assert capsys.readouterr().out.split() == ["sevens-club", re.findall("^## (.*)", changelog, re.M)[0]]


def test_run_with_no_token_says_how_to_get_one(folder):
    (folder / ".env").unlink()
    assert "discord.com/developers" in refusal("run")
    assert not list(folder.iterdir())


def test_a_refused_token_is_one_sentence_without_the_token(monkeypatch):
    async def refuse(*_):
        raise discord.LoginFailure

    monkeypatch.setattr(discord.http.HTTPClient, "static_login", refuse)
    said = refusal("run")
    assert said.startswith("Discord refused the token")
    assert "a.b.c" not in said
    monkeypatch.setattr(discord.http.HTTPClient, "static_login", lambda *_: pytest.fail("It was tried again"))
    assert refusal("run") == said


def test_check_before_the_first_start_makes_nothing(folder, capsys):
    main(["check"])
    assert "will be made" in capsys.readouterr().out
    assert not (folder / "club.db").exists()


async def test_check_and_backup_work_while_the_bot_runs(database, folder, capsys):
    await players.meet(database, 1, 2, "Ada")
    await asyncio.to_thread(main, ["check"])
    assert "is sound" in capsys.readouterr().out

    main(["backup", "copy.db"])
    with closing(sqlite3.connect(folder / "copy.db")) as copy:
        assert copy.execute("SELECT name FROM players").fetchall() == [("Ada",)]
    assert "already exists" in refusal("backup", "copy.db")
    assert "already exists" in refusal("backup", "club.db")
    assert "cannot be written" in refusal("backup", "no/such/folder.db")


async def test_check_finds_a_table_that_will_not_load(database):
    async with database.transaction() as transaction:
        await activities.add(transaction, ActivityRow(Key("table", 5), 1, 1, 1, None, False, "{}"), None)
    assert "Table 5 will not load" in await asyncio.to_thread(refusal, "check")


@pytest.mark.parametrize("arguments", [["check"], ["run"], ["backup", "copy.db"]])
def test_a_file_that_is_no_database_is_named_and_left_alone(folder, arguments):
    (folder / "club.db").write_text("A shopping list, long enough to pass for a header. " * 20)
    assert "club.db is not a SQLite database" in refusal(*arguments)
    assert (folder / "club.db").read_text().startswith("A shopping list")
    assert not list(folder.glob("copy*"))


def test_there_is_nothing_to_back_up_before_the_first_start():
    assert "no database at club.db" in refusal("backup", "copy.db")


def test_status_before_the_first_start_is_unwell_and_makes_nothing(folder, capsys):
    assert refusal("status") == 1
    assert (
        capsys.readouterr().out == f"Running: no\nVersion: {__version__}\nOpen tables: 0\nLast backup: none\n"
    )
    assert [file.name for file in folder.iterdir()] == [".env"]


@pytest.mark.parametrize("command", ["run", "check"])
@pytest.mark.parametrize("is_emptied", [False, True])
def test_backups_with_no_database_stop_the_bot_and_are_kept(folder, command, is_emptied):
    (copy := folder / "club-backups" / "2020-01-01-auto-daily.db").parent.mkdir()
    copy.touch()
    if is_emptied:
        (folder / "club.db").touch()
    said = refusal(command)
    assert f"copy club-backups/{copy.name} to club.db" in said
    assert "To start afresh" in said
    assert copy.exists()
    assert (folder / "club.db").exists() is is_emptied
