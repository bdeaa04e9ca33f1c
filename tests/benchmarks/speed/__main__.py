"""Every figure in docs/speed.md and docs/pictures.md. Needs Linux, and a machine that is otherwise idle."""

import argparse
import asyncio

from tests.benchmarks import pictures
from tests.benchmarks.speed import capacity, memory

DISCORDS_LIMIT = 50
STEPS = (100, 130, 160, 200, 300, 400, 600, 1000)
# A minute longer than an interaction's token lasts.
PAST_FIRST_TOKENS = 16 * 60
PARTS = {
    "pictures": pictures.main,
    "limited": lambda: asyncio.run(capacity.ramp([200], DISCORDS_LIMIT, PAST_FIRST_TOKENS)),
    "unlimited": lambda: asyncio.run(capacity.ramp(STEPS)),
    "memory": lambda: asyncio.run(memory.watch(games=2000)),
    "200mb": lambda: asyncio.run(capacity.ramp([60], DISCORDS_LIMIT, MEMORY_MB="200")),
    "256mb": lambda: asyncio.run(capacity.ramp([100, 160, 200], MEMORY_MB="256")),
}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
for name in parser.parse_args().only:
    print(f"\n## {name}\n", flush=True)
    PARTS[name]()
