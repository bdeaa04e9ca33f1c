"""Why to lead or play one card and not another. Each function returns None if it knows no such idea.

An idea is a `Phrase`, whose usual blanks are filled by `worded`.
"""

from typing import Any

from bot.games.cards import Card
from bot.games.euchre.model.pack import KINDS, powers
from bot.games.euchre.model.tricks import beats, playable, winning
from bot.games.euchre.model.view import EuchreView
from bot.games.euchre.reasons.reading import Reading
from bot.games.euchre.search.prospect import majority
from bot.values.language import Phrase, tr


def for_only_card(view: EuchreView, card: Card) -> str:
    suit = view.power(card).suit
    if not view.trick or view.power(view.trick[0][1]).suit is not suit or len(view.cards) == 1:
        return tr("The {card} is all that you have to play.", card=card.label)
    if suit is not view.trump:
        return tr(
            "You must follow suit, and the {card} is your only {kind}.", card=card.label, kind=KINDS[suit]
        )
    if card.suit is suit:
        return tr("You must follow a trump lead, and the {card} is your only one.", card=card.label)
    return tr(
        "You must follow a trump lead, and the {card} counts as a trump: it is your only one.",
        card=card.label,
    )


def for_any_card(read: Reading, card: Card, others: list[Card]) -> str:
    """For a choice that the search finds does not matter."""
    return worded(read, card, others[0], _no_matter(read, card, others))


def for_play(read: Reading, card: Card, rival: Card) -> str | None:
    view = read.view
    if not view.trick:
        idea = (_trump_lead if card in read.trumps else _side_lead)(read, card, rival)
    elif _takes(view, card):
        idea = _which_winner(read, card, rival) if _takes(view, rival) else _take(read, card)
    elif _takes(view, rival):
        idea = _duck(read, card, rival)
    elif idea := for_throwing(read, card, rival):
        return worded(read, card, rival, _why_not_win(read), idea)
    return worded(read, card, rival, idea) if idea else None


def worded(read: Reading, card: Card, rival: Card, *ideas: Phrase) -> str:
    """Translates ideas, with the blanks that any of them may use. `best` is winning the trick so far."""
    blanks: dict[str, Any] = {
        "card": card.label,
        "suit": read.suit(card).word,
        "kind": read.kind(card),
        "rival": rival.label,
        "rival_suit": read.suit(rival).word,
        "rival_kind": read.kind(rival),
        "best": _winning(read.view)[1].label if read.view.trick else None,
    }
    return " ".join(tr(idea, **blanks) for idea in ideas)


def _no_matter(read: Reading, card: Card, others: list[Card]) -> Phrase:
    view = read.view
    theirs = sum(view.tricks_won[seat] for seat in read.foes)
    ours = len(view.tricks) - theirs
    made, lost = (ours, theirs) if read.makes else (theirs, ours)
    if majority(view) and view.teams == 2 and (lost >= 3 or (lost and made >= 3)):
        return Phrase("The hand's points are already settled, so any card will do.")
    if len(others) == 1 and read.are_equal(card, others[0]):
        # Translators: In hints, {card} is the card to play, {rival} another, and {best} is winning so far.
        return Phrase("The {card} and the {rival} are equals: no card is out between them.")
    if view.trick and not _takes(view, card):
        if _is_partners(read):
            return Phrase("Your partner's {best} is winning, and it hardly matters which card you give up.")
        if not any(_takes(view, other) for other in others):
            return Phrase("You can't beat the {best}, and it hardly matters which card you give up.")
    if len(others) == 1:
        return Phrase("It hardly matters: the {rival} does as well.")
    return Phrase("It hardly matters: your other cards do as well.")


def _why_not_win(read: Reading) -> Phrase:
    view = read.view
    if _is_partners(read):
        return Phrase("Your partner's {best} is winning.")
    if any(_takes(view, other) for other in playable(view.cards, view.trick, powers(view.pack, view.trump))):
        return Phrase("Let the {best} go.")
    return Phrase("You can't beat the {best}.")


def for_throwing(read: Reading, card: Card, rival: Card) -> Phrase | None:
    """Why to give up `card` and keep `rival`."""
    if read.suit(card) is read.suit(rival):
        is_lower = read.strength(card) < read.strength(rival)
        return Phrase("Give up the lower {kind}, and keep the {rival}.") if is_lower else None
    if card in read.trumps:
        return None
    if rival in read.trumps:
        return Phrase("Keep the {rival}: a trump can still take a trick.")
    return _which_side_card(read, card, rival)


