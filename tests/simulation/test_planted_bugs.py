"""Each bug is put into the real code, and the simulation has to find it as the promise that it breaks."""

from contextlib import suppress
from itertools import islice

import pytest

from bot.tables import play, stakes
from bot.tables.publishing.hand import Hand
from bot.tables.publishing.post import Post
from bot.tables.service import Tables
from bot.tables.spins import play as spin_play
from bot.tables.table import Stage
from bot.ui.screens import table as table_screen
from storage.errors import StorageError
from tests.benchmarks.faults import main
from tests.simulation.plan import FORMS, plan_for
from tests.simulation.run import simulate


def the_last_seat_takes_the_pot(patch):
    share = stakes.Escrow.share
    patch(stakes.Escrow, "share", lambda self, _, reason: share(self, {self._table.players[-1]: 1}, reason))


def a_spin_pays_nothing(patch):
    receive = spin_play.Wallet.receive

    async def only_grants(self, key, *rest):
        return not key.startswith("spin") and await receive(self, key, *rest)

    patch(spin_play.Wallet, "receive", only_grants)


def a_full_disk_is_ignored(patch):
    change = Tables.change

    async def careless(self, table_id, transition, *arguments, **options):
        with suppress(*([StorageError] if transition is play.move else [])):
            return await change(self, table_id, transition, *arguments, **options)
        return await self.get(table_id)

    patch(Tables, "change", careless)


def a_stale_tap_counts(patch):
    move = play.move

    def unnumbered(table, change, seat, decision, *rest):
        turn = table.turn_of(seat)
        return move(table, change, seat, turn.decision if turn else decision, *rest)

    patch(play, "move", unnumbered)


def spin_again_buys_twice(patch):
    keys = (f"again {number}" for number in range(10**6))
    patch(spin_play, "_again", lambda spin_id: next(keys))


def the_table_is_drawn_from_a_seat(patch):
    scene = table_screen.scene
    patch(table_screen, "scene", lambda showing, seat, *rest: scene(showing, 0, *rest))


def a_hand_is_posted_in_the_channel(patch):
    async def channel(self, showing):
        return showing.table.channel_id

    patch(Hand, "_dm_channel", channel)


def a_restart_forgets_its_tables(patch):
    async def nothing(self):
        pass

    patch(Tables, "resume", nothing)


def the_computer_gets_no_alarm(patch):
    set_alarm = Tables._set_alarm
    patch(Tables, "_set_alarm", lambda self, t: any(turn.automatic for turn in t.turns) or set_alarm(self, t))


def a_second_try_has_a_new_nonce(patch):
    patch(Post, "_unsettled", property(lambda self: (None, "")))


def hands_miss_the_end(patch):
    catch_up = Hand.catch_up

    async def unless_ended(self, showing):
        if showing.table.stage is not Stage.ENDED:
            await catch_up(self, showing)

    patch(Hand, "catch_up", unless_ended)


# The bug, the promise that it breaks, and where it shows soonest, which only saves time.
BUGS = [
    (
        the_last_seat_takes_the_pot,
        "chips",
        "dominoes",
        lambda plan: plan.options["stake"] and plan.people == 2,
    ),
    (a_spin_pays_nothing, "chips", "slots", bool),
    (a_full_disk_is_ignored, "moves", "stud", lambda plan: plan.full_disks > 0.02 and plan.patience > 99),
    (a_stale_tap_counts, "moves", "stud", lambda p: p.people == 2 and p.mischief > 0.2 and p.patience > 99),
    (spin_again_buys_twice, "moves", "slots", lambda plan: plan.mischief > 0.2),
    (the_table_is_drawn_from_a_seat, "secrets", "stud", bool),
    (a_hand_is_posted_in_the_channel, "secrets", "euchre", lambda plan: not plan.closed_dms),
    (a_restart_forgets_its_tables, "ending", "stud", lambda plan: plan.crashes > 0.02),
    (the_computer_gets_no_alarm, "ending", "euchre", lambda plan: plan.people == 1),
    (a_second_try_has_a_new_nonce, "messages", "stud", lambda plan: plan.lost_sends > 0.05),
    (hands_miss_the_end, "messages", "fantan", lambda plan: not plan.closed_dms and plan.patience < 99),
]


@pytest.mark.parametrize(("plant", "promise", "game", "suits"), BUGS, ids=[bug[0].__name__ for bug in BUGS])
def test_a_planted_bug_is_found(monkeypatch, plant, promise, game, suits):
    with monkeypatch.context() as planted:
        plant(planted.setattr)
        found = first_to_break(promise, game, suits)
    assert simulate(found.seed).broken is None


def test_a_failure_names_the_command_that_replays_it(monkeypatch, capsys):
    plant, promise, game, suits = BUGS[1]
    plant(monkeypatch.setattr)
    found = first_to_break(promise, game, suits)
    assert main(found.report.partition("-m tests.benchmarks.faults")[2].split()) == 1
    assert capsys.readouterr().out.endswith(found.report + "\n")


def first_to_break(promise, game, suits):
    seeds = (seed for seed in range(30_000) if FORMS[seed % len(FORMS)][0] == game)
    runs = (simulate(seed) for seed in islice((seed for seed in seeds if suits(plan_for(seed))), 150))
    found = next((run for run in runs if run.broken and run.broken.promise == promise), None)
    assert found, "The simulation missed the bug."
    return found
