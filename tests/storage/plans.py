"""Collects the statements that really run, and finds those whose cost grows with everyone's history."""

import re
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import storage
from storage.database import LongRead, Reader, Transaction

STORAGE = Path(storage.__file__).parent
# These hold only what is open now, or a row or so for each server. Any other table is taken to grow.
BOUNDED = {"seats", "open_spins", "in_play", "notes", "server_settings", "departures", "spin_totals"}
# And only the imports that can still be made or undone.
BOUNDED |= {"imports"}
# The same, as partial indexes.
BOUNDED_INDEXES = {"open_tables", "open_nights", "due_activities", "unshown_activities"}
# A call has to choose among all on one server who have asked for it.
BOUNDED_INDEXES |= {"players_on_call"}
# A server has at most five.
BOUNDED_INDEXES |= {"schedules_by_server"}
# A search by these alone is a scan in all but name: most hosts have one server.
BROAD = {"server_id", "kind", "parent_kind"}

_STEP = re.compile(r"(SCAN|SEARCH) (\w+)(?: AS \w+)?(.*)")


class Statements:
    def __init__(self, monkeypatch):
        # Each with values that it ran with, and the functions of `storage` that led to them.
        self.values, self.callers = {}, set()
        self._spy(monkeypatch, Reader, "rows", lambda *values: [values])
        self._spy(monkeypatch, LongRead, "batches", lambda *values: [values])
        self._spy(monkeypatch, Transaction, "run_each", lambda rows: rows)

    def _spy(self, monkeypatch, owner, name, each_run):
        real = getattr(owner, name)

        def spy(reader, sql, *arguments):
            arguments = [list(each) for each in arguments] if name == "run_each" else arguments
            if runs := each_run(*arguments):
                self.values[sql] = tuple(runs[-1])
                self._note_callers()
            return real(reader, sql, *arguments)

        monkeypatch.setattr(owner, name, spy)

    def _note_callers(self):
        frame = sys._getframe()
        while frame := frame.f_back:
            if (module := frame.f_globals.get("__name__", "")).startswith("storage."):
                self.callers.add(f"{module.removeprefix('storage.')}.{frame.f_code.co_name}")


def scans(path, sql, values):
    """The steps of a statement's plan that read through a growing table."""
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA foreign_keys = ON")
        tables = {
            name for (name,) in connection.execute("SELECT name FROM sqlite_schema WHERE type = 'table'")
        }
        steps = [row[3] for row in connection.execute(f"EXPLAIN QUERY PLAN {sql}", values)]
    # A plan calls a table by its alias.
    aliases = {alias: name for name, alias in re.findall(r"(\w+) AS (\w+)", sql) if name in tables}
    return [
        step
        for step in steps
        if (found := _STEP.match(step))
        and aliases.get(found[2], found[2]) in tables - BOUNDED
        and not _is_narrow(found[3], sql)
    ]


def _is_narrow(how, sql):
    if "AUTOMATIC" in how:
        return False
    if BOUNDED_INDEXES & set(how.split()):
        return True
    columns = set(re.findall(r"(\w+|<expr>)=\?", how))
    # The last entry of an index is one step away.
    is_one_end = columns and re.match(r"SELECT max\(\w+\) FROM", sql)
    return bool(columns - BROAD or is_one_end)
