"""Reading a move as people type it: call, raise to 40, raise by 20, half pot, I'm all in."""

import re
from fractions import Fraction

from bot.games.amounts import AMOUNT_SAYINGS, read_amount, read_share
from bot.games.interface import Ambiguous, Refusal
from bot.games.poker.betting import Offer
from bot.games.poker.choices import check_action, legal, pot_share, read_total
from bot.games.poker.moves import CALL, WAGERS, Action, Move
from bot.games.poker.view import PokerView
from bot.games.table_talk import without_filler
from bot.games.vocabulary import Vocabulary
from bot.values.catalogues import ENGLISH
from bot.values.language import Phrase, spoken, tr

_VOCABULARY = Vocabulary(
    *AMOUNT_SAYINGS,
    # Translators: Each message of this context is a list, with commas, of all that people type for it.
    Phrase("check", context="typed in poker"),
    Phrase("call", context="typed in poker"),
    Phrase("fold", context="typed in poker"),
    Phrase("bet", context="typed in poker"),
    Phrase("raise", context="typed in poker"),
    # Translators: A list of the words for "to" in "raise to 40", which gives the total.
    Phrase("to", context="typed in poker"),
    # Translators: A list of the words for "by" in "raise by 20", which adds to the bet. "20 more" does too.
    Phrase("by", context="typed in poker"),
    Phrase("more", context="typed in poker"),
    Phrase("pot", context="typed in poker"),
    Phrase("stack", context="typed in poker"),
    # Translators: A list of the ways to ask for Stud's last card face up.
    Phrase("up", context="typed in poker"),
    Phrase("down", context="typed in poker"),
    Phrase("deal", context="typed in poker"),
)

_PLAIN = {str(action): action for action in Action if action not in WAGERS}
_ALL_IN = re.compile(r"(?:go |going )?(?:all(?:[ -]?in)?|all of it|all my chips|everything)|shove|jam")
_LEAST = re.compile(r"(?:the )?min(?:imum)?")
_SHARE_OF = re.compile(
    r"(.*?)[ -]?(?:of )?(?:the |my )?(?:full |whole )?(pot|stack|chips)(?: it|[ -]sized?)?"
)
# A command puts its own verb before what was typed, which may well have one too.
_VERB = re.compile(r"^(?:bet|(?:re-?)?raise(?: it)?|make it)(?: |$)|(?<=[a-z])[ -]?(?:bet|raise)$")
_ON_TOP = re.compile(r"(?:by|another) (.+)|(.+) (?:more|on top)")
# As the buttons and suggestions have them: "Call 20", "Raise to 200, all-in".
_AND_ALL_IN = re.compile(r"(.*[0-9]),? all[ -]?in")


def parse(view: PokerView, text: str) -> Move:
    """A bet's amount means nothing outside the range allowed, so a bet is checked as it is read."""
    return _VOCABULARY.read(text, lambda english: _parse(view, english), lambda move: move in legal(view))


def _parse(view: PokerView, text: str) -> Move:
    said, offer = without_filler(text).removeprefix("last card "), view.offer
    if said in _PLAIN:
        return Move(_PLAIN[said])
    verb, _, rest = said.partition(" ")
    if verb == Action.CALL and rest[0].isdecimal() and offer and view.seat is not None:
        check_action(view, Action.CALL)
        price = view.table.to_call(view.seat)
        read_amount(_AND_ALL_IN.sub(r"\1", rest), least=price, most=price)
        return CALL
    if verb in WAGERS:
        action, amount = Action(verb), _amount(rest)
    else:
        action, amount = offer.wager if offer else Action.BET, _amount(said)
        named = _ALL_IN.fullmatch(amount) or _LEAST.fullmatch(amount) or _share(amount)[0]
        if not (named or said.startswith("make it ")):
            raise Refusal(tr("That is not a move. Try check, call, fold, bet 20 or raise 40."))
    if _ALL_IN.fullmatch(amount) and offer and _calling_is_all_in(view):
        return CALL
    check_action(view, action)
    assert offer
    # A stray "." for an amount is a slip, and not a wish for the least.
    unnamed = not amount and any(map(str.isalpha, text.split()[-1]))
    return Move(action, offer.least if unnamed else _total(view, offer, amount))


def _amount(said: str) -> str:
    return _VERB.sub("", without_filler(said)).removeprefix("to ")


def _total(view: PokerView, offer: Offer, amount: str) -> int:
    if _ALL_IN.fullmatch(amount):
        return offer.most
    if all_in := _AND_ALL_IN.fullmatch(amount):
        return read_amount(all_in[1], least=offer.most, most=offer.most)
    if on_top := _ON_TOP.fullmatch(amount):
        bet = view.table.to_match
        return bet + read_amount(on_top[1] or on_top[2], least=offer.least - bet, most=offer.most - bet)
    share, whole = _share(amount)
    if share is None:
        return read_total(view, amount)
    assert view.seat is not None
    own = view.table.seats[view.seat]
    of_pot, of_stack = pot_share(view, offer, share), own.bet + int(own.stack * share)
    if not whole and of_pot != of_stack:
        # Even if only one is allowed: whoever meant half a small pot must not stake half their chips.
        totals = [total for total in (of_pot, of_stack) if offer.least <= total <= offer.most]
        if totals:
            question = tr(
                "Of the pot, or of your chips? "
                "Say `{share} pot` for {of_pot}, or `{share} stack` for {of_stack}.",
                share=amount if spoken() == ENGLISH else _in_figures(share),
                of_pot=of_pot,
                of_stack=of_stack,
            )
            raise Ambiguous(question, [Move(offer.wager, total) for total in totals])
    total = of_stack if whole in ("stack", "chips") else of_pot
    try:
        return read_total(view, str(total))
    except Refusal as refusal:
        raise Refusal(tr("That comes to {total}. {refusal}", total=total, refusal=refusal)) from None


def _share(amount: str) -> tuple[Fraction | None, str]:
    """The share that is named, if any, and what it is a share of, if that is said."""
    if not (found := _SHARE_OF.fullmatch(amount)):
        return read_share(amount), ""
    if found[1]:
        return read_share(found[1]), found[2]
    return (Fraction(1) if found[2] == "pot" else None), found[2]


def _in_figures(share: Fraction) -> str:
    """By now "la mitad" has become "half", which its speaker may not know."""
    return str(share) if share.denominator == 3 else f"{float(share * 100):g}%"


def _calling_is_all_in(view: PokerView) -> bool:
    """Either the seat has no more, or nobody else could match any more."""
    seats = enumerate(view.table.seats)
    deeper = [n for n, seat in seats if seat.is_live and seat.bet + seat.stack > view.table.to_match]
    return view.seat not in deeper or len(deeper) == 1