def _which_side_card(read: Reading, card: Card, rival: Card) -> Phrase | None:
    theirs, theirs_of_rival = (read.may_hold(read.foes, read.suit(each)) for each in (card, rival))
    if read.above(card) and not read.above(rival):
        return Phrase("Keep the {rival}: no opponent has a higher {rival_kind}.")
    if read.makes_a_void(card) and not read.makes_a_void(rival) and theirs:
        return Phrase("Without the {card} you have no {suit}, so you can trump them.")
    if (guarded := read.guarded_by(rival)) and not read.guarded_by(card):
        return Phrase("Keep the {rival}, which guards your {guarded}.", guarded=guarded.label)
    if theirs_of_rival and not theirs and not read.makes:
        return Phrase("No opponent has a {kind} to lead, so keep the {rival}.")
    cover = next((other for other in read.held(card) if other != card and not read.above(other)), None)
    if cover and len(read.held(rival)) == 1:
        return Phrase("Your {cover} covers {suit}, so keep the {rival} for another suit.", cover=cover.label)
    if not read.above(rival) and len(theirs_of_rival) > len(theirs) and not read.makes:
        return Phrase("Keep the {rival}: more {rival_suit} are out than {suit}.")
    if len(read.above(rival)) < len(read.above(card)):
        return Phrase("Keep the {rival}: it is harder to beat than the {card}.")
    return None


def _trump_lead(read: Reading, card: Card, rival: Card) -> Phrase | None:
    view = read.view
    if not read.may_hold(read.foes, view.trump):
        if not read.above(rival):
            return None
        return Phrase("No opponent has a trump, so cash it: they may throw what beats the {rival}.")
    if rival in read.trumps:
        return _which_trump(read, card, rival)
    if not read.above(card):
        return Phrase("No opponent can beat the {card}, and it draws their trumps.")
    if view.contract and view.contract.maker in read.allies:
        return Phrase("Your partner called trump, so lead the {card} to draw the other side's.")
    if not read.above(rival):
        return Phrase("Draw trumps first, so that your {rival} is less likely to be trumped.")
    if read.makes and len(read.trumps) > 1:
        return Phrase("The {card} may lose, but it draws their trumps while you still have another.")
    return None


def _which_trump(read: Reading, card: Card, rival: Card) -> Phrase | None:
    higher, higher_than_rival = len(read.above(card)), len(read.above(rival))
    if higher > higher_than_rival:
        return Phrase("Lead low: it may force out a higher trump, and you keep the {rival}.")
    if higher == higher_than_rival:
        return None
    if higher:
        return Phrase("Lead high: the {card} is harder to beat than the {rival}.")
    return Phrase("No opponent can beat the {card}, while the {rival} could lose the trick.")


def _side_lead(read: Reading, card: Card, rival: Card) -> Phrase | None:
    suit, higher = read.suit(card), read.above(card)
    if rival in read.trumps and higher and read.has_an_endplay():
        return _endplay(read)
    if read.would_trump(read.allies, card) and not read.would_trump(read.allies, rival) and higher:
        return Phrase("Your partner has no {suit}, and may be able to trump the {card}.")
    if read.would_trump(read.foes, rival) and not read.would_trump(read.foes, card):
        return Phrase("An opponent has no {rival_suit}, and could trump the {rival}.")
    if not higher and (read.above(rival) or rival in read.trumps):
        return _winner_lead(read, card, rival)
    if rival in read.trumps:
        return _not_trump(read, rival)
    if suit is not read.suit(rival):
        return _which_suit(read, card, rival)
    if len(higher) < len(read.above(rival)):
        return Phrase("Lead the higher {kind}: it is harder to beat than the {rival}.")
    if len(higher) > len(read.above(rival)):
        return Phrase("Lead low: it may draw a higher {kind}, and you keep the {rival}.")
    return None


def _not_trump(read: Reading, rival: Card) -> Phrase:
    if not read.above(rival):
        return Phrase("No opponent has a trump above the {rival}, so keep it to get the lead back.")
    if read.defends:
        return Phrase("A trump lead would help the makers to draw trumps, so keep the {rival}.")
    return Phrase("The {rival} could lose if you led it, so keep it to trump with.")


def _winner_lead(read: Reading, card: Card, rival: Card) -> Phrase | None:
    if read.would_trump(read.foes, card):
        return Phrase("Only a trump can beat the {card}, so it wins or costs them one.")
    if read.may_hold(read.foes, read.view.trump):
        if rival in read.trumps:
            return Phrase("No opponent has a higher {kind}, so it may win without spending a trump.")
        return Phrase("No opponent has a {kind} above the {card}, so it wins unless it is trumped.")
    return Phrase("No opponent can beat the {card}, so it is a sure trick.") if read.above(rival) else None


