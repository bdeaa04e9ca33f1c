"""Main and side pots, and who wins them."""

from collections.abc import Sequence

from bot.games.poker.events import Award, Pot, Returned, Settled
from bot.games.poker.hand import Hand, Phase
from bot.games.poker.rules import Rules


def pots_of(hand: Hand) -> tuple[Pot, ...]:
    """Each all-in closes a pot. A seat that still has chips is in them all, if it pays to stay."""
    live = {seat: hand.players[seat] for seat in hand.live}
    stakes = [player.staked for player in hand.players]
    reach = max((player.staked + player.stack for player in live.values()), default=0)
    closed_at = {player.staked for player in live.values() if not player.stack and player.staked < reach}
    pots, floor = [], 0
    # The last pot also takes whatever those who folded had put in beyond every live stake.
    for ceiling in (*sorted(closed_at), max(stakes)):
        if chips := sum(min(stake, ceiling) - min(stake, floor) for stake in stakes):
            seats = tuple(seat for seat, player in live.items() if player.stack or player.staked > floor)
            pots.append(Pot(chips, seats))
        floor = ceiling
    return tuple(pots)


def return_uncalled(hand: Hand, seat: int, kept: int = 0) -> Hand:
    player = hand.players[seat]
    excess = player.staked - max(kept, *(other.staked for n, other in enumerate(hand.players) if n != seat))
    if excess <= 0:
        return hand
    player = player.but(
        stack=player.stack + excess, staked=player.staked - excess, bet=max(player.bet - excess, 0)
    )
    return hand.with_player(seat, player).noting(Returned(seat, excess))


def split(chips: int, seats: Sequence[int]) -> tuple[tuple[int, int], ...]:
    """Odd chips go one each to the first seats."""
    each, odd = divmod(chips, len(seats))
    return tuple((seat, each + (place < odd)) for place, seat in enumerate(seats))


def settle(rules: Rules, hand: Hand) -> Hand:
    strengths = {seat: rules.strength(hand.cards_of(seat) + rules.board(hand)) for seat in hand.live}
    awards, stacks = [], [player.stack for player in hand.players]
    for pot in pots_of(hand):
        best = max(strengths[seat] for seat in pot.seats)
        shares = split(pot.chips, [seat for seat in pot.seats if strengths[seat] == best])
        awards.append(Award(pot, shares))
        for seat, chips in shares:
            stacks[seat] += chips
    shown = tuple((seat, hand.cards_of(seat)) for seat in hand.live) if len(hand.live) > 1 else ()
    players = tuple(
        p.but(staked=0, went_out=(hand.number, p.staked))
        if rules.is_tournament and p.held and not stack
        else p.but(stack=stack, staked=0)
        for p, stack in zip(hand.players, stacks, strict=True)
    )
    return hand.but(players=players, phase=Phase.OVER).noting(Settled(tuple(awards), shown))
