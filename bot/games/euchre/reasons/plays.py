"""Why to lead or play one card and not another. Each function returns None if it knows no such idea."""

from bot.games.cards import Card
from bot.games.euchre.model.pack import powers
from bot.games.euchre.model.tricks import beats, playable, winning
from bot.games.euchre.model.view import EuchreView
from bot.games.euchre.reasons.phrases import one_of
from bot.games.euchre.reasons.reading import Reading
from bot.games.euchre.search.prospect import majority


def for_only_card(view: EuchreView, card: Card) -> str:
    suit = view.power(card).suit
    if not view.trick or view.power(view.trick[0][1]).suit is not suit or len(view.cards) == 1:
        return f"The {card.label} is all that you have to play."
    if suit is view.trump:
        counts = "counts as a trump: it is your only one" if card.suit is not suit else "is your only one"
        return f"You must follow a trump lead, and the {card.label} {counts}."
    return f"You must follow suit, and the {card.label} is your only {one_of(suit)}."


def for_any_card(read: Reading, card: Card, others: list[Card]) -> str:
    """For a choice that the search finds does not matter."""
    view = read.view
    theirs = sum(view.tricks_won[seat] for seat in read.foes)
    ours = len(view.tricks) - theirs
    made, lost = (ours, theirs) if read.makes else (theirs, ours)
    if majority(view) and view.teams == 2 and (lost >= 3 or (lost and made >= 3)):
        return "The hand's points are already settled, so any card will do."
    if len(others) == 1 and read.are_equal(card, others[0]):
        return f"The {card.label} and the {others[0].label} are equals: no card is out between them."
    if view.trick and not _takes(view, card):
        holder, best = _winning(view)
        if holder in read.allies:
            return f"Your partner's {best.label} is winning, and it hardly matters which card you give up."
        if not any(_takes(view, other) for other in others):
            return f"You can't beat the {best.label}, and it hardly matters which card you give up."
    if len(others) == 1:
        return f"It hardly matters: the {others[0].label} does as well."
    return "It hardly matters: your other cards do as well."


def for_play(read: Reading, card: Card, rival: Card) -> str | None:
    view = read.view
    if not view.trick:
        return (_trump_lead if card in read.trumps else _side_lead)(read, card, rival)
    if _takes(view, card):
        return _which_winner(read, card, rival) if _takes(view, rival) else _take(read, card)
    if _takes(view, rival):
        return _duck(read, card, rival)
    holder, best = _winning(view)
    if not (why := for_throwing(read, card, rival)):
        return None
    if holder in read.allies:
        return f"Your partner's {best.label} is winning. {why}"
    if any(_takes(view, other) for other in playable(view.cards, view.trick, powers(view.pack, view.trump))):
        return f"Let the {best.label} go. {why}"
    return f"You can't beat the {best.label}. {why}"


def for_throwing(read: Reading, card: Card, rival: Card) -> str | None:
    """Why to give up `card` and keep `rival`."""
    kept, suit = rival.label, read.suit(card)
    if suit is read.suit(rival):
        is_lower = read.strength(card) < read.strength(rival)
        return f"Give up the lower {read.kind(card)}, and keep the {kept}." if is_lower else None
    if card in read.trumps:
        return None
    if rival in read.trumps:
        return f"Keep the {kept}: a trump can still take a trick."
    return _which_side_card(read, card, rival)


def _which_side_card(read: Reading, card: Card, rival: Card) -> str | None:
    kept, suit = rival.label, read.suit(card)
    theirs, theirs_of_rival = (read.may_hold(read.foes, read.suit(each)) for each in (card, rival))
    if read.above(card) and not read.above(rival):
        return f"Keep the {kept}: no opponent has a higher {read.kind(rival)}."
    if read.makes_a_void(card) and not read.makes_a_void(rival) and theirs:
        return f"Without the {card.label} you have no {suit.word}, so you can trump them."
    if (guarded := read.guarded_by(rival)) and not read.guarded_by(card):
        return f"Keep the {kept}, which guards your {guarded.label}."
    if theirs_of_rival and not theirs and not read.makes:
        return f"No opponent has a {read.kind(card)} to lead, so keep the {kept}."
    cover = next((other for other in read.held(card) if other != card and not read.above(other)), None)
    if cover and len(read.held(rival)) == 1:
        return f"Your {cover.label} covers {suit.word}, so keep the {kept} for another suit."
    if not read.above(rival) and len(theirs_of_rival) > len(theirs) and not read.makes:
        return f"Keep the {kept}: more {read.suit(rival).word} are out than {suit.word}."
    if len(read.above(rival)) < len(read.above(card)):
        return f"Keep the {kept}: it is harder to beat than the {card.label}."
    return None


