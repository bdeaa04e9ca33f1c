"""The two machines. Change a strip or a pay, and `odds` works out what it does."""

from bot.games.slots.bonuses import Bonus
from bot.games.slots.machine import FreeSpins, Machine, Pay, Trigger
from bot.games.slots.symbols import Symbol, symbols

TRIPLE_RED_7S = Machine(
    key="triple-red-7s",
    name="Triple Red 7s",
    strips=(
        symbols(
            "bell red coin bell crown triple bell coin hat lucky flame hat coin lights bell lights gold "
            "coin bell coin red coin crown flame coin red triple coin bell gold lucky crown"
        ),
        symbols(
            "crown gold hat coin bell triple coin lucky coin lights crown bell red flame lucky coin bell "
            "red flame gold coin bell coin bell lights crown coin triple coin hat bell red"
        ),
        symbols(
            "lucky triple lights bell crown bell gold coin bell coin gold coin lucky bell hat coin bell "
            "coin crown coin red coin red bell flame coin triple flame lights hat red crown"
        ),
        symbols(
            "coin flame bell coin bell lights lucky bell coin bell red crown triple lights bell coin red "
            "gold crown hat coin crown flame coin lucky coin red gold coin bell hat triple"
        ),
        symbols(
            "hat lights crown coin hat lucky coin crown coin lights bell red crown flame bell red bell "
            "coin gold triple red coin crown coin bell gold bell coin bell coin gold lucky"
        ),
    ),
    rows=3,
    lines=(
        (1, 1, 1, 1, 1),
        (0, 0, 0, 0, 0),
        (2, 2, 2, 2, 2),
        (0, 1, 2, 1, 0),
        (2, 1, 0, 1, 2),
        (0, 0, 1, 2, 2),
        (2, 2, 1, 0, 0),
        (1, 0, 1, 2, 1),
        (1, 2, 1, 0, 1),
    ),
    pays=(
        Pay(symbols("triple"), (30, 100, 5000)),
        Pay(symbols("lights"), (20, 75, 500)),
        Pay(symbols("gold"), (15, 50, 300)),
        Pay(symbols("red"), (10, 40, 200)),
        Pay(symbols("crown"), (8, 20, 100)),
        Pay(symbols("hat"), (5, 20, 75)),
        Pay(symbols("bell"), (4, 10, 40)),
        Pay(symbols("coin"), (3, 8, 25)),
    ),
    free_spins=FreeSpins(Symbol.LUCKY_7, needed=4, spins=10),
    wild=Symbol.FLAMING_7,
    triggers=(Trigger(Bonus.TILES, Symbol.TRIPLE_7, run=4), Trigger(Bonus.HATS, Symbol.HAT, run=3)),
)

TRIPLE_RED_HOT_777 = Machine(
    key="triple-red-hot-777",
    name="Triple Red Hot 777",
    strips=(
        symbols(
            "triple bar triple star bar2 bar red bar2 bar bar2 star bar bar3 star red bar star double "
            "bar3 bar2 star bar double red bar3 bar"
        ),
        symbols(
            "star red star bar star triple bar2 bar double bar3 star bar red triple double bar2 bar red "
            "bar bar2 bar3 bar bar2 bar3 star bar"
        ),
        symbols(
            "bar3 red bar star bar2 bar red bar bar3 star bar2 triple red triple star bar bar2 bar star "
            "bar2 bar star bar3 double bar double"
        ),
    ),
    rows=1,
    lines=((0, 0, 0),),
    pays=(
        Pay(symbols("triple"), (150,)),
        Pay(symbols("double"), (80,)),
        Pay(symbols("red"), (40,)),
        Pay(symbols("bar3"), (30,)),
        Pay(symbols("bar2"), (20,)),
        Pay(symbols("bar"), (10,)),
        Pay(symbols("triple double red"), (10,)),
        Pay(symbols("bar3 bar2 bar"), (2,)),
    ),
    free_spins=FreeSpins(Symbol.STAR, needed=3, spins=7),
)

MACHINES = {machine.key: machine for machine in (TRIPLE_RED_7S, TRIPLE_RED_HOT_777)}
