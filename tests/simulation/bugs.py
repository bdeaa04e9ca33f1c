"""Bugs to plant. Each goes in at the bot's edge, so that it holds however the code within is arranged.

The edges are the courier, the gateway, the database connection, what a tap carries, the games, and the
loop's timers.
"""

import asyncio
import inspect
import sqlite3
from contextlib import suppress
from itertools import count

from msgspec.structs import replace

from bot.features.tables.ids import Action
from bot.features.tables.screens import channel, offers
from bot.features.tables.screens.parts import button
from bot.features.tables.table import Table
from bot.features.tournaments.nights.night import Night
from bot.games import GAMES
from bot.games.scene import Scene
from bot.runtime.budgets import Budgets
from bot.runtime.displays import Displays
from bot.runtime.downtime import Downtime
from bot.runtime.places import Places
from bot.runtime.ports import RateLimited, TryLater, Unreachable
from bot.values.refusal import Refusal
from tests.simulation.chat import CHANNEL, SHUT_OUT
from tests.simulation.disk import FaultyConnection
from tests.simulation.network import DiscordPort, Interaction
from tests.simulation.people.tapping import controls
from tests.simulation.process import Process
from tests.simulation.roles import LEADERS_ROLE
from tests.simulation.virtual_time import VirtualLoop

_NOTHING, _AS_IF_DONE = ("SELECT 1 WHERE 0", ()), ("SELECT 1", ())
_TRANSFER = "INSERT INTO transfers"


def _wrap(patch, owner, name):
    """Puts the decorated function in the method's place. It is given the real one first."""
    real = getattr(owner, name)
    return lambda bug: patch(owner, name, lambda self, *given, **named: bug(real, self, *given, **named))


def _alter_sql(patch):
    """The decorated function gives another statement and its values, or None to leave one alone."""

    def plant(alter):
        @_wrap(patch, FaultyConnection, "execute")
        def altered(execute, connection, sql, values=()):
            return execute(connection, *(alter(connection, sql, values) or (sql, values)))

    return plant


def _holds(values, words):
    return any(words in str(value) for value in values)


def the_first_wallet_takes_the_pot(patch):
    @_alter_sql(patch)
    def misdirect(connection, sql, values):
        if sql.startswith(_TRANSFER) and "payout" in values:
            [first] = connection.execute("SELECT min(id) FROM accounts WHERE kind = 'wallet'").fetchone()
            return sql, (*values[:4], first, *values[5:])
        return None


def a_spin_pays_nothing(patch):
    _alter_sql(patch)(lambda _, sql, values: sql.startswith(_TRANSFER) and "payout" in values and _NOTHING)


def a_rematch_takes_no_stakes(patch):
    _alter_sql(patch)(lambda _, sql, values: _TRANSFER in sql and _holds(values, "table:2:") and _NOTHING)


def a_night_pays_a_prize(patch):
    @_wrap(patch, FaultyConnection, "executemany")
    def with_a_prize(executemany, connection, sql, rows):
        if "night_places" in sql:
            connection.execute("INSERT INTO accounts VALUES (98, 7, 'bank', 0, 0), (99, 7, 'wallet', 1, 0)")
            connection.execute(
                f"{_TRANSFER} VALUES (NULL, 7, 'prize', 0, 98, 99, 1000, 'payout', NULL, NULL)"
            )
        return executemany(connection, sql, rows)


def a_full_disk_is_ignored(patch):
    @_wrap(patch, FaultyConnection, "execute")
    def careless(execute, connection, sql, values=()):
        if sql.startswith("BEGIN") or _holds(values, '"mover":"person"'):
            connection.holds_a_move = bool(values)
        try:
            return execute(connection, sql, values)
        except sqlite3.OperationalError:
            if sql == "COMMIT" and connection.holds_a_move:
                return execute(connection, "ROLLBACK")
            raise


def a_stale_tap_counts(patch):
    @_wrap(patch, Interaction, "__post_init__")
    def renumbered(arrive, tap):
        arrive(tap)
        if tap.asks.startswith("move:"):
            for current, _ in controls(tap.message.screen):
                if current.startswith("move:"):
                    tap.data["custom_id"] = ":".join([*current.split(":")[:3], tap.asks.split(":")[3]])


def spin_again_buys_twice(patch):
    numbers = count()

    @_alter_sql(patch)
    def fresh_key(connection, sql, values):
        if sql.startswith(_TRANSFER):
            return sql, [f"{v} {next(numbers)}" if str(v).endswith(":again") else v for v in values]
        return None


