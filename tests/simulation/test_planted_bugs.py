"""The simulation has to find each planted bug, as the promise that it breaks.

Each starts from the seed that last caught it. A change to the bot can shift that seed's path, and the test
must then search. Run this module to store the seeds anew.
"""

import json
import math
from itertools import chain, islice
from pathlib import Path

import pytest

from tests.benchmarks.faults import main
from tests.simulation import bugs
from tests.simulation.plan import plan_for, seeds_of
from tests.simulation.run import simulate

KNOWN_SEEDS = Path(__file__).with_name("known_seeds.json")


def small_night(plan):
    return plan.people == 4 and plan.options["rounds"] == 1 and plan.patience == math.inf


def short_night(plan):
    return 8 < plan.patience < 25


def calm_company(plan):
    return plan.people > 1 and plan.patience > 99 and not plan.crashes


def dawdles_in(weather):
    return lambda plan: plan.weather == (weather,) and plan.dawdling > 0.1 and plan.patience == math.inf


# The bug, the promise that it breaks and words from the report, and where it shows soonest, to save time.
BUGS = [
    (
        bugs.the_first_wallet_takes_the_pot,
        "chips",
        "gain of seat",
        "dominoes",
        lambda p: p.options["stake"] and p.people == 2,
    ),
    (bugs.a_spin_pays_nothing, "chips", "gain at spin", "slots", bool),
    (
        bugs.a_rematch_takes_no_stakes,
        "chips",
        "Table 2",
        "euchre",
        lambda p: p.rematch and p.options["stake"] and p.patience < 99,
    ),
    (bugs.a_night_pays_a_prize, "chips", "night moved", "night", short_night),
    (bugs.a_full_disk_is_ignored, "moves", "", "stud", lambda p: p.full_disks > 0.02 and p.patience > 99),
    (
        bugs.a_stale_tap_counts,
        "moves",
        "did not ask",
        "stud",
        lambda p: p.people == 2 and p.mischief > 0.2 and p.patience > 99,
    ),
    (bugs.spin_again_buys_twice, "moves", "bought two", "slots", lambda p: p.mischief > 0.2),
    (bugs.a_round_is_dealt_and_not_noted, "moves", "were dealt", "night", short_night),
    (bugs.a_night_seats_someone_who_sits_elsewhere, "moves", "two tables", "night", short_night),
    (bugs.everyone_wins_the_night, "moves", "places", "night", small_night),
    (
        bugs.each_play_again_opens_a_table,
        "moves",
        "both gather",
        "euchre",
        lambda p: p.rematch and p.people > 2 and p.patience < 99,
    ),
    (bugs.the_table_is_drawn_from_a_seat, "secrets", "The channel", "stud", bool),
    (bugs.a_hand_is_posted_in_the_channel, "secrets", "The channel", "euchre", lambda p: not p.closed_dms),
    (
        bugs.a_duplicate_table_is_not_sealed,
        "secrets",
        "The channel",
        "night",
        lambda p: p.form == "duplicate" and short_night(p),
    ),
    (bugs.a_restart_finds_nothing_to_take_up, "ending", "", "stud", lambda p: p.crashes > 0.02),
    (bugs.the_computer_gets_no_alarm, "ending", "Table 1", "euchre", lambda p: p.people == 1),
    (
        bugs.a_break_gets_no_alarm,
        "ending",
        "The night",
        "night",
        lambda p: p.people == 4 and p.options["rounds"] == 2 and p.patience > 99,
    ),
    (bugs.a_second_try_has_a_new_nonce, "messages", "left over", "stud", lambda p: p.lost_sends > 0.05),
    (
        bugs.hands_miss_the_end,
        "messages",
        "neither the hand",
        "fantan",
        lambda p: not p.closed_dms and p.patience < 99,
    ),
    (
        bugs.hands_keep_quiet_about_a_lost_channel,
        "messages",
        "neither the hand",
        "euchre",
        lambda p: p.lost_seconds > 60 and p.patience > 99,
    ),
    (
        bugs.a_channel_that_comes_back_stays_lost,
        "messages",
        "No message",
        "euchre",
        lambda p: p.lost_seconds == 3 and p.patience > 99,
    ),
    (bugs.a_kept_hand_is_posted_twice, "messages", "sat first", "stud", calm_company),
    (bugs.a_kept_hand_has_its_old_buttons, "messages", "passes for live", "stud", calm_company),
    (bugs.the_standings_stay_beside_the_podium, "messages", "## Club night", "night", small_night),
    (bugs.a_move_is_offered_that_the_rules_refuse, "offers", "No betting", "stud", lambda p: p.people > 1),
    (bugs.a_hand_always_offers_the_win, "offers", "last side", "dominoes", bool),
    (bugs.a_slow_turn_comes_in_silence, "paces", "no sound", "dominoes", lambda p: p.weeks),
    (bugs.a_slow_game_ends_in_silence, "paces", "('ended',)", "dominoes", lambda p: p.weeks),
    (bugs.a_pot_goes_by_who_sits_there_now, "names", "went to", "holdem", lambda p: p.mischief > 0.5),
    (bugs.what_was_announced_is_forgotten, "paces", "sounds", "dominoes", lambda p: p.weeks),
    (bugs.downtime_is_not_given_back, "turns", "having had only", "euchre", lambda p: p.weeks and p.crashes),
    (bugs.a_ping_always_succeeds, "turns", "having had only", "euchre", dawdles_in("requests")),
    (bugs.the_gateway_tells_of_no_outage, "turns", "having had only", "euchre", dawdles_in("server")),
    (bugs.a_held_edit_counts_as_shown, "turns", "lost turn", "euchre", dawdles_in("ban")),
    (
        bugs.old_messages_are_edited_freely,
        "limits",
        "ration",
        "euchre",
        lambda p: p.old_seconds < 99 and p.weeks,
    ),
    (
        bugs.a_long_limit_is_slept_through,
        "limits",
        "An answer waited",
        "euchre",
        lambda p: p.weather == ("hold",) and p.crashes and p.patience > 99,
    ),
    (bugs.barred_uploads_are_not_remembered, "limits", "uploads", "dominoes", lambda p: p.bars_uploads),
    (
        bugs.a_night_opens_its_dms_at_once,
        "limits",
        "sign-up",
        "night",
        lambda p: not (p.weather or p.crashes or p.full_disks or p.lost_sends),
    ),
    (bugs.the_headers_are_not_read, "limits", "overran", "fantan", lambda p: p.channel_limit == (4, 10)),
    (bugs.an_import_goes_on_from_the_next_row_but_one, "imports", "passed over", "server", bool),
    (bugs.an_undo_takes_the_whole_balance, "imports", "Undoing", "server", bool),
    (
        bugs.a_lost_answer_counts_as_a_role_given,
        "roles",
        "lacks role",
        "server",
        lambda p: p.lost_sends > 0.1,
    ),
    (bugs.a_leader_is_never_given_the_role, "roles", "with nobody", "server", bool),
]


