"""The room's files, written so that a killed process leaves a whole world behind."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout

from bot.host.settings import HostError
from bot.practice.records import Records


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.database = path / "practice.db"
        self._world = path / "world.json"
        self._pictures = path / "pictures"
        self._emojis = path / "emojis"

    @contextmanager
    def held(self) -> Iterator[None]:
        """Makes the folder and keeps other rooms out. The lock goes when the process does."""
        lock = FileLock(self.path / "room.lock")
        try:
            self._pictures.mkdir(parents=True, exist_ok=True)
            lock.acquire(blocking=False)
            (self.path / ".gitignore").write_text("*\n")
        except Timeout:
            raise HostError(
                f"A practice room is already open on {self.path}: stop it, or start from another folder."
            ) from None
        except OSError as error:
            raise HostError(f"The practice room cannot write to {self.path}: {error.strerror}.") from None
        try:
            yield
        finally:
            lock.release()

    def load(self) -> Records:
        try:
            records = msgspec.json.decode(self._world.read_bytes(), type=Records)
        except FileNotFoundError:
            return Records()
        except (OSError, ValueError) as error:
            raise HostError(
                f"The practice room cannot read {self._world} ({error}): delete {self.path} to start afresh."
            ) from None
        return records

    def save(self, records: Records) -> None:
        draft = self._world.with_suffix(".new")
        draft.write_bytes(msgspec.json.encode(records))
        draft.replace(self._world)
        # Files are written before the world that names them and removed after it, so none is missing.
        shown = {file.id for message in records.messages.values() for file in message.files}
        for file in self._pictures.iterdir():
            if file.name not in shown and file.name.isdecimal():
                file.unlink()

    def file(self, file_id: str) -> Path:
        return self._pictures / file_id

    def emoji(self, emoji_id: str) -> Path:
        return self._emojis / emoji_id
