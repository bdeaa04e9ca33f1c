"""The queries that export a person's data or a server's wallets. A test holds them to the schema."""

import json
from collections.abc import AsyncIterator, Callable, Collection, Mapping
from functools import partial
from typing import Any

from storage.database import LongRead, Reader
from storage.players import Player

Batches = AsyncIterator[list[dict[str, Any]]]
# Reads a player's rows for one heading of their export, a few at a time.
Exporter = Callable[[LongRead, Player], Batches]

_WALLET = "(accounts.server_id, kind, owner) = (SELECT server_id, 'wallet', id FROM players WHERE id = ?1)"
# The snapshots of one kind that name the player. A damaged one reads as empty.
_NAMING = """(SELECT own.id AS number, iif(json_valid(snapshot), snapshot, '{{}}') AS snapshot
              FROM participants AS own
              JOIN activities ON (activities.kind, activities.id) = (own.kind, own.id)
              WHERE player_id = ?1 AND own.kind = '{}')"""
# Those pairs of players, in one list of a snapshot, that include the player.
_PAIRS = """(SELECT json_group_array(json(value)) FROM json_each(snapshot, '$.{}')
             WHERE ?1 IN (json_extract(value, '$[0]'), json_extract(value, '$[1]')))"""
# The columns whose text is JSON.
_NESTED = ("seat", "points", "rounds", "entry", "fixtures", "pairs", "asks", "preferences", "boards")
# By heading. Each query takes the player's id, and gives nobody else's name or Discord id. A feature claims
# its own with `exporters`.
OF_A_PLAYER = {
    "player": """SELECT id, server_id, user_id, name, username, avatar, dm_channel_id, has_left, is_on_call,
                 called_at FROM players WHERE id = ?1""",
    "wallet": f"SELECT balance FROM accounts WHERE {_WALLET}",
    "transfers": f"""SELECT at, iif(target = accounts.id, chips, -chips) AS chips, reason, game, key
                    FROM accounts JOIN transfers ON source = accounts.id OR target = accounts.id
                    WHERE {_WALLET}
                    ORDER BY transfers.id""",
    "corrections_made": """SELECT at, owner AS to_player, iif(target = accounts.id, chips, -chips) AS chips
                           FROM transfers JOIN accounts ON accounts.id IN (source, target) AND kind = 'wallet'
                           WHERE made_by = ?1 ORDER BY transfers.id""",
    "chips_in_play": """SELECT owner AS table_id, chips FROM in_play JOIN accounts ON accounts.id = escrow
                        WHERE player_id = ?1""",
    "spins": "SELECT id, at, machine, bet, lines, won FROM spins WHERE player_id = ?1 ORDER BY id",
    "open_spin": f"""SELECT spin_id, json_extract(snapshot, '$.channel_id') AS channel_id,
                            json_extract(snapshot, '$.state.won') AS won_so_far
                     FROM open_spins LEFT JOIN {_NAMING.format("spin")} ON number = spin_id
                     WHERE player_id = ?1""",
    "imported": """SELECT import_id, chips, added
                   FROM players CROSS JOIN import_rows ON import_rows.user_id = players.user_id
                   JOIN imports ON imports.id = import_id
                   WHERE players.id = ?1 AND imports.server_id = players.server_id""",
    "imports_made": f"""SELECT number AS import_id, json_extract(snapshot, '$.made_at') AS at,
                               json_extract(snapshot, '$.is_undone') AS is_undone
                        FROM {_NAMING.format("import")}""",
    "roles_bought": f"""SELECT at, role_id, chips, json_extract(snapshot, '$.refusal') AS refunded_because
                        FROM purchases LEFT JOIN {_NAMING.format("purchase")} ON number = purchases.id
                        WHERE player_id = ?1""",
    "leaders_roles": f"""SELECT key AS role_id
                         FROM {_NAMING.format("leaders")}, json_each(snapshot, '$.holders')
                         WHERE json_extract(value, '$.player') = ?1""",
    "results": "SELECT at, table_id, game, won, team, rating, gain FROM results WHERE player_id = ?1",
    "practice_results": "SELECT table_id, game, level, won, team FROM practice_results WHERE player_id = ?1",
    "daily_deals": "SELECT day, table_id, points, is_shared FROM daily_goes WHERE player_id = ?1",
    "ratings": "SELECT game, mu, sigma FROM skills WHERE player_id = ?1",
    "figures": "SELECT game, figure, count FROM figures WHERE player_id = ?1",
    "badges": "SELECT badge FROM badges WHERE player_id = ?1",
    "standings": "SELECT board, period, score, games, wins, best, proven FROM standings WHERE player_id = ?1",
    "seats": "SELECT table_id, present, is_live FROM seats WHERE player_id = ?1",
    "tables": f"""SELECT tables.id AS table_id, game, status, channel_id,
                         json_extract(snapshot, '$.host') IS ?1 AS hosted,
                         (SELECT json_set(value, '$.number', key) FROM json_each(snapshot, '$.seats')
                          WHERE json_extract(value, '$.player') = ?1) AS seat,
                         json_extract(snapshot, '$.nets.' || ?1) AS net_chips
                  FROM {_NAMING.format("table")} JOIN tables ON tables.id = number""",
    "messages": """SELECT id AS table_id, role AS kind, channel_id, message_id,
                          token IS NOT NULL AS has_token
                   FROM messages WHERE player_id = ?1""",
    "club_nights": "SELECT night_id, place FROM night_places WHERE player_id = ?1",
    "club_night_entries": f"""
        SELECT id AS night_id, is_open, json_extract(snapshot, '$.organiser') IS ?1 AS organised,
               ?1 IN (SELECT value FROM json_each(snapshot, '$.people'))
               OR ?1 IN (SELECT value FROM json_each(snapshot, '$.waiting')) AS signed_up,
               {_PAIRS.format("pairs")} AS pairs, {_PAIRS.format("asks")} AS asks,
               (SELECT json_group_array(json_object(
                           'round', round.key + 1,
                           'table_id', json_extract(round.value, '$.table_ids[' || four.key || ']'),
                           'seat', seat.key,
                           'points', json_extract(
                               round.value, '$.points[' || four.key || '][' || (seat.key % 2) || ']')))
                FROM json_each(snapshot, '$.rounds') AS round, json_each(round.value, '$.seating') AS four,
                     json_each(four.value) AS seat
                WHERE seat.value = ?1) AS rounds
        FROM {_NAMING.format("night")} JOIN nights ON nights.id = number""",
    "league_titles": "SELECT league_id FROM league_titles WHERE player_id = ?1",
    "leagues": f"""
        SELECT leagues.id AS league_id, json_extract(snapshot, '$.organiser') IS ?1 AS organised,
               json_set(entry.value, '$.number', entry.key) AS entry, {_PAIRS.format("asks")} AS asks,
               (SELECT json_extract(value, '$[1]') FROM json_each(snapshot, '$.asked_names')
                WHERE json_extract(value, '$[0]') = ?1) AS asked_name,
               (SELECT json_group_array(json(value)) FROM json_each(snapshot, '$.fixtures') AS fixture
                WHERE entry.key IN (SELECT value FROM json_each(fixture.value, '$.sides'))
                OR ?1 IN (SELECT json_extract(value, '$[1]')
                          FROM json_each(fixture.value, '$.stand_ins'))) AS fixtures
        FROM {_NAMING.format("league")} JOIN leagues ON leagues.id = number
        LEFT JOIN json_each(snapshot, '$.entries') AS entry
        ON ?1 IN (SELECT value FROM json_each(entry.value, '$.players'))""",
    "moves": """SELECT at, table_id, game, json_extract(entry, '$.move') AS move,
                       json_extract(entry, '$.mover') AS made_by
                FROM journal JOIN tables ON tables.id = table_id
                WHERE json_valid(entry) AND json_extract(entry, '$.player') = ?1 ORDER BY journal.id""",
}
# What belongs to no one server. Each takes the Discord id.
OF_A_USER = {"preferences": "SELECT user_id, preferences FROM preferences WHERE user_id = ?1"}
# For its moderators: everyone with a wallet or a place on an all-time board. It takes the server's id.
OF_A_SERVER = """SELECT user_id, name, balance, (
                     SELECT json_group_object(board, json_array(score, games, wins)) FROM standings
                     WHERE player_id = players.id AND period = 'all') AS boards
                 FROM players
                 LEFT JOIN accounts ON (accounts.server_id, kind, owner) = (?1, 'wallet', players.id)
                 WHERE players.server_id = ?1 AND user_id IS NOT NULL
                 AND (balance IS NOT NULL OR boards != '{}')"""


