"""Reading a move as people type it. Whether it is legal is not decided here."""

from collections.abc import Callable

from bot.games.cards import Card, Suit
from bot.games.euchre.model import moves
from bot.games.euchre.model.moves import Move
from bot.games.euchre.model.pack import LEFT_BOWER, RIGHT_BOWER
from bot.games.euchre.model.view import EuchreView, Phase
from bot.games.interface import Refusal
from bot.games.typed_cards import read_card, read_rank, read_suit, words

_SAYINGS: dict[Move, str] = {
    moves.Pass(): "pass, p, i pass, no, no thanks, keep, keep it, keep hand, keep my hand, turn it down",
    moves.Swap(): "swap, swap it, swap hand, swap hands, swap my hand, take dummy, take ghost",
    moves.Claim(): "claim, farmer, farmers hand, redeal, go under",
    moves.DefendAlone(): "defend, defend alone",
}
_PHRASES = {phrase: move for move, phrases in _SAYINGS.items() for phrase in phrases.split(", ")}
_YES: dict[Phase, Move] = {
    Phase.SWAP: moves.Swap(),
    Phase.STEVE: moves.Swap(),
    Phase.FARMER: moves.Claim(),
    Phase.DEFEND: moves.DefendAlone(),
}

_CARD_VERBS: dict[str, Callable[[Card], Move]] = {
    "play": moves.Play,
    "lead": moves.Play,
    "discard": moves.Discard,
    "drop": moves.Discard,
    "give": moves.Give,
    "pass": moves.Give,
    "partner": moves.CallCard,
    "call": moves.CallCard,
    "name": moves.CallCard,
}
_BARE_CARD: dict[Phase, Callable[[Card], Move]] = {
    Phase.DISCARD: moves.Discard,
    Phase.KEEP: moves.Discard,
    Phase.GO_UNDER: moves.Discard,
    Phase.GIVE: moves.Give,
    Phase.CALL_CARD: moves.CallCard,
}

_ALONE = {"alone", "loner", "solo", "big", "little", "shooter"}
_ORDER = {"order", "pick", "assist", "yes", "with"}
_FILLER = {
    "call",
    "name",
    "bid",
    "make",
    "go",
    "i",
    "it",
    "up",
    "in",
    "and",
    "as",
    "a",
    "partner",
    "trump",
    "trumps",
}
_NO_TRUMP = (["nt"], ["no"], ["notrump"])
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")

_EXAMPLES = {
    Phase.FARMER: "`claim` or `pass`",
    Phase.SWAP: "`swap` or `pass`",
    Phase.STEVE: "`swap` or `pass`",
    Phase.BLIND: "a suit, such as `hearts`",
    Phase.ROUND_ONE: "`order up`, `alone` or `pass`",
    Phase.ROUND_TWO: "a suit, such as `hearts` or `hearts alone`, or `pass`",
    Phase.AUCTION: "a number of tricks, such as `7`, or `pass`",
    Phase.DECLARE: "a suit, such as `hearts`",
    Phase.DEFEND: "`defend alone` or `pass`",
    Phase.CHOOSE_PARTNER: "`left` or `right`, for the player on that side of you",
}


def parse(view: EuchreView, text: str) -> Move:
    if said := words(text):
        for read in (_answer, _partner, _bid, _card_move, _call):
            if move := read(view, said):
                return move
    example = _EXAMPLES.get(view.phase, "a card, such as `JH`, `10s` or `jack of hearts`")
    raise Refusal(f"I can't read that as a move. Try {example}.")


def _answer(view: EuchreView, said: list[str]) -> Move | None:
    phrase = " ".join(said)
    if phrase in ("yes", "y") or (view.phase is Phase.DEFEND and phrase in ("alone", "go alone")):
        return _YES.get(view.phase)
    return _PHRASES.get(phrase)


def _partner(view: EuchreView, said: list[str]) -> Move | None:
    match said:
        case ["choose", word] if (seat := _number(word)) is not None:
            return moves.ChoosePartner(seat)
        case [word] | ["choose" | "partner", word] if view.phase is Phase.CHOOSE_PARTNER:
            step = {"left": 1, "right": -1}.get(word)
            if step and view.seat is not None:
                return moves.ChoosePartner((view.seat + step) % view.players)
    return None


def _bid(view: EuchreView, said: list[str]) -> Move | None:
    if said[0] != "bid" and view.phase is not Phase.AUCTION:
        return None
    match [word for word in said if word not in ("bid", "tricks")]:
        case ["shoot" | "shooter" | "all"]:
            return moves.Bid(view.tricks_in_hand)
        case [word] if (tricks := _number(word)) is not None:
            return moves.Bid(tricks)
    return None


def _number(word: str) -> int | None:
    if word in _NUMBERS:
        return _NUMBERS.index(word) + 1
    return int(word) if word.isdecimal() and len(word) < 10 else None


def _card_move(view: EuchreView, said: list[str]) -> Move | None:
    verb = _CARD_VERBS.get(said[0])
    named = said[1:] if verb else said
    card = read_card(named) or _described(view, named)
    return (verb or _BARE_CARD.get(view.phase, moves.Play))(card) if card else None


def _described(view: EuchreView, said: list[str]) -> Card | None:
    """A card known by its role or rank alone, if that leaves no doubt."""
    cards = view.pack.cards
    match said:
        case ["right" | "left" as which] | ["right" | "left" as which, "bower"]:
            if not view.trump:
                raise Refusal("There are no bowers without a trump suit.")
            strength = RIGHT_BOWER if which == "right" else LEFT_BOWER
            meant = [card for card in cards if view.power(card).strength == strength]
        case ["joker"]:
            meant = [card for card in cards if card.is_joker]
        case ["benny" | "bird"]:
            meant = list(view.pack.top_trumps)
        case [word] if view.phase is not Phase.CALL_CARD and (rank := read_rank(word)):
            meant = [card for card in view.cards if card.rank is rank]
        case _:
            return None
    # A partner's card is one that the caller lacks; any other is one that they have.
    likely = [card for card in meant if (card in view.cards) != (view.phase is Phase.CALL_CARD)]
    meant = list(dict.fromkeys(likely or meant))
    if len(meant) > 1:
        raise Refusal(f"Say which: {' or '.join(card.label for card in meant)}.")
    return meant[0] if meant else None


def _call(view: EuchreView, said: list[str]) -> Move | None:
    alone = not _ALONE.isdisjoint(said)
    rest = [word for word in said if word not in _ALONE | _ORDER | _FILLER]
    if rest in _NO_TRUMP:
        # "No" with anything but "trump" is a refusal to call, not a call.
        if rest == ["no"] and {"trump", "trumps"}.isdisjoint(said):
            return None
        suit = None
    elif rest == ["next"]:
        suit = _next_suit(view)
    elif len(rest) == 1 and read_suit(rest[0]):
        suit = read_suit(rest[0])
    elif not rest and (alone or not _ORDER.isdisjoint(said)):
        if not view.offered or view.phase is Phase.ROUND_TWO:
            raise Refusal("No suit is on offer: say which, such as `hearts` or `hearts alone`.")
        suit = view.offered
    else:
        return None
    if suit and view.phase is Phase.BLIND and not alone:
        return moves.NameSuit(suit)
    return moves.Call(suit, alone, little="little" in said)


def _next_suit(view: EuchreView) -> Suit:
    offered = view.offered
    same_colour = [suit for suit in view.pack.suits if offered and suit.is_red == offered.is_red]
    if len(same_colour) != 2:
        raise Refusal('There is no one "next" suit in this hand: name the suit.')
    return next(suit for suit in same_colour if suit is not offered)
