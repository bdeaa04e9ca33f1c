"""A night's stored places, against totals worked out from the final states of its tables."""

from collections import defaultdict
from fractions import Fraction

from tests.simulation.checks.broken import Broken
from tests.simulation.history import Ending


def check(run):
    tables = {table.id: table for table in run.history.latest("table")}
    for night in run.history.latest("night"):
        totals = defaultdict(Fraction)
        for each in night.rounds:
            # The last round does not count if the night was ended before it was scored.
            if each.points or each is not night.rounds[-1]:
                _add_round(totals, night.format, [tables[key] for key in each.table_ids], each.comparison)
        merits = {player: (player in night.entrants, total) for player, total in totals.items()}
        best_first = sorted(merits.values(), reverse=True)
        right = {player: best_first.index(merit) + 1 for player, merit in merits.items()}
        if (stored := run.history.places(night.id)) != right:
            raise Broken("moves", f"The night's places are {stored}, and its tables make them {right}.")


def _add_round(totals, night_format, tables, computers):
    for table in tables:
        if table.ending is not Ending.PLAYED_OUT:
            raise Broken("moves", f"Table {table.id} was scored, and never played out.")
        elsewhere = [other.state.scores for other in tables if other is not table] or [computers]
        for number, seat in enumerate(table.seats):
            side = number % 2
            score = table.state.scores[side]
            if night_format == "duplicate":
                leads = [scores[side] - scores[1 - side] for scores in elsewhere]
                score -= table.state.scores[1 - side] + Fraction(sum(leads), len(leads))
            if seat.player is not None:
                totals[seat.player] += score
