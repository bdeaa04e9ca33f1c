"""Every chip is accounted for. What each wallet should hold is worked out from the game, not the ledger."""

from collections import Counter, defaultdict
from itertools import pairwise

from tests.simulation.checks.broken import Broken
from tests.simulation.history import Ending, Stage

WELCOME = 1000


def check(run):
    accounts, versions, moved = run.history.accounts(), run.history.versions(), Counter()
    for source, target, chips, reason in run.history.transfers():
        if run.plan.game == "night" and reason != "welcome":
            raise Broken("chips", f"A club night moved {chips} chips.")
        moved[source] -= chips
        moved[target] += chips
    for account, kind, owner, balance in accounts:
        _expect(f"The transfers of {kind} {owner}", moved[account], balance)
    if not versions:
        return
    _check_spins([version for version in versions if version.kind == "spin"])
    for table_versions in _each_alone(versions):
        _check_table(table_versions)
    for _, kind, owner, balance in accounts:
        if kind != "bank":
            last = versions[-1].wallets.get(owner, WELCOME) if kind == "wallet" else 0
            _expect(f"At the end, {kind} {owner}", balance, last)


def gains(history):
    """Each version, with what the wallets that it changed have gained, by user."""
    earlier = {}
    for version in history.versions():
        gained = {player: chips - earlier.get(player, WELCOME) for player, chips in version.wallets.items()}
        yield version, {history.user(player): chips for player, chips in gained.items() if chips}
        earlier = version.wallets


def _each_alone(versions):
    """Each table's versions, with the wallets as they would be had there been no other table."""
    tables, nets, earlier = defaultdict(list), defaultdict(Counter), {}
    for version in versions:
        if version.kind == "table":
            own = nets[version.id]
            own.update({p: chips - earlier.get(p, WELCOME) for p, chips in version.wallets.items()})
            tables[version.id].append(version._replace(wallets={p: WELCOME + own[p] for p in own}))
            earlier = version.wallets
    return tables.values()


def _expect(what, chips, *right):
    if chips not in right:
        raise Broken("chips", f"{what}: {chips} chips, and not {right[0]}.")


def _net(version, player):
    return version.wallets.get(player, WELCOME) - WELCOME


def _check_spins(versions):
    nets = {}
    for version in versions:
        nets[version.id] = version.stored.state.won - version.stored.state.rules.cost
        held = sum(_net(version, player) for player in version.wallets)
        _expect(f"The wallet's gain at spin {version.id}", held, sum(nets.values()))


def _check_table(versions):
    # A game that began with a computer stays practice, whoever takes its seat. A poker lobby can be free.
    first = next((each.stored for each in versions if each.stored.state is not None), versions[0].stored)
    lobbies = [each.stored for each in versions if each.stored.state is None]
    is_free = any(seat.player is None for seat in first.seats) or (lobbies and not lobbies[-1].terms.counts)
    for before, after in pairwise([versions[0], *versions]):
        table, where = after.stored, f"Table {after.id} at {after.stored.version}"
        _expect(f"{where}, the escrow", after.escrow, -sum(_net(after, player) for player in after.wallets))
        if table.state is None or is_free:
            for player in after.wallets:
                _expect(f"{where}, with nothing at stake, the gain of {player}", _net(after, player), 0)
        elif table.options.get("format") == "tournament":
            _check_prizes(after, where)
        elif table.game_key in ("stud", "holdem"):
            _check_stacks(before, after, where)
        else:
            for seat, player in enumerate(table.players):
                _expect(f"{where}, the gain of seat {seat}", _net(after, player), *_share(table, seat))


def _share(table, seat):
    if table.stage is Stage.ENDED and not table.places:
        return (0,)
    if table.stage is Stage.PLAYING or table.places[seat]:
        return (-table.terms.stake,)
    share, odd_chips = divmod(table.terms.stake * len(table.seats), table.places.count(0))
    return share - table.terms.stake, share - table.terms.stake + bool(odd_chips)


def _check_prizes(version, where):
    """By the rulebook: up to four entrants the winner takes all, and with more it is 65% and 35%."""
    table, fee = version.stored, version.stored.options["buy_in"]
    won = [_net(version, player) + fee for player in table.players]
    if table.ending is Ending.ABANDONED:
        raise Broken("chips", f"{where}, leaving has called the tournament off.")
    if table.stage is Stage.PLAYING or not table.places:
        for seat, chips in enumerate(won):
            _expect(f"{where}, the payment to seat {seat}", chips, 0 if table.is_open else fee)
        return
    pool, places = fee * len(won), table.places
    if (
        table.ending is Ending.FORFEIT
        and table.seats[places.index(0)].away
        and any(not table.state.hand.players[seat].went_out for seat in table.present_seats)
    ):
        raise Broken("chips", f"{where}, someone who is away won ahead of the last one present.")
    second = pool * 35 // 100 if len(won) > 4 and places.count(0) == 1 else 0
    for seat, place in enumerate(places):
        least = {0: pool - second, 1: second}.get(place, 0) // places.count(place)
        _expect(
            f"{where}, the prize of seat {seat}",
            won[seat],
            *range(least, least + (len(won) if place == 0 else 1)),
        )


def _check_stacks(before, after, where):
    table, earlier = after.stored, before.stored.state
    sitters = table.state.hand.players
    if table.stage is Stage.PLAYING:
        _expect(
            f"{where}, the escrow",
            after.escrow,
            sum(each.stack + each.adding + each.staked for each in sitters),
        )
    for seat, (player, sitter) in enumerate(zip(table.players, sitters, strict=True)):
        was = earlier.hand.players[seat].net if earlier and seat < len(earlier.hand.players) else 0
        least = most = sitter.net - was
        if table.ending not in (None, Ending.PLAYED_OUT) and before.stored.is_open:
            # The hand is void. Bets whose owner has lost the seat are shared out.
            least += sitter.stack + sitter.adding + (0 if sitter.sold else sitter.staked)
            most = least + sum(each.staked for each in sitters if each.sold)
        paid = _net(after, player) - _net(before, player)
        _expect(f"{where}, the payment to seat {seat}", paid, *range(least, most + 1))
