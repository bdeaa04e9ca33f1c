"""Set-up hands and random games, and all that a seat reads at them."""

from functools import cache
from itertools import chain
from random import Random

from bot.games import GAMES
from bot.games.cards import Card
from bot.games.euchre.deal import Deal
from bot.games.euchre.model.state import without
from bot.games.euchre.variants.catalogue import VARIANTS, setting_of
from bot.games.scene import Scene, Sitter
from bot.text.euchre import EuchreWords
from bot.text.phone import rows_height
from bot.text.words import Menu
from bot.values.screen import Button, Select

GAME = GAMES["euchre"]
WORDS = EuchreWords()
NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo")
SWITCHES = dict.fromkeys(("stick_the_dealer", "canadian_loner", "defend_alone", "no_trump"), True)

# Every variant, and the options that bring other decisions or the most to show.
FORMS = {key: {"variant": key} for key in VARIANTS} | {
    "go-under": {"farmers_hand": "go-under", **SWITCHES},
    "redeal": {"farmers_hand": "redeal"},
    "ace": {"ace_no_face": True, "farmers_hand": "go-under"},
    "best": {"call_for_best": True, "discard_upcard": True},
    "natural": {"natural_trump": True, "loner_needs_five": True, "defend_alone": True},
    "ten": {"variant": "call-partner", "players": 10},
    "six-suit no-trump": {"variant": "six-suit", "no_trump": True},
    "missing-man no-trump": {"variant": "missing-man", "no_trump": True},
    "ten no-trump": {"variant": "call-partner", "players": 10, "no_trump": True, "win_by": 2},
    "four bennies": {"variant": "railroad", "bennies": 4},
}

# The first seats' cards and the first moves, for what chance would seldom bring about. Besides these, a
# pack with a joker or top trump turns it up in the first deal.
_FARMER = ["9C 9D 9H TS TC"]
OPENINGS = {
    "standard": ((), "pass," * 8),
    "go-under": (_FARMER, "claim, pass, pass, pass, 9C, 9D, 9H, alone, defend alone"),
    "redeal": (_FARMER, "claim, pass, pass, pass"),
    "ace": (["AC 9D 9H TS TC"], "claim, pass, pass, pass"),
    "best": ((), "pass, alone, ask"),
    "natural": (["9C TC QC KC AC", "9H TH QH KH AH"], "pass," * 4),
    "missing-man": ((), "pass," * 5 + "swap"),
    "sneaky-steve": ([*_FARMER, "AS KS QS JS 9S", "AH KH QH JH TH"], "alone, AH, swap"),
    "threechre": ((), "hearts, pass, pass, alone"),
    "double-deck": ((), "8," + "pass," * 5 + "hearts little"),
}


def cards(codes):
    return tuple(map(Card.of, codes.split()))


def deal_of(rules, hands=(), upcard=None, dealer=None, seed=0):
    """The first seats get `hands`, and the rest is shuffled. The last seat deals unless another is named."""
    setting, players = setting_of(rules), rules.players
    layout, fixed, turned = setting.layout, list(map(cards, hands)), cards(upcard or "")
    stock = list(without(setting.pack.cards, *chain(*fixed), *turned))
    Random(seed).shuffle(stock)

    def take(count):
        return tuple(stock.pop() for _ in range(count))

    held = (*fixed, *(take(layout.hand) for _ in range(players - len(fixed))))
    dummies = tuple(map(take, layout.dummies))
    stacks = tuple(tuple(take(2) for _ in range(layout.stacks)) for _ in range(players) if layout.stacks)
    kitty = (*turned, *stock)
    return Deal(
        players - 1 if dealer is None else dealer,
        held,
        kitty,
        kitty[0] if layout.upcard else None,
        dummies,
        stacks,
    )


def played(state, moves, seed=0):
    """After typed moves with commas between, each made by the first seat that owes one."""
    rng = Random(seed)
    for text in filter(None, moves.split(",")):
        seat = GAME.to_act(state)[0]
        state = GAME.apply(state, seat, GAME.parse(GAME.view(state, seat), text), rng).state
    return state


def started(rules, *deals):
    return GAME.start(rules, Random(0), deals).state


def set_up(hands=(), upcard=None, moves="", **options):
    rules = GAME.rules(**options)
    return played(started(rules, deal_of(rules, hands, upcard)), moves)


@cache
def random_game(form, seed=0):
    """Each state of three hands at random, and whether a deal has just ended."""
    rules, rng = GAME.rules(**FORMS[form], hands=3), Random(f"{form} {seed}")
    hands, opening = OPENINGS.get(form, ((), ""))
    extras = setting_of(rules).pack.extras
    state = started(rules, deal_of(rules, hands, str(extras[0]) if extras else None, seed=seed))
    states = [(state, False)]
    for move in filter(None, opening.split(",")):
        state = played(state, move)
        states.append((state, state.last_hand is not None))
    while seats := GAME.to_act(state):
        seat = rng.choice(seats)
        legal = GAME.legal(GAME.view(state, seat))
        # Left to chance, round 2 would hardly be reached.
        passes = [move for move in legal if str(move) == "pass" and rng.random() < 1 - 1.5 / rules.players]
        step = GAME.apply(state, seat, rng.choice(passes or legal), rng)
        state = step.state
        states.append((state, step.pauses > 0))
    return states


def scene_of(state, seat, holding=False, names=NAMES):
    sitters = tuple(Sitter(name, computer=True) for name in names[: state.rules.players])
    return Scene(GAME.view(state, seat), sitters, () if holding else GAME.to_act(state), holding)


def rows_of(scene):
    return WORDS.rows(scene, GAME.legal(scene.view))


def choices(row):
    return row.choices if isinstance(row, Menu) else row


def everything(state, seat, holding=False):
    """All that reaches one seat, or the channel."""
    scene = scene_of(state, seat, holding)
    shared = WORDS.news(scene), WORDS.standing(scene), WORDS.alt_text(scene)
    if seat is None:
        return *shared, holding or WORDS.task(scene.view)
    return *shared, WORDS.question(scene), rows_of(scene)


def height_of(rows):
    """On a phone."""
    return rows_height(
        Select(row.placeholder, "", ())
        if isinstance(row, Menu)
        else tuple(Button(c.label, c.move, emoji=c.emoji) for c in row)
        for row in rows
    )


def bare(text):
    """Without bold, and without the marks that say how to draw a suit's sign."""
    return text.replace("**", "").replace("\ufe0e", "").replace("\ufe0f", "")


def news(state, seat, holding=False):
    return list(map(bare, WORDS.news(scene_of(state, seat, holding))))


def standing(state, seat, holding=False):
    return list(map(bare, WORDS.standing(scene_of(state, seat, holding))))


def question(state, seat):
    return bare(WORDS.question(scene_of(state, seat)) or "").splitlines()


def buttons(state, seat):
    """Each row as text, and a menu as its placeholder."""
    return [
        f"▾ {row.placeholder}"
        if isinstance(row, Menu)
        else " | ".join(bare(f"{c.emoji or ''} {c.label}").strip() for c in row)
        for row in rows_of(scene_of(state, seat))
    ]
