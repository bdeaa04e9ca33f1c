"""A slow turn, a proposal to end, an ending and a removal each make a sound, and not over and over.

A table that waits is not in memory.
"""

from collections import Counter, defaultdict
from itertools import pairwise

from tests.simulation.checks.broken import Broken
from tests.simulation.history import Ending


def _told(run, screens):
    """For each hand or call: the user, the table, and all that it has to tell them."""
    for reader, screen in screens:
        origin = run.process.origins.of(screen)
        if origin and origin.kind in ("hand", "reminder"):
            user = reader or screen.pings[0]
            yield user, origin.id, _news(run, origin.stored).get(user, frozenset())


def _news(run, table):
    """By user, what they must have been told, worked out from the table's history and not from its `news`."""
    versions = [each for each in run.history.of("table")[table.id] if each.stored.version <= table.version]
    changes = list(pairwise(each.stored for each in versions))
    news = defaultdict(set)
    for before, after in changes:
        for player in {*after.barred} & {*table.barred} & {*before.present_players}:
            news[player] = {("removed", after.version)}
    for player, what in _asked(table, changes) if table.is_open else _ended(run, table, versions):
        news[player].add(what)
    return {run.history.user(player): frozenset(each) for player, each in news.items()}


def _asked(table, changes):
    for turn in table.turns if table.is_slow else ():
        if not turn.automatic:
            yield (
                table.seats[turn.seat].player,
                ("turn", turn.decision, turn.is_nearly_up * (1 + turn.extensions)),
            )
    if table.is_slow and _is_proposed(table):
        made = max(after.version for before, after in changes if not _is_proposed(before))
        # Someone who has come back or sat down since has seen it for themselves.
        since = [set(after.yet_to_agree) for _, after in changes if after.version >= made]
        for seat in set.intersection(*since):
            yield table.seats[seat].player, ("proposal", made)


def _ended(run, table, versions):
    if table.is_slow or table.ending is Ending.BY_MODERATOR:
        moment = next(each.moment for each in versions if not each.stored.is_open)
        # Whoever was in the middle of a request was there.
        there = {each.user_id for each in run.process.interactions if each.began < moment < each.ended}
        for player in table.players if table.state is not None else table.present_players:
            if run.history.user(player) not in there:
                yield player, ("ended",)


def _is_proposed(table):
    return any(seat.agrees_to_end for seat in table.seats)


def check(run):
    """A lost request or a crash can cost one more, as can a table that moves away from its mention."""
    moves = sum(len({v.stored.channel_id for v in each}) - 1 for each in run.history.of("table").values())
    most = 1 + bool(moves or run.faults.setbacks or run.plan.lost_sends or run.chat.lost_until)
    for (user, table_id, news), count in Counter(_told(run, run.chat.sounds)).items():
        run.faults.counts.update(f"news that sounded: {kind}" for kind, *_ in news)
        if news and count > most:
            raise Broken("paces", f"{set(news)} at table {table_id} made {count} sounds for {user}.")
    _must_have_been_told(run)


def check_at_rest(run):
    for table in run.process.in_memory:
        timer = table.timer
        is_waiting = timer and not timer.restarts_after_outage and table.channel_id not in run.chat.lost_until
        if is_waiting and not run.faults.outages and not run.chat.removed:
            raise Broken("paces", f"{table.key} is waiting, and is still in memory.")
    _must_have_been_told(run)


def _must_have_been_told(run):
    if _may_be_a_retry(run):
        return
    owed = {
        (user, table.id, each)
        for table in run.history.latest("table")
        if table.channel_id not in run.chat.lost_until
        for user, news in _news(run, table).items()
        for each in news
        if not (user in run.chat.closed_dms and table.channel_id in run.chat.deleted_threads)
    }
    answers = [(each.user_id, screen) for each in run.process.interactions for *_, screen in each.answers]
    for user, table_id, news in _told(run, [*run.chat.sounds, *answers]) if owed else ():
        owed -= {(user, table_id, each) for each in news}
    for user, table_id, news in owed:
        raise Broken("paces", f"{news} at table {table_id} came to {user} with no sound.")


def _may_be_a_retry(run):
    """A second try finds the first one's message, which made its sound with what there was to show then."""
    return run.plan.lost_sends or run.faults.setbacks
