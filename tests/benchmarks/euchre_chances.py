"""Measures what a hand brings the dealer's side and the other, and writes the search's `chances.json`.

It prints the table of chances that follows for standard Euchre, and checks it against real hands.
"""

import argparse
import time
from collections import Counter
from pathlib import Path
from random import Random

from msgspec import json

from bot.games import GAMES
from bot.games.euchre import search
from bot.games.euchre.search.bidding import bidders_at, from_turns, turns
from bot.games.euchre.search.chances import dealers_chance
from bot.games.euchre.variants.catalogue import VARIANTS
from bot.games.euchre.variants.scoring import Majority
from tests.benchmarks.euchre_bars import unseen_deals

GAME = GAMES["euchre"]


def outcomes(variant):
    """Among the search's imagined players. Deals that are passed out are left out."""
    rng, counts = Random(variant.key), Counter()
    table = unseen_deals(GAME.rules(variant=variant.key), rng)
    dealer = table.view.dealer
    for result, deals in from_turns(bidders_at(table, rng), turns(table.view)).items():
        if result.sides:
            counts[result.points[dealer], result.points[dealer - 1]] += deals.bit_count()
    return [(*points, count) for points, count in sorted(counts.items())]


def dealers_win(seed):
    """Plays one real hand among normal computers, in which any point wins."""
    rng = Random(seed)
    state = GAME.start(GAME.rules(level="normal", target=1), rng).state
    while seats := GAME.to_act(state):
        state = GAME.apply(state, seats[0], GAME.choose(GAME.view(state, seats[0]), rng), rng).state
    return state.last_hand.points[state.last_hand.dealer] > 0


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=600, help="real ones, for the check")
    hands = parser.parse_args().hands
    lines = ",\n".join(
        f'"{key}": {json.encode(outcomes(variant)).decode()}'
        for key, variant in VARIANTS.items()
        if (variant.partners.teams or variant.players) == 2 and isinstance(variant.scoring, Majority)
    )
    Path(search.__file__).with_name("chances.json").write_text(f"{{\n{lines}\n}}\n")
    scores = (0, 5, 6, 7, 8, 9)
    print(f"| Dealer's side | {' | '.join(f'Against {n}' for n in scores)} |\n|---|{'--:|' * len(scores)}")
    for ours in scores:
        cells = (f"{dealers_chance('standard', 10 - ours, 10 - theirs):.0%}" for theirs in scores)
        print(f"| {ours} | {' | '.join(cells)} |")
    share = sum(map(dealers_win, range(hands))) / hands
    print(f"\nReal hands at 9–9: {share:.0%} ± {1.96 * (share * (1 - share) / hands) ** 0.5:.0%}")
    print(f"{time.process_time():.0f} s of CPU")


if __name__ == "__main__":
    main()
