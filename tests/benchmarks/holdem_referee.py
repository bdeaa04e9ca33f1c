"""PokerKit referees 2,000 seeded hands of Hold'em. It stops at the first difference.

Tables have two to nine players and uneven stacks, and a fifth of the hands are limit. Amounts divide evenly,
since PokerKit gives odd chips differently. Where the rules differ, it checks or calls and goes on:

- who may raise after an all-in short of a full raise
- PokerKit's limit does not count the big blind as a bet, so it allows a fourth raise before the flop
- PokerKit asks for a check from a player who has nobody left to bet against
"""

from collections import Counter

from tests.games.holdem.referee import play_both

HANDS = 2_000


def main():
    seen = Counter()
    for seed in range(HANDS):
        try:
            seen += play_both(seed)
        except AssertionError as error:
            raise SystemExit(f"Seed {seed} differs.") from error
    for what, count in seen.most_common():
        print(f"{count:,} {what}")


if __name__ == "__main__":
    main()
