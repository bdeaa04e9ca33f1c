"""The poker computer against fixed styles of play, in antes or big blinds won a hand.

Each sitting is ten hands among strangers, and the computer plays the same deals from every seat. A hand whose
betting ends early counts as the mean of 20 run-outs. Intervals are over sets of deals.
"""

import argparse
from collections import Counter
from random import Random
from statistics import mean, median, quantiles, stdev
from time import process_time

from bot.games import GAMES
from bot.games.cards import Rank, pack
from bot.games.poker import flow
from bot.games.poker.choices import legal, pot_sized
from bot.games.poker.hand import Player
from bot.games.poker.moves import FOLD, Move
from bot.games.poker.pots import settle
from bot.games.poker.ranking import Kind

HANDS, RUN_OUTS = 10, 20


def all_in(view, rng):
    return legal(view)[-1]


def raises(view, rng):
    return legal(view)[:3][-1]


def calls(view, rng):
    return legal(view)[1]


def tight(view, rng):
    """Bets a good hand, calls a fair price with a fair one, and never bluffs."""
    offer, table = view.offer, view.table
    great, good, fair = (_in_stud if view.rules.has_choice else _in_holdem)(view)
    if not offer.barred and (great or (good and not offer.to_call)):
        return Move(offer.wager, min(max(pot_sized(view, offer)[0], offer.least), offer.most))
    stays = not offer.to_call or good or great or (fair and offer.to_call <= table.pot * 0.55)
    return calls(view, rng) if stays else FOLD


def _in_stud(view):
    """Whether the hand is great, good and fair. A good one beats all that is showing."""
    table, own = view.table, view.table.strength(view.seat)
    ahead = all(
        own > table.strength(n) for n, seat in enumerate(table.seats) if seat.is_live and n != view.seat
    )
    early, ranks = table.round <= 3, [card.rank for card in view.hand]
    good = ahead and own >= ((Kind.PAIR, Rank.NINE) if early else (Kind.TWO_PAIR, Rank.TEN))
    great = ahead and own >= ((Kind.TWO_PAIR,) if early else (Kind.STRAIGHT,))
    draws = table.round < 6 and max(Counter(card.suit for card in view.hand).values()) >= 4
    starts = (early and Rank.SEVEN in ranks) or (table.round == 1 and max(ranks) >= Rank.KING)
    return great, good, draws or starts or (ahead and own >= (Kind.PAIR, Rank.TWO if early else Rank.TEN))


def _in_holdem(view):
    """The same. A good one is a high pair or two high cards, and after the flop at least top pair."""
    board, (low, high) = view.table.board, sorted(card.rank for card in view.hand)
    if not board:
        great = low == high >= Rank.JACK or low == Rank.KING
        return (
            great,
            low == high >= Rank.EIGHT or low >= Rank.JACK,
            low == high or low >= 9 or high == Rank.ACE,
        )
    own, top = view.table.strength(view.seat), max(card.rank for card in board)
    better_by = own[0] - view.rules.strength(board)[0]
    draws = len(board) < 5 and max(Counter(card.suit for card in (*view.hand, *board)).values()) >= 4
    return better_by > 1, better_by > 0 and (top in (low, high) or low == high > top), draws or better_by > 0


RIVALS = {"all-in": all_in, "raises": raises, "calls": calls, "tight": tight}
# Betting, seats, the rival in all but one of them, and hands. In limit, the most is the only raise there is.
STUD_MATCHES = [
    ("no-limit", 2, "all-in", 2000),
    ("no-limit", 4, "all-in", 1000),
    ("no-limit", 2, "raises", 200),
    ("no-limit", 4, "raises", 480),
    ("no-limit", 2, "calls", 120),
    ("no-limit", 4, "calls", 200),
    ("no-limit", 2, "tight", 300),
    ("no-limit", 4, "tight", 320),
    ("limit", 2, "raises", 400),
    ("limit", 4, "raises", 1000),
    ("limit", 2, "calls", 200),
    ("limit", 4, "calls", 200),
    ("limit", 2, "tight", 300),
    ("limit", 4, "tight", 320),
]
HOLDEM_MATCHES = [
    ("no-limit", 2, "all-in", 1000),
    ("no-limit", 4, "all-in", 1000),
    ("no-limit", 2, "raises", 400),
    ("no-limit", 4, "raises", 800),
    ("no-limit", 2, "calls", 400),
    ("no-limit", 4, "calls", 400),
    ("no-limit", 2, "tight", 2000),
    ("no-limit", 4, "tight", 3000),
    ("limit", 2, "raises", 600),
    ("limit", 4, "raises", 1600),
    ("limit", 2, "calls", 400),
    ("limit", 4, "calls", 600),
    ("limit", 2, "tight", 1600),
    ("limit", 4, "tight", 3000),
]
MATCHES = {"stud": STUD_MATCHES, "holdem": HOLDEM_MATCHES}


