"""Counts what a finished run met with, beside the faults that were noted as they happened."""

from itertools import pairwise

from tests.simulation.virtual_time import EPOCH


def count(run):
    counts, history = run.faults.counts, run.history
    counts["commits"] = run.faults.commit_points // 2
    counts["taps and commands"] = len(run.process.interactions)
    counts["screens delivered"] = len(run.chat.shown)
    counts["results shared"] = sum(
        not versions[0].stored.channel_id and bool(versions[-1].stored.channel_id)
        for versions in run.history.of("table").values()
    )
    for kind in ("hand", "spin"):
        kinds = (run.process.origins.kind_of(each.screen) for each in run.chat.messages.values())
        counts[f"{kind}s kept in the channel"] = sum(each == f"kept_{kind}" for each in kinds)
    counts["reactions shown"] = len(
        {o.note for *_, s in run.chat.shown if (o := run.process.origins.of(s))} - {None}
    )
    counts["requests under a limit"] = run.chat.limits.requests.total()
    counts["days"] = (
        round((history.versions()[-1].at - (run.plan.begins_at or EPOCH)) / 86_400)
        if history.versions()
        else 0
    )
    counts.update(f"excused: {excuse.value}" for excuse, _ in run.excuses)
    for job in history.latest("import"):
        counts[
            "imports: " + ("undone" if job.is_undone else "made" if job.made_at else "only previewed")
        ] += 1
        counts["imports undone after some was spent"] += bool(job.spent)
    for purchase in history.latest("purchase"):
        counts[f"purchases: {'refunded' if purchase.refusal else 'kept'}"] += 1
        counts["purchases tried again"] += purchase.tries > 1
    for spin in history.latest("spin"):
        counts.update(["spins", *(f"bonus rounds: {e.bonus.name.lower()}" for e in spin.state.rounds_ended)])
        counts["free spins"] += spin.state.free_spins_played
    for versions in history.of("table").values():
        tables = [version.stored for version in versions]
        last = tables[-1]
        counts.update(f"moves: {entry['mover']}" for entry in history.journal(last.id) if entry["mover"])
        counts[f"endings: {last.ending}"] += 1
        counts[f"tables: {'alone' if last.terms.alone else last.terms.pace}"] += 1
        counts["moves undone"] += sum(entry["move"] == "undo" for entry in history.journal(last.id))
        counts["turns given time"] += len({t.decision for each in tables for t in each.turns if t.extensions})
        counts["tables in a DM"] += not last.channel_id
        counts["lone games that gained company"] += (
            any(t.terms.alone for t in tables) and not last.terms.alone
        )
        counts["lobbies joined again"] += bool(last.revision)
        counts["tables with chips"] += bool(last.nets)
        counts["rematches"] += bool(last.follows)
        counts["rematches with chips"] += bool(last.follows and last.nets)
        counts["tables moved to another channel"] += last.channel_id != tables[0].channel_id
        counts["tables moved to a thread"] += any(t.came_from and t.parent_channel_id for t in tables)
        playing = [table for table in tables if table.state is not None]
        counts["leavers"] += len({seat.player for table in playing for seat in table.seats if seat.away})
    for versions in history.of("night").values():
        nights = [version.stored for version in versions]
        counts["nights with places"] += bool(history.places(nights[-1].id))
        counts["rounds of nights"] += len(nights[-1].rounds)
        counts["rounds that ran out of time"] += len(
            {len(n.rounds) for n in nights if n.phase == "round" and not n.due}
        )
        for before, after in pairwise(nights):
            if before.rounds:
                counts["joined a night under way"] += len({*after.entrants} - {*before.entrants})
                counts["left a night under way"] += len({*before.entrants} - {*after.entrants})