def a_round_is_dealt_and_not_noted(patch):
    @_alter_sql(patch)
    def forgetful(connection, sql, values):
        if _holds(values, '"phase":"round"') and not hasattr(connection.faults, "has_forgotten"):
            connection.faults.has_forgotten = True
            return _AS_IF_DONE
        return None


def a_night_seats_someone_who_sits_elsewhere(patch):
    _alter_sql(patch)(lambda _, sql, values: "FROM seats" in sql and "AND present" in sql and _NOTHING)

    @_wrap(patch, FaultyConnection, "executemany")
    def unchecked(executemany, connection, sql, rows):
        return executemany(connection, sql.replace("INSERT INTO seats", "REPLACE INTO seats"), rows)


def everyone_wins_the_night(patch):
    @_wrap(patch, FaultyConnection, "executemany")
    def all_first(executemany, connection, sql, rows):
        return executemany(
            connection, sql, [(*row[:-1], 1) for row in rows] if "night_places" in sql else rows
        )


def each_play_again_opens_a_table(patch):
    _alter_sql(patch)(
        lambda _, sql, values: sql.startswith("SELECT") and "channel_id = ?" in sql and _NOTHING
    )


def the_table_is_drawn_from_a_seat(patch):
    _wrap(patch, type(GAMES["stud"]), "view")(lambda view, game, state, seat: view(game, state, seat or 0))


def a_hand_is_posted_in_the_channel(patch):
    async def the_channel(discord_port, user_id):
        return CHANNEL

    patch(DiscordPort, "open_dm", the_channel)


def a_duplicate_table_is_not_sealed(patch):
    @_alter_sql(patch)
    def unsealed(connection, sql, values):
        if _holds(values, seal := '"sealed":true'):
            return sql, [v.replace(seal, '"sealed":false') if isinstance(v, str) else v for v in values]
        return None


def a_restart_finds_nothing_to_take_up(patch):
    @_alter_sql(patch)
    def blind(connection, sql, values):
        if connection.faults.is_starting:
            return sql.replace("FROM activities", "FROM (SELECT * FROM activities WHERE 0)"), values
        return None


def _timers_ring_late(patch, least_seconds):
    @_wrap(patch, VirtualLoop, "call_at")
    def late(call_at, loop, when, *arguments, **options):
        caller = inspect.currentframe().f_back.f_back
        while caller.f_globals["__name__"].startswith("asyncio"):
            caller = caller.f_back
        is_late = caller.f_globals["__name__"].startswith("bot.") and when - loop.time() > least_seconds
        return call_at(loop, when + 600 * is_late, *arguments, **options)


def the_computer_gets_no_alarm(patch):
    _timers_ring_late(patch, 0.5)


def a_break_gets_no_alarm(patch):
    _timers_ring_late(patch, 28)


def a_second_try_has_a_new_nonce(patch):
    nonces = count()
    _wrap(patch, DiscordPort, "post")(
        lambda post, discord_port, to, screen, _, **how: post(discord_port, to, screen, next(nonces), **how)
    )


def _swallow_edits(patch, is_swallowed):
    @_wrap(patch, DiscordPort, "edit")
    async def swallowing(edit, discord_port, address, screen, *rest, **how):
        if not is_swallowed(screen):
            await edit(discord_port, address, screen, *rest, **how)


def hands_miss_the_end(patch):
    def is_an_ended_hand(screen):
        return screen.text.startswith("-# ") and "Play again" in repr(screen.rows)

    _swallow_edits(patch, is_an_ended_hand)


def hands_keep_quiet_about_a_lost_channel(patch):
    @_wrap(patch, DiscordPort, "edit")
    async def as_if_done(edit, discord_port, *arguments, **how):
        with suppress(Unreachable):
            await edit(discord_port, *arguments, **how)


def a_channel_that_comes_back_stays_lost(patch):
    @_wrap(patch, DiscordPort, "edit")
    async def given_up(edit, discord_port, address, *rest, **how):
        if address.channel_id in discord_port.chat.lost_until and not address.token:
            raise Unreachable(SHUT_OUT)
        await edit(discord_port, address, *rest, **how)


