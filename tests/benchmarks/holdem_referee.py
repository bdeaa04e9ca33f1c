"""PokerKit referees 2,000 seeded hands of Hold'em. It stops at the first difference."""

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
