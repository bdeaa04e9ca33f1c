import asyncio
import os
import signal
import threading
from pathlib import Path

import pytest

from bot.runtime import pool as pools
from bot.runtime.pool import Pool, Unavailable
from tests.bench import until, with_worker


@pytest.fixture
async def pool(monkeypatch):
    monkeypatch.setattr(pools, "CHECK_SECONDS", 0.01)
    pool = Pool(workers=1, most_waiting_each=2, patience_seconds=60, modules=(), may_grow=lambda: True)
    yield pool
    await pool.dismiss_workers()


@pytest.fixture
def gate():
    gate = threading.Event()
    yield gate
    gate.set()


def has_ended(pid):
    return not Path(f"/proc/{pid}").exists()


async def test_a_light_load_starts_no_process_and_an_overload_is_turned_away(pool):
    first, second, third, sure = await asyncio.gather(
        *(pool.run(os.getpid) for _ in range(3)), pool.run_surely(os.getpid), return_exceptions=True
    )
    assert first == second == sure == os.getpid()
    assert isinstance(third, Unavailable)
    assert not pool.size


async def test_a_long_job_holds_up_no_other_and_nobody_waits_long_for_it(pool, gate):
    pool.patience_seconds = 0.01
    with pytest.raises(Unavailable):
        await pool.run(gate.wait)
    assert await pool.run_surely(abs, -7) == 7


@pytest.mark.parametrize("has_memory", [True, False])
async def test_a_lasting_load_calls_for_a_worker_if_there_is_memory(pool, gate, monkeypatch, has_memory):
    monkeypatch.setattr(pools, "LOAD_SECONDS", 1e-6)
    pool.may_grow = lambda: has_memory
    long = asyncio.create_task(pool.run(gate.wait))
    await asyncio.sleep(0.01)
    await pool.run(abs, -7)
    assert pool.size == has_memory
    gate.set()
    await long


async def test_a_worker_goes_when_the_load_has_passed(pool, monkeypatch):
    await with_worker(pool)
    assert (worker := await pool.run(os.getpid)) != os.getpid()
    monkeypatch.setattr(pools, "CALM_SECONDS", 0)
    await until(lambda: not pool.size)
    assert has_ended(worker)
    assert await pool.run(os.getpid) == os.getpid()


async def test_a_killed_worker_has_its_work_done_and_is_replaced_after_a_rest(pool):
    await with_worker(pool)
    os.kill(killed := await pool.run(os.getpid), signal.SIGKILL)
    assert await asyncio.gather(pool.run(os.getpid), pool.run(os.getpid)) == [os.getpid()] * 2
    await until(lambda: not pool.size)
    pool.busy_load = 0
    await pool.run(os.getpid)
    assert not pool.size
    await with_worker(pool)
    assert await pool.run(os.getpid) not in (killed, os.getpid())


async def test_a_worker_that_hangs_is_ended_and_its_work_is_done(pool, monkeypatch):
    await with_worker(pool)
    os.kill(hung := await pool.run(os.getpid), signal.SIGSTOP)
    monkeypatch.setattr(pools, "HUNG_SECONDS", -pool.patience_seconds)
    assert await pool.run_surely(os.getpid) == os.getpid()
    await until(lambda: has_ended(hung))


async def test_a_worker_outlives_jobs_that_print_fail_or_cannot_be_sent(pool):
    await with_worker(pool)
    worker = await pool.run(os.getpid)
    assert await pool.run(os.write, 1, b"noise") == 5
    with pytest.raises(ZeroDivisionError):
        await pool.run(divmod, 7, 0)
    assert await pool.run(lambda: os.getpid()) == os.getpid()
    assert await pool.run(bytes, large := os.urandom(3_000_000)) == large
    assert await pool.run(os.getpid) == worker