def _which_suit(read: Reading, card: Card, rival: Card) -> Phrase | None:
    suit, other = read.suit(card), read.suit(rival)
    if not read.above(rival):
        more_are_out = len(read.may_hold(read.foes, suit)) > len(read.may_hold(read.foes, other))
        if not read.above(card) and more_are_out and read.may_hold(read.foes, read.view.trump):
            return Phrase("More {suit} are out than {rival_suit}, so it is less likely to be trumped.")
        if read.above(card) and read.may_hold(read.foes, read.view.trump):
            return Phrase("Keep the {rival} for later, when there may be no trump left to take it.")
        return None
    if read.makes_a_void(card) and not read.makes_a_void(rival):
        return Phrase("The {card} is your only {kind}, so you can trump that suit afterwards.")
    if (guarded := read.guarded_by(rival)) and not read.guarded_by(card):
        return Phrase("Keep the {rival}, which guards your {guarded}.", guarded=guarded.label)
    if len(read.above(card)) == 1 < len(read.above(rival)):
        return Phrase("Only one {kind} can beat the {card}, and the {rival} is easier to beat.")
    return None


def _take(read: Reading, card: Card) -> Phrase | None:
    holder, best = _winning(read.view)
    led = read.suit(read.view.trick[0][1])
    if holder in read.allies:
        if not read.foes_to_come:
            return Phrase("Take over your partner's {best}: the next lead is better coming from you.")
        threats = len(read.above(best, read.foes_to_come))
        left = len(read.above(card, read.foes_to_come)) if read.suit(card) is read.suit(best) else 0
        if threats <= left:
            return None
        return Phrase("Your partner's {best} could still be beaten, and the {card} is stronger.")
    if read.suit(card) is not led:
        if read.suit(best) is read.view.trump:
            return Phrase("You have no {led}, so you can overtrump the {best} with the {card}.", led=led.word)
        return Phrase("You have no {led}, so you can trump the {best} with the {card}.", led=led.word)
    if not read.to_come:
        return Phrase("You play last, and the {card} takes the trick.")
    if not read.above(card, read.foes_to_come):
        return Phrase("It beats the {best}, and no opponent can play a higher {kind}.")
    return Phrase("The {card} beats the {best}, so it wins or costs them a better card.")


def _which_winner(read: Reading, card: Card, rival: Card) -> Phrase | None:
    if read.strength(card) < read.strength(rival):
        if _is_partners(read):
            return Phrase("Spend the lower {kind}, and keep the {rival} for another trick.")
        return Phrase("The {card} is enough to beat the {best}, so keep the {rival}.")
    if len(read.above(card, read.foes_to_come)) < len(read.above(rival, read.foes_to_come)):
        return Phrase("Play high: an opponent is still to play, and the {rival} is easier to beat.")
    return None


def _duck(read: Reading, card: Card, rival: Card) -> Phrase | None:
    holder, best = _winning(read.view)
    if holder in read.allies:
        if read.above(best, read.foes_to_come):
            return Phrase("Your partner's {best} may hold, and the {rival} can win another trick.")
        return Phrase("Your partner's {best} is winning, so don't waste the {rival} on it.")
    if rival in read.trumps and card not in read.trumps and read.has_an_endplay():
        return _endplay(read)
    if any(read.above(best, {ally}) or read.would_trump({ally}, best) for ally in read.allies & read.to_come):
        return Phrase("Your partner is still to play and may beat the {best}, so keep the {rival}.")
    if rival in read.trumps and card not in read.trumps and (guarded := read.guarded_by(rival)):
        return Phrase(
            "Let the {best} go: you need the {rival} to guard your {guarded}.", guarded=guarded.label
        )
    if read.above(rival, read.foes_to_come):
        return Phrase("An opponent is still to play and could beat the {rival}, so keep it.")
    return None


def _endplay(read: Reading) -> Phrase:
    high, low = read.trumps
    return Phrase(
        "An endplay: if they take this trick, they must lead into your {high} {low}.",
        high=high.label,
        low=low.label,
    )


def _winning(view: EuchreView) -> tuple[int, Card]:
    return winning(view.trick, powers(view.pack, view.trump), view.trump)


def _is_partners(read: Reading) -> bool:
    return _winning(read.view)[0] in read.allies


def _takes(view: EuchreView, card: Card) -> bool:
    return beats(view.power(card), view.power(_winning(view)[1]), view.trump)