def of_server(reading: LongRead, server_id: int) -> Batches:
    return _read(reading, OF_A_SERVER, server_id)


def exporters(*headings: str) -> dict[str, Exporter]:
    return {heading: partial(_read_player, OF_A_PLAYER[heading]) for heading in headings}


def of_player(reading: LongRead, player: Player, claimed: Mapping[str, Exporter]) -> dict[str, Batches]:
    """Returns lazy rows for each claimed heading: those of `OF_A_PLAYER` in its order, then any others."""
    in_order = (heading for heading in {**OF_A_PLAYER, **claimed} if heading in claimed)
    return {heading: claimed[heading](reading, player) for heading in in_order}


async def has_unclaimed_rows(database: Reader, player_id: int, claimed: Collection[str]) -> bool:
    """Whether anything is stored of the player under a heading that is not among these."""
    for heading, sql in OF_A_PLAYER.items():
        if heading not in claimed and await database.value(f"SELECT EXISTS ({sql})", player_id):
            return True
    return False


def of_user(reading: LongRead, user_id: int) -> dict[str, Batches]:
    return {heading: _read(reading, sql, user_id) for heading, sql in OF_A_USER.items()}


def _read_player(sql: str, reading: LongRead, player: Player) -> Batches:
    return _read(reading, sql, player.id)


async def _read(reading: LongRead, sql: str, whose: int) -> Batches:
    async for rows in reading.batches(sql, whose):
        for column in rows[0].keys() & _NESTED:
            for row in rows:
                row[column] = row[column] and json.loads(row[column])
        yield rows
