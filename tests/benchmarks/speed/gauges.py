"""What a process and its children use together, from Linux's /proc."""

import os
import re
from pathlib import Path


def cpu_seconds(pid):
    stats = [(folder / "stat").read_text().rpartition(")")[2].split() for folder in _family(pid)]
    return sum(int(fields[11]) + int(fields[12]) for fields in stats) / os.sysconf("SC_CLK_TCK")


def megabytes(pid):
    statuses = [(folder / "status").read_text() for folder in _family(pid)]
    return sum(int(re.search(r"VmRSS:\s+(\d+)", status)[1]) for status in statuses) / 1024


def _family(pid):
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    children = [child for each in lists for child in each.read_text().split()]
    return [Path(f"/proc/{each}") for each in (pid, *children)]
