"""How much memory the bot may use, and how much it does. Only Linux says how much is in use."""

import ctypes
import math
import mmap
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

MB = 1_000_000
# Python's and the libraries' own code, which all of the bot's processes share.
CODE = 25 * MB
_M_ARENA_MAX = -8
_libc = ctypes.CDLL(None) if sys.platform == "linux" else None

# In bytes, for all of the bot's processes together. The host's settings give it.
limit: float = math.inf


def allowed(root: Path = Path("/")) -> float:
    """The least of the machine's memory, and the limits of this container or service and those around it."""
    found = [math.inf]
    with suppress(OSError):
        found.append(int((root / "proc/meminfo").read_text().split()[1]) * 1024)
    for file in _limit_files(root):
        # Where there is no limit, the file is missing or says "max".
        with suppress(OSError, ValueError):
            found.append(int(file.read_text()))
    return min(found)


def _limit_files(root: Path) -> Iterator[Path]:
    try:
        lines = (root / "proc/self/cgroup").read_text().splitlines()
    except OSError:
        return
    for _, controllers, group in (line.split(":", 2) for line in lines):
        for folder in (own := Path(group.lstrip("/")), *own.parents):
            if not controllers:
                yield root / "sys/fs/cgroup" / folder / "memory.max"
            elif "memory" in controllers.split(","):
                yield root / "sys/fs/cgroup/memory" / folder / "memory.limit_in_bytes"


def used() -> int:
    """The bytes that the bot and its child processes hold, or 0 where that is not known."""
    own = _held("self")
    return own and CODE + own + sum(map(_held, _children()))


def spare() -> float:
    return limit - used()


def _held(process: str) -> int:
    try:
        _, resident, from_files, *_ = map(int, Path(f"/proc/{process}/statm").read_text().split())
    except OSError:
        return 0
    return (resident - from_files) * mmap.PAGESIZE


def _children() -> Iterator[str]:
    for file in Path("/proc/self/task").glob("*/children"):
        with suppress(OSError):
            yield from file.read_text().split()


def use_one_heap() -> None:
    """Has threads reuse each other's freed memory. glibc would keep up to eight heaps for each core."""
    if _libc and hasattr(_libc, "mallopt"):
        _libc.mallopt(_M_ARENA_MAX, 1)


def give_back() -> None:
    """Returns freed memory to the system, which glibc does by itself only at the top of its heap."""
    if _libc and hasattr(_libc, "malloc_trim"):
        _libc.malloc_trim(0)
