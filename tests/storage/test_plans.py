"""The plans' referee, on queries whose cost is known. `tests/cogs/test_query_plans.py` puts it to use."""

import pytest

from storage import journal
from tests.storage.plans import Statements, scans


async def test_the_review_scans_the_journal_without_its_indexs_condition(database, monkeypatch):
    statements = Statements(monkeypatch)
    await journal.latest_closed_table(database, 1, "euchre", "hand_ended")
    [(sql, values)] = statements.values.items()
    assert scans(database.path, sql, values) == []
    assert scans(database.path, sql.replace("json_valid(entry) AND", ""), values) == ["SCAN journal"]


@pytest.mark.parametrize(
    "sql",
    [
        "SELECT * FROM spins AS old WHERE bet = 1",
        "SELECT count(*) FROM results",
        "SELECT max(at) FROM journal",
        "SELECT sum(chips) FROM transfers WHERE server_id = 1",
        "SELECT * FROM spins WHERE server_id = 1 AND at > 0",
        "SELECT * FROM activities WHERE kind = 'table'",
        "SELECT * FROM seats CROSS JOIN spins ON bet = table_id",
        "UPDATE tables SET status = 'closed' WHERE channel_id = 1",
    ],
)
async def test_a_scan_is_found_in_any_guise(database, sql):
    assert scans(database.path, sql, ())