def _trump_lead(read: Reading, card: Card, rival: Card) -> str | None:
    view = read.view
    if not read.may_hold(read.foes, view.trump):
        if not read.above(rival):
            return None
        return f"No opponent has a trump, so cash it: they may throw what beats the {rival.label}."
    if rival in read.trumps:
        return _which_trump(read, card, rival)
    if not read.above(card):
        return f"No opponent can beat the {card.label}, and it draws their trumps."
    if view.contract and view.contract.maker in read.allies:
        return f"Your partner called trump, so lead the {card.label} to draw the other side's."
    if not read.above(rival):
        return f"Draw trumps first, so that your {rival.label} is less likely to be trumped."
    if read.makes and len(read.trumps) > 1:
        return f"The {card.label} may lose, but it draws their trumps while you still have another."
    return None


def _which_trump(read: Reading, card: Card, rival: Card) -> str | None:
    higher, higher_than_rival = len(read.above(card)), len(read.above(rival))
    if higher > higher_than_rival:
        return f"Lead low: it may force out a higher trump, and you keep the {rival.label}."
    if higher == higher_than_rival:
        return None
    if higher:
        return f"Lead high: the {card.label} is harder to beat than the {rival.label}."
    return f"No opponent can beat the {card.label}, while the {rival.label} could lose the trick."


def _side_lead(read: Reading, card: Card, rival: Card) -> str | None:
    suit, higher = read.suit(card), read.above(card)
    if rival in read.trumps and higher and read.has_an_endplay():
        return _endplay(read)
    if read.would_trump(read.allies, card) and not read.would_trump(read.allies, rival) and higher:
        return f"Your partner has no {suit.word}, and may be able to trump the {card.label}."
    if read.would_trump(read.foes, rival) and not read.would_trump(read.foes, card):
        return f"An opponent has no {read.suit(rival).word}, and could trump the {rival.label}."
    if not higher and (read.above(rival) or rival in read.trumps):
        return _winner_lead(read, card, rival)
    if rival in read.trumps:
        return _not_trump(read, rival)
    if suit is not read.suit(rival):
        return _which_suit(read, card, rival)
    if len(higher) < len(read.above(rival)):
        return f"Lead the higher {read.kind(card)}: it is harder to beat than the {rival.label}."
    if len(higher) > len(read.above(rival)):
        return f"Lead low: it may draw a higher {read.kind(card)}, and you keep the {rival.label}."
    return None


def _not_trump(read: Reading, trump: Card) -> str:
    if not read.above(trump):
        return f"No opponent has a trump above the {trump.label}, so keep it to get the lead back."
    if read.defends:
        return f"A trump lead would help the makers to draw trumps, so keep the {trump.label}."
    return f"The {trump.label} could lose if you led it, so keep it to trump with."


def _winner_lead(read: Reading, card: Card, rival: Card) -> str | None:
    if read.would_trump(read.foes, card):
        return f"Only a trump can beat the {card.label}, so it wins or costs them one."
    if read.may_hold(read.foes, read.view.trump):
        if rival in read.trumps:
            return f"No opponent has a higher {read.kind(card)}, so it may win without spending a trump."
        return f"No opponent has a {read.kind(card)} above the {card.label}, so it wins unless it is trumped."
    return f"No opponent can beat the {card.label}, so it is a sure trick." if read.above(rival) else None


