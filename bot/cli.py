"""The `sevens-club` command. Each subcommand imports only what it needs, to start quickly."""

import argparse
import asyncio
import gc
import logging
import signal
import sys
import time
from collections.abc import Coroutine, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from bot import __version__
from bot.host.settings import NO_TOKEN, HostError, Settings, load_settings
from storage.errors import StorageError


def main(argv: Sequence[str] | None = None) -> None:
    arguments = _parser().parse_args(argv)
    try:
        settings = load_settings()
        _start_logging(settings.log_level)
        match arguments.command:
            case "check":
                _check(settings)
            case "status":
                _status(settings)
            case "backup":
                _back_up(settings, arguments.file.expanduser())
            case "practice":
                _practise(settings, arguments.port)
            case None if not settings.token:
                print(f"{NO_TOKEN}\nMeanwhile, here is the practice room.", flush=True)
                _practise(settings, None)
            case _:
                _run(settings)
    except (HostError, StorageError) as error:
        sys.exit(str(error))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="sevens-club",
        description="A card room for Discord. With no command it runs the bot, "
        "or the practice room if there is no token yet.",
        epilog="Settings come from the environment, or from .env in the working folder.",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(dest="command")
    commands.add_parser("run", help="run the bot")
    practice = commands.add_parser("practice", help="try the bot in a browser, with no token")
    practice.add_argument("--port", type=_port, help="the port on 127.0.0.1 (default: 7707, or a free one)")
    commands.add_parser("check", help="check the settings and the database, with no network")
    commands.add_parser("status", help="say how the running bot is doing, and fail if it is unwell")
    backup = commands.add_parser("backup", help="copy the database, also while the bot runs")
    backup.add_argument("file", type=Path, metavar="FILE")
    return parser


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port: give a number up to 65535")
    return int(text)


def _start_logging(level: str) -> None:
    logging.basicConfig(level=level, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    # At DEBUG these would log interaction tokens and everybody's cards.
    for library in ("discord", "aiosqlite", "PIL", "filelock"):
        logging.getLogger(library).setLevel(max(logging.INFO, logging.getLogger().level))


def _run(settings: Settings) -> None:
    if not settings.token:
        raise HostError(NO_TOKEN)
    from bot.host.app import serve
    from bot.runtime import memory

    memory.use_one_heap()
    # A move takes the GIL back scores of times, and each time waits this long for a thread that searches.
    sys.setswitchinterval(0.0002)
    # The collector need not look through what was imported, nor several times in one move.
    gc.freeze()
    gc.set_threshold(5_000)
    asyncio.run(_until_signalled(serve(settings)))


def _practise(settings: Settings, port: int | None) -> None:
    from bot.practice.room import open_room

    asyncio.run(_until_signalled(open_room(settings, port)))


def _check(settings: Settings) -> None:
    from bot.host.checkup import problems

    if found := asyncio.run(problems(settings)):
        raise HostError("\n".join(found))
    path = settings.database_path.resolve()
    print(
        f"The settings are in order, and {path} {'is sound' if path.exists() else 'will be made on start'}."
    )


def _status(settings: Settings) -> None:
    from bot.host.status import report

    lines, is_well = report(settings, time.time())
    print("\n".join(lines))
    sys.exit(0 if is_well else 1)


def _back_up(settings: Settings, copy: Path) -> None:
    from storage.upkeep import back_up

    back_up(settings.database_path, copy)
    print(f"Copied {settings.database_path} to {copy}.")


async def _until_signalled(work: Coroutine[Any, Any, None]) -> None:
    """Turns SIGINT and SIGTERM into one cancellation, so that a second cannot cut the clean-up short."""
    task = asyncio.create_task(work)

    def stop() -> None:
        if not task.cancelling():
            task.cancel()

    # Windows has no loop.add_signal_handler.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: task.done() or task.get_loop().call_soon_threadsafe(stop))
    with suppress(asyncio.CancelledError):
        await task