def expected_stack(rules, hand, last_bet, own, rng):
    """Over other cards than those that came after the round of the `last_bet`."""
    if last_bet == rules.rounds or len(hand.live) == 1 or own not in hand.live:
        return hand.players[own].stack
    held, board = rules.own_cards[last_bet - 1], hand.board[: rules.shared_cards[last_bet - 1]]
    dealt = {*board, *(card for seat in range(rules.players) for card in hand.cards_of(seat)[:held])}
    unseen = [card for card in pack() if card not in dealt]
    won = Counter()
    for award in hand.log[-1].awards:
        won.update(dict(award.shares))
    left = [player.stack - won[seat] for seat, player in enumerate(hand.players)]
    players = tuple(p.but(stack=n, staked=rules.buy_in - n) for p, n in zip(hand.players, left, strict=True))
    stacks, to_come = [], len(hand.live) * (rules.own_cards[-1] - held) + len(hand.board) - len(board)
    for _ in range(RUN_OUTS):
        deck, cards = iter(rng.sample(unseen, to_come)), list(hand.cards)
        for seat in hand.live:
            cards[seat] = (*cards[seat][:held], *(next(deck) for _ in cards[seat][held:]))
        full = (*board, *(next(deck) for _ in hand.board[len(board) :]))
        stacks.append(
            settle(rules, hand.but(players=players, cards=tuple(cards), board=full)).players[own].stack
        )
    return mean(stacks)


def sitting(game, rules, rival, own, seed, seconds):
    """The computer's stakes a hand from seat `own`. Each hand resets the stacks, but not the habits."""
    players, last, won = (Player(0),) * rules.players, None, 0
    for number in range(HANDS):
        players = tuple(Player(rules.buy_in, habits=player.habits) for player in players)
        hand, _ = flow.deal(rules, players, 1, number % rules.players, Random(f"{seed} {number}"))
        state, rng = game.state_type(rules, hand, last), Random(f"{seed} {number} moves")
        while seats := game.to_act(state):
            view = game.view(state, seats[0])
            move = game.on_timeout(view, rng)
            if view.offer:
                began, last_bet = process_time(), view.table.round
                move = (game.choose if view.seat == own else rival)(view, rng)
                seconds += [process_time() - began] * (view.seat == own)
            state = flow.make_move(state, view.seat, move, rng).state
        last, players = state.last, state.last.players
        won += expected_stack(rules, last, last_bet, own, Random(f"{seed} {number} run-outs")) - rules.buy_in
    return won / rules.stake(1) / HANDS


def margin(game, rules, rival, seeds, seconds):
    # The computer plays the same deals from every seat, which cancels much of the luck.
    rates = [
        mean(sitting(game, rules, rival, n, seed, seconds) for n in range(rules.players)) for seed in seeds
    ]
    # Student's t at 95%, to within 1% from five sets of deals up.
    t = 1.96 + 2.4 / (len(rates) - 1) + 3.2 / (len(rates) - 1) ** 2
    return f"{mean(rates):+.2f} ± {t * stdev(rates) / len(rates) ** 0.5:.2f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=MATCHES)
    parser.add_argument("rivals", nargs="*", default=RIVALS, help=", ".join(RIVALS))
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--scale", type=float, default=1, help="of the number of hands")
    options, seconds = parser.parse_args(), []
    game = GAMES[options.game]
    print("| Betting | Seats | Against | Hands | Stakes a hand |\n|---|--:|---|--:|--:|")
    for betting, players, name, hands in MATCHES[options.game]:
        if name in options.rivals:
            rules = game.rules(betting=betting, players=players, hands=1)
            seeds = [
                f"{options.seed} {n}" for n in range(max(int(hands * options.scale) // HANDS // players, 5))
            ]
            won = margin(game, rules, RIVALS[name], seeds, seconds)
            print(
                f"| `{betting}` | {players} | {name} | {len(seeds) * players * HANDS:,} | {won} |", flush=True
            )
    ms = [1000 * each for each in seconds]
    print(f"\nA decision: median {median(ms):.1f} ms of CPU, 99% within {quantiles(ms, n=100)[-1]:.1f} ms")
    print(f"{process_time():.0f} s of CPU")


if __name__ == "__main__":
    main()
