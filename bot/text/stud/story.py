"""What has happened in a hand, in sentences. The past tense reads the same for "you" as for a name."""

from bot.games.stud.events import Acted, Award, CashedOut, PublicEvent, Returned, SatDown, Settled, Turned
from bot.games.stud.moves import Action
from bot.games.stud.naming import former_owner, hand_name, pot_name, sevens_won, why_won
from bot.games.stud.rules import ROUNDS
from bot.games.stud.view import HandView, StudView
from bot.scene import Scene
from bot.text.cards import card_text
from bot.text.phrases import listed

_VERBS = {
    Action.FOLD: "folded",
    Action.CHECK: "checked",
    Action.CALL: "called {:,}",
    Action.BET: "bet {:,}",
    Action.RAISE: "raised to {:,}",
}
_ORDINALS = ("Third", "Fourth", "Fifth", "Sixth")


def who(scene: Scene[StudView], hand: HandView, seat: int) -> str:
    return former_owner(hand, seat) or _sitter(scene, seat)


def _sitter(scene: Scene[StudView], seat: int) -> str:
    return "You" if seat == scene.view.seat else scene.name(seat)


def deed(event: Acted) -> str:
    return _VERBS[event.action].format(event.chips) + ", all-in" * event.all_in


def latest(scene: Scene[StudView], count: int) -> list[str]:
    hand = scene.view.table
    lines = [f"{who(scene, hand, hand.dealer)} dealt. The ante is {scene.view.rules.ante:,}."]
    for n, event in enumerate(hand.history):
        later = hand.history[n + 1 :]
        # What a seat did before it was last bought into may have been someone else's doing.
        if not isinstance(event, Turned | Settled) and any(_is_buy_in(e, event.seat) for e in later):
            continue
        lines.append(_sentence(scene, event))
    return [line for line in lines if line][-count:]


def _is_buy_in(event: PublicEvent, seat: int) -> bool:
    return isinstance(event, SatDown) and event.seat == seat


def _sentence(scene: Scene[StudView], event: PublicEvent) -> str:
    match event:
        case Acted():
            return f"{_sitter(scene, event.seat)} {deed(event)}."
        case Returned():
            return f"{_sitter(scene, event.seat)} took back {event.chips:,} that nobody called."
        case SatDown():
            return f"{_sitter(scene, event.seat)} bought in for {event.chips:,}."
        case CashedOut():
            return f"{_sitter(scene, event.seat)} left" + f" with {event.chips:,}" * bool(event.chips) + "."
        case Turned():
            cards = " ".join(card_text(card) if card else "(down)" for _, card in event.cards)
            return f"{'Last' if event.round == ROUNDS else _ORDINALS[event.round - 2]} cards: {cards}"
    return ""


def result(scene: Scene[StudView], hand: HandView) -> list[str]:
    if not hand.awards:
        return ["Too few players were left to play this hand, so the antes went back."]
    if not hand.showdown:
        [winner] = hand.awards[0].winners
        return [f"**{who(scene, hand, winner)} won {hand.won(winner):,}.** Everyone else folded."]
    lines = ["🎉 **SEVENS TAKE ALL!** 🎉"] if sevens_won(hand) else []
    lines += (_pot_won(scene, hand, index, award) for index, award in enumerate(hand.awards))
    beaten = [
        f"{who(scene, hand, n)}: {hand_name(seat.known)}"
        for n, seat in enumerate(hand.seats)
        if seat.is_live and not hand.won(n)
    ]
    return lines + [f"-# {' · '.join(beaten)}"] * bool(beaten)


def _pot_won(scene: Scene[StudView], hand: HandView, index: int, award: Award) -> str:
    seats = sorted(award.winners, key=lambda seat: seat != scene.view.seat)
    winners, verb = listed(who(scene, hand, seat) for seat in seats), "split" if len(seats) > 1 else "won"
    pot = f"{pot_name(index, len(hand.awards))} of {award.pot.chips:,}"
    the = "" if index and len(hand.awards) > 2 else "the "
    return f"**{winners} {verb} {the}{pot}**: {why_won(hand, award, scene.view.rules.kickers)}."


def recap(scene: Scene[StudView], hand: HandView) -> str:
    """For whoever looked away while the result was on show."""
    main = hand.awards[0]
    winners = listed(f"{who(scene, hand, seat)} won {hand.won(seat):,}" for seat in main.winners)
    why = f" ({hand_name(hand.seats[main.winners[0]].known)})" if hand.showdown else ""
    return f"-# Last hand: {winners}{why}."
