"""Sets of imagined deals, as the bits of an integer.

Bit `n` says whether something is so in deal `n`, so one `&` or `|` asks a question of thousands of deals.
That is what makes a search in plain Python fast. To take a subset away, use `^`: `~` is far slower.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from random import Random
from typing import TypeVar

Deals = int
# For each card of the pack, the deals in which it is here.
Pile = list[Deals]
# A whole number in each deal: its binary digits, the lowest first.
Number = list[Deals]

Key = TypeVar("Key")


def union(sets: Iterable[Deals]) -> Deals:
    found = 0
    for deals in sets:
        if deals:
            found |= deals
    return found


def unless(deals: Deals, excluded: Deals) -> Deals:
    return deals ^ (deals & excluded)


def by_luck(deals: Deals, halvings: int, rng: Random) -> Deals:
    """A random half of the deals, or quarter, and so on."""
    for _ in range(halvings):
        deals &= rng.getrandbits(deals.bit_length())
    return deals


def merged(*cases: Mapping[Key, Deals]) -> dict[Key, Deals]:
    found: defaultdict[Key, Deals] = defaultdict(int)
    for each in cases:
        for key, deals in each.items():
            found[key] |= deals
    return dict(found)


def within(cases: Mapping[Key, Deals], where: Deals) -> dict[Key, Deals]:
    return {key: both for key, deals in cases.items() if (both := deals & where)}


def total(terms: Iterable[tuple[int, Deals]]) -> Number:
    """Adds up amounts, each of which counts only in its own deals."""
    columns: defaultdict[int, list[Deals]] = defaultdict(list)
    for amount, deals in terms:
        for place in range(amount.bit_length() if deals else 0):
            if amount >> place & 1:
                columns[place].append(deals)
    digits: Number = []
    while columns:
        column, digit = columns.pop(len(digits), []), 0
        while column:
            one, other = column.pop(), column.pop() if column else 0
            odd = one ^ other
            if carry := (one & other) | (odd & digit):
                columns[len(digits) + 1].append(carry)
            digit ^= odd
        digits.append(digit)
    return digits


def at_least(number: Number, least: int, among: Deals) -> Deals:
    if least <= 0 or least >> len(number):
        return among if least <= 0 else 0
    enough = among
    for place, digit in enumerate(number):
        enough = enough & digit if least >> place & 1 else enough | digit
    return enough & among


def values(number: Number, among: Deals) -> Iterator[tuple[int, Deals]]:
    """Each value that the number takes, with its deals."""
    found = [(0, among)]
    for place, digit in enumerate(number):
        halves = ((value, deals & digit, deals) for value, deals in found)
        found = [
            half
            for value, ones, deals in halves
            for half in ((value, deals ^ ones), (value + (1 << place), ones))
            if half[1]
        ]
    return iter(found)


def highest(numbers: Mapping[Key, Number], among: Mapping[Key, Deals]) -> dict[Key, Deals]:
    """The deals in which each is the highest of those that take part. The first wins a tie."""
    running = dict(among)
    for place in reversed(range(max(map(len, numbers.values()), default=0))):
        ones = {key: running[key] & number[place] for key, number in numbers.items() if place < len(number)}
        beaten = union(ones.values())
        running = {key: ones.get(key, 0) | unless(deals, beaten) for key, deals in running.items()}
    taken = 0
    for key, deals in running.items():
        running[key] = unless(deals, taken)
        taken |= deals
    return running
