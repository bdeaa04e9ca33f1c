"""A hand's controls: one for each legal move, in as few lines of a phone as will do."""

from collections.abc import Sequence
from itertools import combinations, groupby, pairwise

from msgspec.structs import replace

from bot.games.cards import Suit
from bot.games.euchre.model import moves
from bot.games.euchre.model.contract import Shooter
from bot.games.euchre.model.moves import Move
from bot.games.euchre.model.pack import LEFT_BOWER, RIGHT_BOWER
from bot.games.euchre.model.view import EuchreView, Phase
from bot.games.scene import Scene
from bot.text.euchre.bidding_prompts import going_alone
from bot.text.euchre.facts import SHOOTERS
from bot.text.euchre.results import held
from bot.text.euchre.voice import card_name, card_sign
from bot.text.phone import rows_height
from bot.text.signs import suit_sign
from bot.text.words import Choice, ChoiceRow, Menu, Tone
from bot.values.language import Phrase, tr
from bot.values.phrases import listed, standalone
from bot.values.screen import MOST_OPTIONS, Button

_ROW = 5
_ONE_LINE = rows_height([(Button("x", None),)])
_BOWERS = {RIGHT_BOWER: Phrase("{card} (right bower)"), LEFT_BOWER: Phrase("{card} (left bower)")}


def rows(scene: Scene[EuchreView], legal: Sequence[Move]) -> Sequence[ChoiceRow]:
    view = scene.view
    if not legal or held(scene):
        return ()
    taps = {
        move.card: str(move) for move in legal if isinstance(move, moves.Play | moves.Discard | moves.Give)
    }
    if taps:
        cards = view.pack.arrange(taps, view.trump)
        return _wrapped([Choice("", taps[card], emoji=card_sign(view.pack, card)) for card in cards])
    if view.phase is Phase.CALL_CARD:
        return _card_menus(view, [move for move in legal if isinstance(move, moves.CallCard)])
    legal = sorted(legal, key=lambda move: move == moves.Pass())
    if view.offered and view.phase in (Phase.ROUND_ONE, Phase.DECLARE):
        return _wrapped([_on_offer(view, move) for move in legal])
    loners = [move for move in legal if isinstance(move, moves.Call) and move.alone]
    choices = [_choice(scene, move) for move in legal if move not in loners]
    buttons = _wrapped(choices)
    # Six suits, or the explanation of shooters, leave no room for the suits' names.
    if len(buttons) > 2 or any(call.little for call in loners):
        buttons = _wrapped([replace(choice, label="") if choice.emoji else choice for choice in choices])
    return [*buttons, _loner_menu(view, loners)] if loners else buttons


def _wrapped(choices: Sequence[Choice]) -> list[ChoiceRow]:
    """In the fewest rows that a phone does not wrap again, and the most even of those."""
    for count in range(len(choices)):
        ways = (
            [tuple(choices[start:end]) for start, end in pairwise((0, *cuts, len(choices)))]
            for cuts in combinations(range(1, len(choices)), count)
        )
        if fitting := [way for way in ways if all(map(_is_one_line, way))]:
            return [*min(reversed(fitting), key=lambda way: max(map(len, way)))]
    return [(choice,) for choice in choices]


def _is_one_line(row: Sequence[Choice]) -> bool:
    buttons = (Button(choice.label, None, emoji=choice.emoji) for choice in row)
    return len(row) <= _ROW and rows_height([tuple(buttons)]) == _ONE_LINE


def _on_offer(view: EuchreView, move: Move) -> Choice:
    """One suit is on offer, so the buttons need not tell suits apart."""
    if not isinstance(move, moves.Call):
        return Choice(tr("Pass", context="euchre"), str(move))
    if move.alone:
        return Choice(tr("Alone", context="euchre"), str(move), Tone.RISKY)
    if view.phase is Phase.DECLARE:
        return Choice(tr("With partner"), str(move), Tone.GOOD)
    assert move.suit
    return Choice(
        tr("Pick it up", context="euchre") if view.seat == view.dealer else tr("Order up", context="euchre"),
        str(move),
        Tone.GOOD,
        suit_sign(move.suit),
    )


def _choice(scene: Scene[EuchreView], move: Move) -> Choice:
    view = scene.view
    match move:
        case moves.Call(suit) | moves.NameSuit(suit):
            return _suit(suit, move, Tone.MAIN)
        case moves.Bid(tricks):
            label = tr("Bid {tricks}", context="button", tricks=tricks)
        case moves.ChoosePartner(seat):
            label = scene.name(seat)
        case moves.Swap():
            label = tr("Swap Steve") if view.phase is Phase.STEVE else tr("Swap hand", context="euchre")
        case moves.Claim():
            label = tr("Show my hand", context="euchre")
        case moves.AskForBest():
            label = tr("Ask for best")
        case moves.DefendAlone():
            return Choice(tr("Defend alone"), str(move), Tone.RISKY)
        case _:
            return Choice(
                tr("Keep hand", context="euchre")
                if view.phase is Phase.SWAP
                else tr("Pass", context="euchre"),
                str(move),
            )
    return Choice(label, str(move), Tone.MAIN)


def _suit(suit: Suit | None, move: Move, tone: Tone = Tone.PLAIN) -> Choice:
    if suit is None:
        return Choice(tr("No-trump"), str(move), tone)
    return Choice(standalone(suit.word), str(move), tone, suit_sign(suit))


def _loner_menu(view: EuchreView, calls: Sequence[moves.Call]) -> Menu:
    """Going alone is rare and costly, so it takes two taps and one line."""
    as_shooter = any(call.little for call in calls)

    def option(call: moves.Call) -> Choice:
        choice = _suit(call.suit, call)
        if not as_shooter:
            return replace(choice, label=tr("{suit} alone", suit=choice.label))
        shooter = SHOOTERS[Shooter.LITTLE if call.little else Shooter.BIG]
        return replace(choice, label=f"{choice.label}: {shooter}")

    return Menu(
        tr("Or play alone, as a shooter") if as_shooter else going_alone(view), tuple(map(option, calls))
    )


def _card_menus(view: EuchreView, legal: Sequence[moves.CallCard]) -> list[ChoiceRow]:
    """As many whole suits to a menu as it holds, the trumps first."""
    menus: list[dict[Suit, list[Choice]]] = [{}]
    for suit, group in groupby(legal, lambda move: view.power(move.card).suit):
        options = [_card_option(view, move) for move in group]
        if sum(map(len, menus[-1].values())) + len(options) > MOST_OPTIONS:
            menus.append({})
        menus[-1][suit] = options

    def placeholder(suits: Sequence[Suit]) -> str:
        names = listed((tr("trumps") if suit is view.trump else suit.word for suit in suits), "or")
        return tr("Name a card") if len(menus) == 1 else tr("From {suits}", suits=names)

    return [
        Menu(placeholder(list(menu)), tuple(each for suit in menu.values() for each in suit))
        for menu in menus
    ]


def _card_option(view: EuchreView, move: moves.CallCard) -> Choice:
    label = standalone(card_name(view.pack, move.card))
    if bower := _BOWERS.get(view.power(move.card).strength):
        label = tr(bower, card=label)
    return Choice(label, str(move), emoji=suit_sign(move.card.suit))
