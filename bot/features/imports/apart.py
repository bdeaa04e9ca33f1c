"""Reads a file in a process of its own, with bounded memory and time.

Tables are then never kept waiting. Nor can a file exhaust the bot's memory: a workbook of 5 kB with one far
cell unpacks to gigabytes inside its library, where no check of ours can stop it.
"""

import pickle
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import bot
from bot.features.imports.reading import Balances, read_balances
from bot.runtime import memory
from bot.values.language import Phrase, speaking, spoken, tr
from bot.values.refusal import Refusal

LEAST_MEMORY_BYTES, MOST_MEMORY_BYTES = 32 << 20, 256 << 20
MOST_SECONDS = 60
TOO_LARGE = Phrase(
    "That file is too large to read once it is unpacked. Copy its ids and balances to a new one, as CSV."
)


def read_apart(data: bytes, server_id: int, scale: Fraction) -> Balances:
    """Runs `read_balances` in a child process, and blocks until it ends."""
    most_bytes = int(max(LEAST_MEMORY_BYTES, min(MOST_MEMORY_BYTES, memory.spare() * 0.8)))
    try:
        child = subprocess.run(
            [sys.executable, "-m", __name__, str(server_id), str(scale), str(most_bytes), spoken()],
            input=data,
            capture_output=True,
            cwd=Path(bot.__file__).parents[1],
            timeout=MOST_SECONDS,
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise Refusal(
            tr("That file takes over {seconds} seconds to read. Split it.", seconds=MOST_SECONDS)
        ) from None
    if child.returncode:
        # Python's words for it, and Rust's, which aborts.
        if b"MemoryError" in child.stderr or b"memory allocation" in child.stderr:
            raise Refusal(TOO_LARGE)
        raise RuntimeError(f"Reading a file failed: {child.stderr.decode(errors='replace')[-2000:]}")
    answer: Balances | Refusal = pickle.loads(child.stdout)
    if isinstance(answer, Refusal):
        raise answer
    return answer


def _main() -> None:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_DATA, (int(sys.argv[3]), int(sys.argv[3])))
    answer: Balances | Refusal
    try:
        with speaking(sys.argv[4]):
            answer = read_balances(sys.stdin.buffer.read(), int(sys.argv[1]), Fraction(sys.argv[2]))
    except Refusal as refusal:
        answer = refusal
    pickle.dump(answer, sys.stdout.buffer)


if __name__ == "__main__":
    _main()
