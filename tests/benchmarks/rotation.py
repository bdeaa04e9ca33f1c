"""Plans a night for every headcount, and counts how far its repeats are from an even share."""

from collections import Counter
from itertools import product
from math import ceil
from random import Random
from time import process_time

from bot.features.tournaments.nights.night import LEAST_PEOPLE, MOST_PEOPLE
from bot.features.tournaments.nights.rotation import plan
from tests.features.tournaments.nights.test_rotation import meetings

ROUNDS = (4, 8, 12)

if __name__ == "__main__":
    slowest, excess = 0.0, Counter()
    for people, rounds in product(range(LEAST_PEOPLE, MOST_PEOPLE + 1), ROUNDS):
        began = process_time()
        partners, opponents = meetings(plan(list(range(1, people + 1)), rounds, [], Random(people)))
        slowest = max(slowest, process_time() - began)
        extra_partner = max(partners.values()) - ceil(rounds / (people - 1))
        extra_opponent = max(opponents.values()) - ceil(2 * rounds / (people - 1))
        excess[max(0, extra_partner), max(0, extra_opponent)] += 1
    for (partner, opponent), plans in sorted(excess.items()):
        print(f"{plans} plans are {partner} over the even share of partners, and {opponent} of opponents")
    print(f"The slowest took {slowest:.1f} s of CPU")
