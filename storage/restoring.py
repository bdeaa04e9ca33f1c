"""Start-up steps that cope with messages which are newer than the database, as after a restore."""

from storage.database import Database

# The start of 2026.
_EPOCH = 1_767_225_600


async def skip_used_numbers(database: Database, now: float) -> None:
    """Makes new ids and versions go on from the clock, in milliseconds.

    Buttons carry these numbers, and outlive a database that is restored or begun afresh. A start cannot
    always tell, so each skips all the numbers that a lost run could have handed out.
    """
    database.first_number = int((now - _EPOCH) * 1000)
    async with database.transaction() as transaction:
        await transaction.run(
            """INSERT INTO sqlite_sequence SELECT name, 0 FROM sqlite_schema
               WHERE sql LIKE '%AUTOINCREMENT%' AND name NOT IN (SELECT name FROM sqlite_sequence)"""
        )
        await transaction.run("UPDATE sqlite_sequence SET seq = max(seq, ?)", database.first_number)


async def distrust_messages(database: Database) -> None:
    """After a restore, marks every live message as out of date and every turn as unannounced."""
    async with database.transaction() as transaction:
        await transaction.run(
            """UPDATE activities SET shown = 0
               WHERE (kind, id) IN (SELECT kind, id FROM messages WHERE state = 'live')"""
        )
        await transaction.run("UPDATE messages SET announced = NULL WHERE player_id != 0")
