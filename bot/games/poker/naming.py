"""What hands are called, for words and pictures alike."""

from collections.abc import Callable
from typing import Any, NamedTuple

from bot.games.cards import Rank
from bot.games.poker.events import Award
from bot.games.poker.ranking import Kind, Strength
from bot.games.poker.view import HandView
from bot.values.language import Phrase, tr


class _Names(NamedTuple):
    """Their blanks are the highest `{rank}`, and the plurals `{ranks}` and `{others}`."""

    full: Phrase
    # For a picture: what opens a line, and any ranks that it leaves out.
    caption: Phrase
    ranks: Phrase | None = None
    # For beside the cards themselves, if `full` says too much.
    short: Phrase | None = None


_TOP = Phrase("{rank}-high")
_NAMES = {
    Kind.HIGH_CARD: _Names(Phrase("{rank} high"), Phrase("High card"), Phrase("{rank}", context="high card")),
    Kind.PAIR: _Names(Phrase("pair of {ranks}"), Phrase("Pair of {ranks}")),
    Kind.TWO_PAIR: _Names(
        Phrase("two pair, {ranks} and {others}"),
        Phrase("Two pair"),
        Phrase("{ranks} and {others}"),
        Phrase("two pair"),
    ),
    Kind.THREE_OF_A_KIND: _Names(Phrase("three {ranks}"), Phrase("Three {ranks}")),
    Kind.STRAIGHT: _Names(Phrase("{rank}-high straight"), Phrase("Straight"), _TOP, Phrase("straight")),
    Kind.FLUSH: _Names(Phrase("{rank}-high flush"), Phrase("Flush"), _TOP, Phrase("flush")),
    Kind.FULL_HOUSE: _Names(
        Phrase("full house, {ranks} over {others}"),
        Phrase("Full house"),
        Phrase("{ranks} over {others}"),
        Phrase("full house"),
    ),
    Kind.FOUR_OF_A_KIND: _Names(Phrase("four {ranks}"), Phrase("Four {ranks}")),
    Kind.STRAIGHT_FLUSH: _Names(
        Phrase("{rank}-high straight flush"), Phrase("Straight flush"), _TOP, Phrase("straight flush")
    ),
}
_ROYAL = _Names(Phrase("royal flush"), Phrase("Royal flush"))
_PLURALS = {
    # Translators: for {ranks} and {others} in a hand's name. Where "of" changes with the rank, put it here.
    Rank.TWO: Phrase("twos", context="poker ranks"),
    Rank.THREE: Phrase("threes", context="poker ranks"),
    Rank.FOUR: Phrase("fours", context="poker ranks"),
    Rank.FIVE: Phrase("fives", context="poker ranks"),
    Rank.SIX: Phrase("sixes", context="poker ranks"),
    Rank.SEVEN: Phrase("sevens", context="poker ranks"),
    Rank.EIGHT: Phrase("eights", context="poker ranks"),
    Rank.NINE: Phrase("nines", context="poker ranks"),
    Rank.TEN: Phrase("tens", context="poker ranks"),
    Rank.JACK: Phrase("jacks", context="poker ranks"),
    Rank.QUEEN: Phrase("queens", context="poker ranks"),
    Rank.KING: Phrase("kings", context="poker ranks"),
    Rank.ACE: Phrase("aces", context="poker ranks"),
}


def hand_name(strength: Strength) -> str:
    """Reads "two pair, kings and tens"."""
    names, blanks = _naming(strength)
    return tr(names.full, **blanks)


def short_hand_name(strength: Strength) -> str:
    """Reads "two pair"."""
    names, blanks = _naming(strength)
    return tr(names.short or names.full, **blanks)


def caption_lines(strength: Strength) -> tuple[str, str]:
    """Reads "Two pair" and "kings and tens". The second may be empty."""
    names, blanks = _naming(strength)
    return tr(names.caption, **blanks), tr(names.ranks, **blanks) if names.ranks else ""


def caption(strength: Strength) -> str:
    """Reads "Two pair, kings and tens"."""
    kind, ranks = caption_lines(strength)
    return tr("{hand}, {ranks}", hand=kind, ranks=ranks) if ranks else kind


def _naming(strength: Strength) -> tuple[_Names, dict[str, Any]]:
    kind, *ranks = named = _named(strength)
    first, last = Rank(ranks[0]), Rank(ranks[-1])
    names = _ROYAL if named == (Kind.STRAIGHT_FLUSH, Rank.ACE) else _NAMES[Kind(kind)]
    return names, {"rank": first.word, "ranks": _PLURALS[first], "others": _PLURALS[last]}


def _named(strength: Strength) -> Strength:
    """The part of a strength that its name tells."""
    if is_sevens(strength):
        return Kind.PAIR, Rank.SEVEN
    return strength[: 3 if strength[0] in (Kind.TWO_PAIR, Kind.FULL_HOUSE) else 2]


def is_sevens(strength: Strength) -> bool:
    return strength[0] == Kind.SEVENS


def sevens_take_all(hand: HandView) -> bool:
    return hand.showdown and all(is_sevens(hand.strength(seat)) for seat, _ in hand.takings)


def best_but_short(hand: HandView) -> list[int]:
    """Those with the best hand who were all in for too little to be in every pot."""
    return [seat for seat in hand.awards[0].winners if seat not in hand.awards[-1].pot.seats]


def why_won(hand: HandView, award: Award, name: Callable[[Strength], str] = hand_name) -> str:
    """The winning hand at a showdown and, where a beaten one has the same name, the card that decided."""
    best = hand.strength(award.winners[0])
    beaten = [hand.strength(seat) for seat in award.pot.seats if seat not in award.winners]
    close = [other for other in beaten if _named(other) == _named(best)]
    if not close:
        return name(best)
    kicker = next(won for won, lost in zip(best, max(close), strict=True) if won != lost)
    return tr("{hand}, {rank} kicker", hand=name(best), rank=Rank(kicker).word)
