"""The host's settings, from the environment or from `.env`."""

import codecs
import io
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from dotenv.parser import parse_stream

KEYS = (
    "DISCORD_TOKEN",
    "DATABASE_PATH",
    "TURN_SECONDS",
    "COMPUTER_PAUSE_SECONDS",
    "REQUESTS_PER_SECOND",
    "LOG_LEVEL",
)
LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")
NO_TOKEN = (
    "There is no Discord token yet: make a bot at https://discord.com/developers/applications, "
    "copy its token from the Bot page, and put DISCORD_TOKEN=that-token in a file named .env in this folder."
)
_QUOTES_AND_SPACES = "\"'“”‘’ \t\r\n\N{NO-BREAK SPACE}\N{ZERO WIDTH SPACE}"
# Stands in for a backslash while parsing, so that "C:\new\club.db" holds no line break.
_BACKSLASH = "\ue000"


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


def load_settings(env_file: Path = Path(".env"), environment: Mapping[str, str] = os.environ) -> Settings:
    """The environment overrules the file, and a blank value is no value."""
    given = _tidied(_read(env_file)) | _tidied(environment)
    return Settings(
        token=_token(given.get("DISCORD_TOKEN", "")),
        database_path=Path(given.get("DATABASE_PATH", Settings.database_path)).expanduser(),
        turn_seconds=_number(given, "TURN_SECONDS", Settings.turn_seconds, 1, 86_400),
        pause_seconds=_number(given, "COMPUTER_PAUSE_SECONDS", Settings.pause_seconds, 0, 60),
        requests_per_second=_number(given, "REQUESTS_PER_SECOND", Settings.requests_per_second, 1, 100_000),
        log_level=_log_level(given.get("LOG_LEVEL", Settings.log_level)),
    )


def _read(env_file: Path) -> dict[str, str]:
    try:
        text = _decoded(env_file.read_bytes())
    except (FileNotFoundError, IsADirectoryError):
        return {}
    except OSError as error:
        raise HostError(f"{env_file} cannot be read: {error.strerror}.") from error
    values = {}
    # Line by line, so that one unclosed quote cannot swallow the settings after it.
    for number, line in enumerate(text.replace("\\", _BACKSLASH).splitlines(), 1):
        if "\0" in line:
            raise HostError(f"Line {number} of {env_file} has a NUL character: save it again as plain text.")
        for binding in parse_stream(io.StringIO(line)):
            if binding.key and binding.value is not None:
                # The parser takes a comment after a blank value for the value.
                if binding.value and not re.match(r"[^=]*=\s+#", line):
                    values[binding.key.upper()] = binding.value.replace(_BACKSLASH, "\\")
            elif not line.lstrip().startswith("#") and (key := _key_in(line)):
                # Never quote the line: it may hold the token.
                raise HostError(f"Line {number} of {env_file} cannot be read: write it as {key}=value.")
    return values


def _key_in(line: str) -> str | None:
    return next((key for key in KEYS if key in line.upper()), None)


def _decoded(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    # Without its mark, UTF-16 shows by a zero in every other byte. One stray zero is no sign of it.
    if data[1:8:2] == bytes(4):
        return data.decode("utf-16-le", "replace")
    if data[0:8:2] == bytes(4):
        return data.decode("utf-16-be", "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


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
    """A long value may be a token on the wrong line."""
    return repr(text) if len(text) <= 20 else "a long text"