def _which_suit(read: Reading, card: Card, rival: Card) -> str | None:
    suit, other = read.suit(card), read.suit(rival)
    if not read.above(rival):
        more_are_out = len(read.may_hold(read.foes, suit)) > len(read.may_hold(read.foes, other))
        if not read.above(card) and more_are_out and read.may_hold(read.foes, read.view.trump):
            return f"More {suit.word} are out than {other.word}, so it is less likely to be trumped."
        if read.above(card) and read.may_hold(read.foes, read.view.trump):
            return f"Keep the {rival.label} for later, when there may be no trump left to take it."
        return None
    if read.makes_a_void(card) and not read.makes_a_void(rival):
        return f"The {card.label} is your only {read.kind(card)}, so you can trump that suit afterwards."
    if (guarded := read.guarded_by(rival)) and not read.guarded_by(card):
        return f"Keep the {rival.label}, which guards your {guarded.label}."
    if len(read.above(card)) == 1 < len(read.above(rival)):
        return (
            f"Only one {read.kind(card)} can beat the {card.label}, and the {rival.label} is easier to beat."
        )
    return None


def _take(read: Reading, card: Card) -> str | None:
    holder, best = _winning(read.view)
    led = read.suit(read.view.trick[0][1])
    if holder in read.allies:
        if not read.foes_to_come:
            return f"Take over your partner's {best.label}: the next lead is better coming from you."
        threats = len(read.above(best, read.foes_to_come))
        left = len(read.above(card, read.foes_to_come)) if read.suit(card) is read.suit(best) else 0
        if threats <= left:
            return None
        return f"Your partner's {best.label} could still be beaten, and the {card.label} is stronger."
    if read.suit(card) is not led:
        if read.suit(best) is read.view.trump:
            return f"You have no {led.word}, so you can overtrump the {best.label} with the {card.label}."
        return f"You have no {led.word}, so you can trump the {best.label} with the {card.label}."
    if not read.to_come:
        return f"You play last, and the {card.label} takes the trick."
    if not read.above(card, read.foes_to_come):
        return f"It beats the {best.label}, and no opponent can play a higher {read.kind(card)}."
    return f"The {card.label} beats the {best.label}, so it wins or costs them a better card."


def _which_winner(read: Reading, card: Card, rival: Card) -> str | None:
    holder, best = _winning(read.view)
    if read.strength(card) < read.strength(rival):
        if holder in read.allies:
            return f"Spend the lower {read.kind(card)}, and keep the {rival.label} for another trick."
        return f"The {card.label} is enough to beat the {best.label}, so keep the {rival.label}."
    if len(read.above(card, read.foes_to_come)) < len(read.above(rival, read.foes_to_come)):
        return f"Play high: an opponent is still to play, and the {rival.label} is easier to beat."
    return None


def _duck(read: Reading, card: Card, rival: Card) -> str | None:
    holder, best = _winning(read.view)
    if holder in read.allies:
        if read.above(best, read.foes_to_come):
            return f"Your partner's {best.label} may hold, and the {rival.label} can win another trick."
        return f"Your partner's {best.label} is winning, so don't waste the {rival.label} on it."
    if rival in read.trumps and card not in read.trumps and read.has_an_endplay():
        return _endplay(read)
    if any(read.above(best, {ally}) or read.would_trump({ally}, best) for ally in read.allies & read.to_come):
        return f"Your partner is still to play and may beat the {best.label}, so keep the {rival.label}."
    if rival in read.trumps and card not in read.trumps and (guarded := read.guarded_by(rival)):
        return f"Let the {best.label} go: you need the {rival.label} to guard your {guarded.label}."
    if read.above(rival, read.foes_to_come):
        return f"An opponent is still to play and could beat the {rival.label}, so keep it."
    return None


def _endplay(read: Reading) -> str:
    high, low = read.trumps
    return f"An endplay: if they take this trick, they must lead into your {high.label} {low.label}."


def _winning(view: EuchreView) -> tuple[int, Card]:
    return winning(view.trick, powers(view.pack, view.trump), view.trump)


def _takes(view: EuchreView, card: Card) -> bool:
    return beats(view.power(card), view.power(_winning(view)[1]), view.trump)