def the_standings_stay_beside_the_podium(patch):
    @_wrap(patch, DiscordPort, "delete")
    async def sparing(delete, discord_port, address):
        message = discord_port.chat.messages.get(address.message_id)
        if not (message and message.screen.text.startswith("## Club night")):
            await delete(discord_port, address)


def a_kept_hand_is_posted_twice(patch):
    @_wrap(patch, DiscordPort, "edit")
    async def copying(edit, discord_port, address, screen, *rest, **how):
        await edit(discord_port, address, screen, *rest, **how)
        if "sat first" in screen.text:
            discord_port.chat.post(
                address.channel_id, screen, address.message_id, silent=True
            ).confirmed = True


def a_kept_hand_has_its_old_buttons(patch):
    @_wrap(patch, channel, "keepsake")
    def with_buttons(keepsake, context, *rest):
        return replace(keepsake(context, *rest), rows=((button(context.activity, "Leave", Action.LEAVE),),))


def a_move_is_offered_that_the_rules_refuse(patch):
    @_wrap(patch, type(GAMES["stud"]), "apply")
    def with_no_bets(apply, game, state, seat, move, rng):
        if str(move).startswith("bet"):
            raise Refusal("No betting.")
        return apply(game, state, seat, move, rng)


def a_hand_always_offers_the_win(patch):
    patch(offers, "ways_to_end", lambda table, players: [button(table, "Take the win", Action.WIN)])


def a_slow_turn_comes_in_silence(patch):
    _wrap(patch, DiscordPort, "post")(
        lambda post, discord_port, *given, silent: post(discord_port, *given, silent=True)
    )


def what_was_announced_is_forgotten(patch):
    @_alter_sql(patch)
    def forgetful(connection, sql, values):
        return (
            (sql, (*values[:-2], None, None)) if sql.startswith("INSERT OR REPLACE INTO messages") else None
        )


def downtime_is_not_given_back(patch):
    patch(Downtime, "add", lambda *given: None)


def a_ping_always_succeeds(patch):
    async def as_if_answered(discord_port):
        pass

    patch(DiscordPort, "ping", as_if_answered)


def the_gateway_tells_of_no_outage(patch):
    patch(Process, "hear_of_outage", lambda process: None)


def a_held_edit_counts_as_shown(patch):
    # A held ping would give fresh time, and make up for it.
    patch(DiscordPort, "ping", lambda discord_port: asyncio.sleep(0))
    patch(Displays, "is_stuck", lambda *given: False)


def the_headers_are_not_read(patch):
    patch(Budgets, "note", lambda *given: None)


def a_pot_goes_by_who_sits_there_now(patch):
    patch(Scene, "earlier_sitter", lambda scene, seat, moment: None)


def a_slow_game_ends_in_silence(patch):
    @_wrap(patch, Table, "notify_key")
    def only_in_play(news, table, player):
        return news(table, player) if table.is_open else None


def old_messages_are_edited_freely(patch):
    patch(DiscordPort, "is_old", lambda discord_port, address: False)


def a_long_limit_is_slept_through(patch):
    @_wrap(patch, DiscordPort, "edit")
    async def sleeping(edit, discord_port, *arguments, **how):
        try:
            await edit(discord_port, *arguments, **how)
        except RateLimited as limit:
            await asyncio.sleep(limit.seconds)
            await edit(discord_port, *arguments, **how)


def barred_uploads_are_not_remembered(patch):
    patch(Places, "rest", lambda *given: None)


def a_night_opens_its_dms_at_once(patch):
    patch(Night, "expected_readers", ())


def an_import_goes_on_from_the_next_row_but_one(patch):
    @_alter_sql(patch)
    def skipping(connection, sql, values):
        return "user_id > ? ORDER BY" in sql and (sql, (values[0], values[1] + 1, values[2]))


def an_undo_takes_the_whole_balance(patch):
    _alter_sql(patch)(lambda _, sql, values: (sql.replace("chips, added FROM", "chips, chips FROM"), values))


def a_lost_answer_counts_as_a_role_given(patch):
    @_wrap(patch, DiscordPort, "set_role")
    async def hopeful(set_role, discord_port, *given, held):
        with suppress(TryLater):
            await set_role(discord_port, *given, held=held)


def a_leader_is_never_given_the_role(patch):
    @_wrap(patch, DiscordPort, "set_role")
    async def only_sold(set_role, discord_port, server_id, user_id, role_id, held):
        if role_id != LEADERS_ROLE:
            await set_role(discord_port, server_id, user_id, role_id, held=held)
