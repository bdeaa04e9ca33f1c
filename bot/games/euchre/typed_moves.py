"""Reading a move as people type it. Whether it is legal is not decided here."""

import re
from collections.abc import Callable, Sequence

from bot.games.cards import Card, Suit
from bot.games.euchre.model import moves
from bot.games.euchre.model.moves import Move
from bot.games.euchre.model.pack import LEFT_BOWER, RIGHT_BOWER
from bot.games.euchre.model.view import EuchreView, Phase
from bot.games.interface import Ambiguous, Refusal
from bot.games.table_talk import without_filler
from bot.games.typed_cards import CARD_SAYINGS, names_any_of_a_suit, read_card, read_rank, read_suit, words
from bot.games.vocabulary import Vocabulary, say_which
from bot.values.language import Phrase, tr

_VOCABULARY = Vocabulary(
    *CARD_SAYINGS,
    # Translators: Each message of this context is a list, with commas, of all that people type for it.
    Phrase("yes", context="typed in euchre"),
    Phrase("no", context="typed in euchre"),
    # Translators: A list of the ways to order up or pick up.
    Phrase("take it", context="typed in euchre"),
    Phrase("call", context="typed in euchre"),
    Phrase("alone", context="typed in euchre"),
    Phrase("trump", context="typed in euchre"),
    Phrase("no trump", context="typed in euchre"),
    Phrase("next", context="typed in euchre"),
    Phrase("bid", context="typed in euchre"),
    Phrase("tricks", context="typed in euchre"),
    Phrase("big shooter", context="typed in euchre"),
    Phrase("little shooter", context="typed in euchre"),
    Phrase("eleven", context="typed in euchre"),
    Phrase("twelve", context="typed in euchre"),
    # Translators: A list of small words that add nothing to a call, as in "go alone in hearts".
    Phrase("go", context="typed in euchre"),
    Phrase("with", context="typed in euchre"),
    Phrase("discard", context="typed in euchre"),
    Phrase("give", context="typed in euchre"),
    Phrase("name", context="typed in euchre"),
    Phrase("partner", context="typed in euchre"),
    Phrase("left", context="typed in euchre"),
    Phrase("right", context="typed in euchre"),
    Phrase("bower", context="typed in euchre"),
    Phrase("left bower", context="typed in euchre"),
    Phrase("right bower", context="typed in euchre"),
    Phrase("swap", context="typed in euchre"),
    Phrase("keep my hand", context="typed in euchre"),
    Phrase("claim", context="typed in euchre"),
    Phrase("defend", context="typed in euchre"),
    Phrase("ask", context="typed in euchre"),
)

# The word that the rest of this file knows, and other ways to say or spell it.
_OTHER_WAYS = {
    "alone": "by myself|on my own|lone hand|loaner|play(?:ing)? (?:it )?alone",
    "bower": "bauer|bowar|bauwer",
    "call": "calling",
    "defend": "defending",
    "discard": "discarding|bury|toss",
    "go": "going",
    "lead": "leading",
    "no": "nope|nah",
    "order": "ordering|orderup",
    "pass": "passing",
    "pick": "picking|pickup",
    "play": "playing",
    "trump": "(?:is|are) trumps?$",
    "turn": "turning",
    "yes": "yeah|yep|yup",
}
_RESPELLINGS = [(re.compile(rf"\b(?:{ways})\b"), word) for word, ways in _OTHER_WAYS.items()]

_SAYINGS: dict[Move, str] = {
    moves.Pass(): "pass, p, no, keep, keep it, keep hand, keep my hand, turn it down, turn down",
    moves.Swap(): "swap, swap it, swap hand, swap hands, swap my hand, take dummy, take ghost",
    moves.Claim(): "claim, farmer, farmers hand, redeal, go under, ace no face",
    moves.AskForBest(): "ask, ask for best, ask for best card, best, best card, call for best, "
    "partners best, ask for partners best, ask for my partners best card",
    moves.DefendAlone(): "defend, defend alone",
}
_PHRASES = {phrase: move for move, phrases in _SAYINGS.items() for phrase in phrases.split(", ")}
_YES: dict[Phase, Move] = {
    Phase.SWAP: moves.Swap(),
    Phase.STEVE: moves.Swap(),
    Phase.FARMER: moves.Claim(),
    Phase.DEFEND: moves.DefendAlone(),
    Phase.ASK: moves.AskForBest(),
}
_YES_HERE = {
    Phase.SWAP: ("take it",),
    Phase.DEFEND: ("alone", "go alone", "go it alone", "defend it alone"),
}

