"""What a process and its children use together, from Linux's /proc."""

import os
import re
from pathlib import Path


def cpu_seconds(pid):
    stats = [(folder / "stat").read_text().rpartition(")")[2].split() for folder in _family(pid)]
    # With the children that have ended, as workers do.
    return sum(int(ticks) for fields in stats for ticks in fields[11:15]) / os.sysconf("SC_CLK_TCK")


def megabytes(pid):
    """Their proportional set size, in which memory that they share counts once."""
    rollups = [(folder / "smaps_rollup").read_text() for folder in _family(pid)]
    return sum(int(re.search(r"Pss:\s+(\d+)", rollup)[1]) for rollup in rollups) * 1024 / 1e6


def _family(pid):
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    children = [child for each in lists for child in each.read_text().split()]
    return [Path(f"/proc/{each}") for each in (pid, *children)]