@pytest.mark.parametrize("bug", BUGS, ids=[bug[0].__name__ for bug in BUGS])
def test_a_planted_bug_is_found(bug):
    assert simulate(first_to_break(*bug).seed).broken is None


def test_a_failure_names_the_command_that_replays_it(monkeypatch, capsys):
    found = first_to_break(*BUGS[1])
    BUGS[1][0](monkeypatch.setattr)
    assert main(found.report.partition("-m tests.benchmarks.faults")[2].split()) == 1
    assert capsys.readouterr().out.endswith(found.report + "\n")


def first_to_break(plant, promise, words, game, suits):
    known = json.loads(KNOWN_SEEDS.read_text()).get(plant.__name__)
    others = islice((seed for seed in seeds_of(game) if suits(plan_for(seed))), 200)
    with pytest.MonkeyPatch.context() as planted:
        plant(planted.setattr)
        runs = map(simulate, others if known is None else chain([known], others))
        broken = (run for run in runs if run.broken and run.broken.promise == promise)
        found = next((run for run in broken if words in str(run.broken)), None)
    assert found, "The simulation missed the bug."
    return found


if __name__ == "__main__":
    seeds = {bug[0].__name__: first_to_break(*bug).seed for bug in BUGS}
    KNOWN_SEEDS.write_text(json.dumps(seeds, indent=2) + "\n")
