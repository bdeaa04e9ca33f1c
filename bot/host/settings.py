"""The host's settings, from the environment or from `.env`."""

import io
import logging
import math
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from dotenv import dotenv_values

from bot.values.decoding import NotText, decode

KEYS = (
    "DISCORD_TOKEN",
    "DATABASE_PATH",
    "TURN_SECONDS",
    "COMPUTER_PAUSE_SECONDS",
    "REQUESTS_PER_SECOND",
    "MEMORY_MB",
    "BACKUPS",
    "LOG_LEVEL",
)
LEAST_MEMORY_MB = 128
LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")
NO_TOKEN = (
    "There is no Discord token yet: make a bot at https://discord.com/developers/applications, "
    "copy its token from the Bot page, and put DISCORD_TOKEN=that-token in a file named .env in this folder."
)
_QUOTES_AND_SPACES = "\"'“”‘’ \t\r\n\N{NO-BREAK SPACE}\N{ZERO WIDTH SPACE}"

# It is given one line at a time, so its warnings would all blame line 1.
logging.getLogger("dotenv").setLevel(logging.ERROR)


class HostError(Exception):
    """Something that the host must put right. The message is one sentence on what to do."""


@dataclass(frozen=True)
class Settings:
    token: str = field(default="", repr=False)
    database_path: Path = Path("sevens-club.db")
    turn_seconds: float = 90
    pause_seconds: float = 1.0
    log_level: str = "INFO"
    requests_per_second: float = 50
    backups: int = 7
    # With 0, as much as the container or the machine allows.
    memory_mb: float = 0


def load_settings(env_file: Path = Path(".env"), environment: Mapping[str, str] = os.environ) -> Settings:
    """Reads the settings. The environment overrules `.env`, and a blank value is no value."""
    given = _tidied(_read(env_file)) | _tidied(environment)
    return Settings(
        token=_token(given.get("DISCORD_TOKEN", "")),
        database_path=Path(given.get("DATABASE_PATH", Settings.database_path)).expanduser(),
        turn_seconds=_number(given, "TURN_SECONDS", Settings.turn_seconds, 1, 86_400),
        pause_seconds=_number(given, "COMPUTER_PAUSE_SECONDS", Settings.pause_seconds, 0, 60),
        requests_per_second=_number(given, "REQUESTS_PER_SECOND", Settings.requests_per_second, 1, 100_000),
        backups=math.ceil(_number(given, "BACKUPS", Settings.backups, 0, 29)),
        memory_mb=_number(given, "MEMORY_MB", Settings.memory_mb, LEAST_MEMORY_MB, 1_000_000),
        log_level=_log_level(given.get("LOG_LEVEL", Settings.log_level)),
    )


def _read(env_file: Path) -> dict[str, str]:
    try:
        data = env_file.read_bytes()
        text = data.decode() if data.isascii() and b"\0" not in data else decode(data)
    except (FileNotFoundError, IsADirectoryError):
        return {}
    except OSError as error:
        raise HostError(f"{env_file} cannot be read: {error.strerror}.") from error
    except NotText as error:
        raise HostError(
            f"Line {error.line} of {env_file} has a NUL character or an unknown encoding: save it as UTF-8."
        ) from None
    values: dict[str, str] = {}
    # Line by line, so that one unclosed quote cannot swallow the settings after it.
    for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
        # Between quotes a backslash would be an escape, and "C:\new\club.db" would hold a line break.
        escaped = line.replace("\\", "\\\\") if re.match(r"""[^=]*=\s*["']""", line) else line
        found = dotenv_values(stream=io.StringIO(escaped), interpolate=False)
        values |= {key.upper(): value for key, value in found.items() if value}
        if any(re.search("[\x80-\x9f]", values.get(key, "")) for key in KEYS):
            raise HostError(f"Line {number} of {env_file} is in an unknown encoding: save the file as UTF-8.")
        understood = line.lstrip().startswith("#") or any(value is not None for value in found.values())
        if not understood and (key := _key_in(line)):
            # Never quote the line: it may hold the token.
            raise HostError(f"Line {number} of {env_file} cannot be read: write it as {key}=value.")
    return values


def _key_in(line: str) -> str | None:
    return next((key for key in KEYS if key in line.upper()), None)


def _tidied(values: Mapping[str, str]) -> dict[str, str]:
    return {key: value for key in KEYS if (value := values.get(key, "").strip(_QUOTES_AND_SPACES))}


def _token(text: str) -> str:
    token = re.sub(r"(?i)^bot\s+", "", text)
    if not re.fullmatch(r"[!-~]*", token):
        raise HostError("DISCORD_TOKEN has a space or an odd character in it: copy the token again.")
    return token


def _number(given: Mapping[str, str], key: str, default: float, least: int, most: int) -> float:
    if (text := given.get(key)) is None:
        return default
    # A decimal comma is fine, but 1,000 could be one or a thousand.
    if (
        re.fullmatch(r"\d+(\.\d*|,\d\d?)?|\.\d+", text)
        and least <= (n := float(text.replace(",", "."))) <= most
    ):
        return n
    raise HostError(f"{key} is {_quoted(text)}, but must be a plain number from {least} to {most}.")


def _log_level(text: str) -> str:
    level = "WARNING" if text.upper() == "WARN" else text.upper()
    if level not in LOG_LEVELS:
        raise HostError(f"LOG_LEVEL is {_quoted(text)}, but must be one of {', '.join(LOG_LEVELS)}.")
    return level


def _quoted(text: str) -> str:
    """Quotes a value for an error message, but not a long one, which may be a misplaced token."""
    return repr(text) if len(text) <= 20 else "a long text"
