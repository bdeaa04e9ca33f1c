"""How seats, teams, suits and cards are spoken of, on a screen or to a screen reader."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from bot.games.cards import Card, Suit
from bot.games.euchre.model.pack import Pack
from bot.games.euchre.model.view import EuchreView
from bot.games.interface import Moment
from bot.games.scene import Scene
from bot.text.signs import card_text, suit_sign
from bot.values.language import Phrase, tr
from bot.values.phrases import listed


def _is_only_joker(pack: Pack, card: Card) -> bool:
    return card.is_joker and sum(extra.is_joker for extra in pack.extras) == 1


def card_name(pack: Pack, card: Card) -> str:
    """A joker is high or low only when there are two."""
    return tr("joker") if _is_only_joker(pack, card) else card.name


def card_sign(pack: Pack, card: Card) -> str:
    return suit_sign(Suit.JOKERS) if _is_only_joker(pack, card) else card_text(card)


class Voice(Struct, frozen=True):
    names: tuple[str, ...]
    reader: int | None
    teams: int
    pack: Pack
    # For a screen reader: words in place of signs.
    aloud: bool = False
    # A review calls every team by its letter, as its picture does.
    letters_teams: bool = False

    @classmethod
    def of(cls, scene: Scene[EuchreView], aloud: bool = False) -> "Voice":
        view = scene.view
        return cls(tuple(sitter.name for sitter in scene.sitters), view.seat, view.teams, view.pack, aloud)

    def at(self, scene: Scene[EuchreView], when: Moment | Mapping[int, Moment]) -> "Voice":
        """The voice that names whoever had each seat at a moment, or at a moment for each seat."""
        voice = self
        for seat in {each.seat for each in scene.earlier}:
            moment = when.get(seat) if isinstance(when, Mapping) else when
            if moment and (earlier := scene.earlier_sitter(seat, moment)):
                names = (*voice.names[:seat], earlier.sitter.name, *voice.names[seat + 1 :])
                voice = replace(voice, names=names, reader=None if seat == voice.reader else voice.reader)
        return voice

    def tells(self, seat: int, yours: Phrase, theirs: Phrase, /, **blanks: Any) -> str:
        """Returns `yours` if the seat is the reader's, or else `theirs` with its `{name}`."""
        sentence = yours if seat == self.reader else theirs
        return tr(sentence, name=self.names[seat], **blanks)

    def who(self, seat: int) -> str:
        """A label that opens a line or an item. It is no part of a sentence."""
        return tr("You") if seat == self.reader else self.names[seat]

    def whom(self, seat: int) -> str:
        """A label within a line, as in "Dealer: you"."""
        return tr("you", context="label") if seat == self.reader else self.names[seat]

    def group(self, seats: Sequence[int]) -> str:
        """The labels of several seats, the reader's first."""
        return listed(self.who(seat) for seat in sorted(seats, key=lambda seat: seat != self.reader))

    @property
    def says_us(self) -> bool:
        """Whether the teams are "Us" and "Them", as they are on the hand of a player in one of two."""
        return self.reader is not None and self.teams == 2 and not self.letters_teams

    def team_notes(self, seat: int) -> list[str]:
        """The team to put in brackets after a name, if any. "You (Us)" would say nothing."""
        return [self.team(seat)] if self.teams and not (self.says_us and seat == self.reader) else []

    def is_ours(self, seat: int) -> bool:
        """Whether the seat is in the reader's team."""
        return self.reader is not None and self.teams > 0 and (self.reader - seat) % self.teams == 0

    def team(self, seat: int) -> str:
        if not self.says_us:
            return tr("Team {letter}", letter="ABC"[seat % self.teams])
        return tr("Us") if self.is_ours(seat) else tr("Them")

    def holder(self, seat: int) -> str:
        """Whoever has this seat's score: its team, or without teams the seat itself."""
        if not self.teams:
            return self.who(seat)
        is_marked = self.is_ours(seat) and not self.says_us
        return tr("{name} (you)", name=self.team(seat)) if is_marked else self.team(seat)

    @property
    def holders(self) -> range:
        """One seat for each score."""
        return range(self.teams or len(self.names))

    def tricks(self, won: Sequence[int], holder: int) -> int:
        return sum(won[holder % self.teams :: self.teams]) if self.teams else won[holder]

    def card(self, card: Card) -> str:
        return card_name(self.pack, card) if self.aloud else card_sign(self.pack, card)

    def cards(self, cards: Iterable[Card]) -> str:
        return (", " if self.aloud else " ").join(map(self.card, cards))

    def suit(self, suit: Suit | None) -> str:
        if suit is None:
            return tr("no-trump")
        return suit.word if self.aloud else suit_sign(suit)
