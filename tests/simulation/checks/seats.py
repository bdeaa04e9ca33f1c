"""The promise about moves, for taking a seat: one each, and one rematch however many ask for it at once."""

from collections import Counter

from tests.simulation.checks.asking import askers, meanwhile
from tests.simulation.checks.broken import Broken
from tests.simulation.history import Stage


def check(run):
    tables, dealt_to = {}, {}
    for version in run.history.versions():
        if version.kind == "table":
            if version.stored.follows and version.id not in tables:
                _check_rematch(run, version, tables)
            tables[version.id] = version.stored
            _check_clock(version.stored, dealt_to)
            for is_live, most in ((True, 1), (False, 10)):
                alike = [
                    each
                    for each in tables.values()
                    if each.is_open and each.pace_rules.takes_live_seat == is_live
                ]
                seated = Counter(player for each in alike for player in each.present_players)
                run.faults.counts["people at several tables"] += any(count > 1 for count in seated.values())
                if twice := [player for player, count in seated.items() if count > most]:
                    raise Broken("moves", f"Player {twice[0]} sits at two tables that are live, or eleven.")
    for interaction in run.process.interactions:
        if interaction.asks.endswith(":again"):
            _must_be_seated(run, interaction)


def _check_clock(table, dealt_to):
    """`dealt_to` has the number of people that each table began with."""
    if not (table.stage is Stage.PLAYING and table.terms.hosted and not table.terms.counts):
        return
    people = len(table.present_seats)
    if table.terms.alone != (dealt_to.setdefault(table.id, people) == 1 == people):
        raise Broken("moves", f"Table {table.id} has {len(table.present_seats)} people, and the wrong clock.")


def _check_rematch(run, version, tables):
    new = version.stored
    old = tables[new.follows]
    if run.history.user(new.host) not in [e.user_id for e in askers(run, version, f"table:{old.id}:again")]:
        raise Broken("moves", f"The host of table {new.id} did not ask to play again.")
    if (new.game_key, new.options, new.terms.stake) != (old.game_key, old.options, old.terms.stake):
        raise Broken("moves", f"Table {new.id} is not the same game as table {old.id}.")
    for other in tables.values():
        if (other.follows, other.channel_id, other.stage) == (old.id, new.channel_id, Stage.LOBBY):
            raise Broken("moves", f"Tables {other.id} and {new.id} both gather a rematch of table {old.id}.")


def _must_be_seated(run, interaction):
    for moment, _, screen in interaction.answers:
        if screen.text.startswith("You have your seat") or run.process.origins.kind_of(screen) == "table":
            seated = [
                run.history.user(player)
                for versions in run.history.of("table").values()
                for table in meanwhile(versions, interaction, moment)
                if interaction.asks == f"table:{table.follows}:again"
                for player in table.present_players
            ]
            if interaction.user_id not in seated:
                raise Broken("moves", f"User {interaction.user_id} was told of a rematch, and has no seat.")