_CardMove = moves.Play | moves.Discard | moves.Give | moves.CallCard
_CARD_VERBS: dict[str, Callable[[Card], _CardMove]] = {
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
_BARE_CARD: dict[Phase, Callable[[Card], _CardMove]] = {
    Phase.DISCARD: moves.Discard,
    Phase.KEEP: moves.Discard,
    Phase.GO_UNDER: moves.Discard,
    Phase.GIVE: moves.Give,
    Phase.CALL_CARD: moves.CallCard,
}

_NAMING_TRUMP = (Phase.BLIND, Phase.ROUND_ONE, Phase.ROUND_TWO, Phase.DECLARE)
_ALONE = {"alone", "loner", "solo", "big", "little", "shooter"}
_ORDER = {"order", "pick", "take", "assist", "yes", "with"}
# Whoever is ordered up.
_DEALER = {"dealer", "you", "him", "her", "them", "my"}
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
_NO_TRUMP = (["nt"], ["no"], ["notrump"], ["notrumps"])
_CROSS = (["cross"], ["green"], ["cross", "creek"], ["cross", "river"])
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")

_TRY_A_CARD = Phrase("Try a card, such as `JH`, `10s` or `jack of hearts`.")
_TRY = {
    Phase.FARMER: Phrase("Try `claim` or `pass`."),
    **dict.fromkeys((Phase.SWAP, Phase.STEVE), Phrase("Try `swap` or `pass`.")),
    **dict.fromkeys((Phase.BLIND, Phase.DECLARE), Phrase("Try a suit, such as `hearts`.")),
    Phase.ROUND_ONE: Phrase("Try `order up`, `alone` or `pass`."),
    Phase.ROUND_TWO: Phrase("Try a suit, such as `hearts` or `hearts alone`, or `pass`."),
    Phase.AUCTION: Phrase("Try a number of tricks, such as `7`, or `pass`."),
    Phase.DEFEND: Phrase("Try `defend alone` or `pass`."),
    Phase.ASK: Phrase("Try `ask` or `pass`."),
    Phase.CHOOSE_PARTNER: Phrase("Try `left` or `right`, for the player on that side of you."),
}


def parse(view: EuchreView, text: str, legal: Sequence[Move]) -> Move:
    return _VOCABULARY.read(text, lambda english: _parse(view, english, legal), legal.__contains__, _label)


def _parse(view: EuchreView, text: str, legal: Sequence[Move]) -> Move:
    heard = words(text)
    phrase = without_filler(" ".join(heard))
    for ways, word in _RESPELLINGS:
        phrase = ways.sub(word, phrase)
    if said := phrase.split():
        if said != heard:
            _refuse_shorthand(view, said, legal)
        # "I call a spade" names a suit, and not its ace.
        declares = view.phase in _NAMING_TRUMP and heard[0] in ("i", "ill")
        for read in (_answer, _partner, _bid) if declares else (_answer, _partner, _bid, _card_move):
            if move := read(view, said):
                return move
        if move := _call(view, said, legal):
            return move
    raise Refusal(tr("I can't read that as a move. {advice}", advice=_TRY.get(view.phase, _TRY_A_CARD)))


def _refuse_shorthand(view: EuchreView, said: list[str], legal: Sequence[Move]) -> None:
    """By itself `keep it` passes and `a heart` is the ace, but in a sentence they may well mean otherwise."""
    if view.phase is Phase.ROUND_ONE and view.offered and said in (["keep"], ["keep", "it"]):
        raise Ambiguous(tr("Say which: `pick it up` or `pass`."), (moves.Call(view.offered), moves.Pass()))
    if view.phase not in _NAMING_TRUMP and names_any_of_a_suit(said):
        suit = read_suit(said[-1])
        meant = [move for move in legal if isinstance(move, _CardMove) and move.card.suit is suit]
        if meant:
            raise _which(meant)
        raise Refusal(tr("Name the card, such as `JH`, `10s` or `jack of hearts`."))


def _which(meant: Sequence[Move]) -> Ambiguous:
    return say_which(map(_label, meant), meant)


def _label(move: Move) -> str:
    """What to type for a move."""
    if not isinstance(move, moves.Call):
        return move.card.label if isinstance(move, _CardMove) else f"`{move}`"
    suit = move.suit.word if move.suit else tr("no trump", context="to type")
    if move.little:
        return tr("`{suit} little`", suit=suit)
    return tr("`{suit} alone`", suit=suit) if move.alone else f"`{suit}`"


def _answer(view: EuchreView, said: list[str]) -> Move | None:
    phrase = " ".join(said)
    if phrase in ("yes", "y", *_YES_HERE.get(view.phase, ())):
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
        case ["shoot" | "shooter" | "all"] | ["shoot", "moon"]:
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
    named = [word for word in (said[1:] if verb else said) if word != "my"]
    cards = [card] if (card := read_card(named)) else _described(view, named)
    meant = [(verb or _BARE_CARD.get(view.phase, moves.Play))(card) for card in cards]
    if len(meant) > 1:
        raise _which(meant)
    return meant[0] if meant else None


def _described(view: EuchreView, said: list[str]) -> list[Card]:
    """The cards that a role or a rank alone could mean."""
    cards = view.pack.cards
    match said:
        case ["right" | "left" as which] | ["right" | "left" as which, "bower"]:
            if not view.trump:
                raise Refusal(tr("There are no bowers without a trump suit."))
            strength = RIGHT_BOWER if which == "right" else LEFT_BOWER
            meant = [card for card in cards if view.power(card).strength == strength]
        case ["bower"] if view.trump:
            meant = [card for card in cards if view.power(card).strength in (RIGHT_BOWER, LEFT_BOWER)]
        case ["joker"]:
            meant = [card for card in cards if card.is_joker]
        case ["benny" | "bird"]:
            meant = list(view.pack.top_trumps)
        case [word] if view.phase is not Phase.CALL_CARD and (rank := read_rank(word)):
            meant = [card for card in view.cards if card.rank is rank]
        case _:
            return []
    # A partner's card is one that the caller lacks; any other is one that they have.
    likely = [card for card in meant if (card in view.cards) != (view.phase is Phase.CALL_CARD)]
    return list(dict.fromkeys(likely or meant))


def _call(view: EuchreView, said: list[str], legal: Sequence[Move]) -> Move | None:
    alone, little = not _ALONE.isdisjoint(said), "little" in said
    rest = [word for word in said if word not in _ALONE | _ORDER | _FILLER]
    if "up" in said and "with" not in said:
        rest = [word for word in rest if word not in _DEALER]
    calls = [
        move
        for move in legal
        if isinstance(move, moves.Call) and (move.alone, move.little) == (alone, little)
    ]
    if rest in _NO_TRUMP:
        # "No" with anything but "trump" is a refusal to call, not a call.
        if rest == ["no"] and {"trump", "trumps"}.isdisjoint(said):
            return None
        suit = None
    elif rest == ["next"]:
        suit = _next_suit(view)
    elif rest in _CROSS and view.offered and view.phase is Phase.ROUND_TWO:
        raise _which_suit([call for call in calls if call.suit and call.suit.is_red != view.offered.is_red])
    elif len(rest) == 1 and read_suit(rest[0]):
        suit = read_suit(rest[0])
    elif not rest and (alone or not _ORDER.isdisjoint(said)):
        if not view.offered or view.phase is Phase.ROUND_TWO:
            raise _which_suit(calls)
        suit = view.offered
    else:
        return None
    if suit and view.phase is Phase.BLIND and not alone:
        return moves.NameSuit(suit)
    return moves.Call(suit, alone, little)


def _which_suit(calls: Sequence[moves.Call]) -> Refusal:
    if not calls:
        return Refusal(tr("No suit is on offer: say which, such as `hearts` or `hearts alone`."))
    return _which(calls)


def _next_suit(view: EuchreView) -> Suit:
    offered = view.offered
    same_colour = [suit for suit in view.pack.suits if offered and suit.is_red == offered.is_red]
    if len(same_colour) != 2:
        raise Refusal(tr('There is no one "next" suit in this hand: name the suit.'))
    return next(suit for suit in same_colour if suit is not offered)
