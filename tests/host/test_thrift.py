import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot.host import thrift as budget
from bot.host.thrift import Thrift
from bot.runtime import memory
from bot.runtime.memory import MB
from bot.runtime.pacer import SHORT_MEMORY, Pacer
from bot.runtime.pool import Pool
from bot.ui import drawing
from tests.bench import with_worker


@pytest.fixture
def host(monkeypatch):
    """What the bot is told of its memory and its tables, and how much it lets the caches keep."""
    host = SimpleNamespace(used=100 * MB, tables=0, kept=None)
    monkeypatch.setattr(memory, "limit", 1000 * MB)
    monkeypatch.setattr(memory, "used", lambda: host.used)
    monkeypatch.setattr(drawing, "keep_within", lambda kept: setattr(host, "kept", kept))
    return host


@pytest.fixture
async def thrift(host):
    pool = Pool(modules=())
    yield Thrift([pool], pool, Pacer(), lambda: host.tables)
    await pool.dismiss_workers()


@pytest.mark.parametrize(
    ("limit", "tables", "kept", "may_grow"),
    [(1000, 0, 24, True), (1000, 60, 114, True), (1000, 900, 120, True), (256, 200, 68, False)],
)
async def test_the_limit_and_the_tables_size_caches_and_workers(host, thrift, limit, tables, kept, may_grow):
    memory.limit, host.tables = limit * MB, tables
    await thrift.check()
    assert (host.kept, thrift.drawing_pool.may_grow()) == (kept * MB, may_grow)


async def test_near_the_limit_things_are_given_up_in_order_and_come_back_after(host, thrift):
    pool, pacer = thrift.drawing_pool, thrift.pacer

    async def after_checks(used, count):
        host.used = used * MB
        for _ in range(count):
            await thrift.check()
        return host.kept, pool.size, pacer.why_hands_are_light(), pacer.is_overloaded

    await with_worker(pool)
    assert await after_checks(100, 1) == (24 * MB, 1, None, False)
    assert await after_checks(900, 1) == (18 * MB, 1, None, False)
    assert not pool.may_grow()
    assert await after_checks(900, 7) == (budget.LEAST_KEPT, 0, None, False)
    assert await after_checks(900, 1) == (budget.LEAST_KEPT, 0, SHORT_MEMORY, False)
    assert await after_checks(960, 1) == (budget.LEAST_KEPT, 0, SHORT_MEMORY, True)
    assert await after_checks(850, 1) == (budget.LEAST_KEPT, 0, SHORT_MEMORY, False)
    assert await after_checks(100, 60) == (24 * MB, 0, None, False)


async def test_memory_that_is_freed_when_the_bot_is_full_lets_tables_open_again(host, thrift, monkeypatch):
    host.used = 960 * MB
    for _ in range(3):
        await thrift.check()
    assert thrift.pacer.is_overloaded
    # Games have ended, but glibc holds on to what they had.
    monkeypatch.setattr(memory, "give_back", lambda: setattr(host, "used", 500 * MB))
    await thrift.check()
    assert not thrift.pacer.is_overloaded


@pytest.mark.parametrize(
    ("groups", "files", "expected"),
    [
        ("0::/", {"memory.max": "268435456"}, 268435456),
        ("0::/", {"memory.max": "max"}, 2048_000_000),
        ("0::/plan/bot", {"plan/memory.max": "500", "plan/bot/memory.max": "max"}, 500),
        ("4:memory:/docker/abc\n0::/", {"memory/memory.limit_in_bytes": "700"}, 700),
        ("4:memory:/", {"memory/memory.limit_in_bytes": "9223372036854771712"}, 2048_000_000),
    ],
)
def test_the_default_limit_is_the_containers_or_else_the_machines(tmp_path, groups, files, expected):
    files = {f"sys/fs/cgroup/{name}": text for name, text in files.items()}
    for name, text in (files | {"proc/self/cgroup": groups, "proc/meminfo": "MemTotal: 2000000 kB"}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"{text}\n")
    assert memory.allowed(tmp_path) == expected
    assert memory.allowed(tmp_path / "another system") == float("inf")


@pytest.mark.skipif(not Path("/proc/thread-self/children").exists(), reason="Only Linux tells")
def test_a_child_process_counts_as_memory_in_use():
    before, pipe = memory.used(), subprocess.PIPE
    holding = "held = b'7' * 50_000_000; print(flush=True); input()"
    with subprocess.Popen([sys.executable, "-c", holding], stdin=pipe, stdout=pipe) as child:
        child.stdout.readline()
        assert memory.used() > before + 45 * MB
        child.communicate(b"\n")
