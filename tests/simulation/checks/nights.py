"""The promise about moves, for a club night: each change was asked for, and each answer is true."""

import re
from itertools import pairwise

from tests.simulation.checks.asking import askers, meanwhile
from tests.simulation.checks.broken import Broken
from tests.simulation.history import Phase, Stage


def check(run):
    for versions in run.history.of("night").values():
        _rounds_begin_once(run, versions[-1].stored)
        for before, after in pairwise(versions):
            _check_phase(run, before.stored, after)
            _check_people(run, before.stored, after)
        for interaction in run.process.interactions:
            _must_be_true(run, interaction, versions)


def _rounds_begin_once(run, night):
    """Only a night's tables have no lobby."""
    tables = run.history.of("table")
    others = {other.key for other in run.history.latest("night")} - {night.key}
    firsts = (versions[0].stored for versions in tables.values())
    dealt = [table.id for table in firsts if table.stage is not Stage.LOBBY and table.parent not in others]
    if (
        dealt != [key for each in night.rounds for key in each.table_ids]
        or len(night.rounds) > night.round_count
    ):
        raise Broken("moves", f"Tables {dealt} were dealt, for the rounds {night.rounds}.")
    for number, each in enumerate(night.rounds, 1):
        first = [tables[key][0].stored for key in each.table_ids]
        if night.format == "duplicate" and any(table.state != first[0].state for table in first):
            raise Broken("moves", f"The tables of round {number} have different deals.")


def _check_phase(run, before, version):
    night, tables = version.stored, run.history.of("table")
    if night.phase is not before.phase and before.phase is Phase.OVER:
        raise Broken("moves", "The night went on after its end.")
    # The clock may be put back while a round that has fallen due is being prepared.
    waits = [
        v for v in run.history.of("night")[night.id] if v.stored.due == before.due and v.at <= version.at
    ]
    is_due = before.due is not None and max(v.by_its_clock for v in (*waits, version)) >= before.due
    if night.phase is Phase.BREAK and before.phase is not Phase.ROUND:
        # Fresh time on a clock that was put back only looks earlier.
        is_brought_on = before.phase is Phase.SIGN_UP or (
            night.due < before.due and _really_due(version) < _really_due(waits[0])
        )
        is_by_itself = before.phase is Phase.SIGN_UP and night.starts_at and is_due
        if is_brought_on and not is_by_itself and not _was_ordered(run, version, "start"):
            raise Broken("moves", f"Nobody who may asked for round {len(night.rounds) + 1}.")
    elif len(night.rounds) > len(before.rounds):
        if before.phase is not Phase.BREAK or not is_due:
            raise Broken("moves", f"Round {len(night.rounds)} began before it was due.")
        seated = [player for key in night.rounds[-1].table_ids for player in tables[key][0].stored.players]
        if sorted(seated) != sorted(before.entrants):
            raise Broken("moves", f"Round {len(night.rounds)} seats {seated}, and not {before.entrants}.")
    elif night.phase is Phase.OVER and before.phase is not Phase.OVER:
        is_played_out = sum(bool(each.points) for each in night.rounds) == night.round_count
        is_off = night.skipped or (night.starts_at and _was_ordered(run, version, "unschedule"))
        if not (is_played_out or is_off or not night.entrants or _was_ordered(run, version, "end")):
            raise Broken("moves", "Nobody who may asked for the night to end.")


def _really_due(version):
    return version.stored.due + version.at - version.by_its_clock


def _was_ordered(run, version, action):
    organiser = version.stored.organiser and run.history.user(version.stored.organiser)
    # The command only asks whether to end the night.
    typed = [] if action == "end" else [f"/club {action}"]
    asking = askers(run, version, *typed, f"club:{version.id}:{action}")
    return any(each.user_id == organiser or each.is_moderator for each in asking)


def _check_people(run, before, version):
    """People come and go by asking or, as a round ends, by being in their seat or not."""
    night, seats = version.stored, {}
    if before.phase is Phase.ROUND and night.phase is not Phase.ROUND:
        ended = [run.history.of("table")[key][-1].stored for key in night.rounds[-1].table_ids]
        seats = {seat.player: seat.present for table in ended for seat in table.seats}
        dropped = set(before.everyone) - set(night.everyone)
        if set(night.rounds[-1].dropped) != dropped:
            raise Broken("moves", f"{dropped} were dropped, but {night.rounds[-1].dropped} are told so.")
    if night.waiting and (len(night.entrants) < 4 or len(night.waiting) > 1):
        raise Broken("moves", f"{night.waiting} are kept waiting, beside {night.entrants}.")
    for player in set(night.everyone) ^ set(before.everyone):
        is_in = player in night.everyone
        asking = askers(run, version, f"club:{night.id}:{'join' if is_in else 'leave'}")
        if seats.get(player) != is_in and run.history.user(player) not in [each.user_id for each in asking]:
            raise Broken("moves", f"Player {player} did not ask to {'join' if is_in else 'leave'} the night.")


def _makes_due(version, round_number):
    night = version.stored
    return (
        night.phase is Phase.BREAK
        and len(night.rounds) + 1 == round_number
        and night.due <= version.by_its_clock
    )


def _must_be_true(run, interaction, versions):
    if not interaction.asks.startswith((f"club:{versions[0].id}:", "/club")):
        return
    for moment, how, screen in interaction.answers:
        nights = meanwhile(versions, interaction, moment)
        is_in = [interaction.user_id in run.history.users(night.everyone) for night in nights]
        # A tap on the sign-up is answered by changing it.
        done = interaction.asks.rpartition(":")[2] if how == "update" else None
        if done == "join" or screen.text.startswith("You have a seat"):
            is_true = any(is_in)
        elif done == "leave" or screen.text.startswith("You have left"):
            is_true = not all(is_in)
        elif begun := re.match(r"Round (\d+) is beginning", screen.text):
            due = [each.stored for each in versions if _makes_due(each, int(begun[1]))]
            is_true = any(night in due for night in nights)
        elif screen.text.startswith("The club night is over"):
            is_true = nights[-1].phase is Phase.OVER
        else:
            continue
        if not is_true:
            raise Broken(
                "moves", f"{interaction.asks} was answered with {screen.text!r}, which is not stored."
            )
