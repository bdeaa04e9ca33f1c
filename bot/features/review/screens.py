"""The viewer, and a position shared from it."""

from collections.abc import Callable, Iterator, Mapping

from bot.features.review import controls
from bot.features.review.bookmark import Bookmark
from bot.features.review.judge import Judgements
from bot.features.review.page import Page
from bot.features.sitters import avatars_of
from bot.games.euchre.model import moves
from bot.games.euchre.review.marks import Judgement, costliest
from bot.games.euchre.review.replay import Position
from bot.games.euchre.variants.catalogue import setting_of
from bot.render.euchre.review import Exhibit, draw_review
from bot.text.euchre import EuchreWords
from bot.text.euchre import review as words
from bot.text.euchre.voice import Voice
from bot.text.phone import fits
from bot.values import names
from bot.values.language import Phrase, Text, tr
from bot.values.phrases import lines
from bot.values.preferences import Deck, Preferences
from bot.values.screen import Button, Picture, Row, Screen

THINKING = Phrase("⏳ The computer is weighing your decisions…")
BUSY = Phrase("The computer could not weigh your decisions just now. Please try again soon.")
WATCHING = Phrase("You did not play in this game, so nothing is marked.")
UNREPLAYABLE = Phrase("The rules have changed since this hand was played, so it cannot be replayed.")


def viewer(page: Page, judgements: Judgements, note: Text | None = None) -> Screen:
    """Builds the private viewer. `note` replaces the tally while judgements are missing."""
    menu_voice, deck = _voice(page, page.seat, names.plain), _deck(page)
    if not page.positions:
        summary = words.summary(_voice(page, page.seat, names.escaped), page.deals[page.bookmark.deal].result)
        text = lines(_title(page), f"{summary}.", UNREPLAYABLE)
        return Screen(text, (controls.hands(page, menu_voice),), deck=deck)
    tally = WATCHING if page.seat is None else note or words.hand_tally(judgements.values())
    step = tr("step {step} of {steps}", step=page.bookmark.step + 1, steps=len(page.positions))
    heading = f"-# **{words.whereabouts(page.position)}** · {step}"
    rows = controls.rows(page, menu_voice, judgements)
    return _position(page, page.seat, heading, tally, judgements.get(page.bookmark), rows, deck)


def whole_game(
    page: Page, choices: Mapping[Bookmark, Position], judgements: Judgements, note: Text | None = None
) -> Screen:
    worst = costliest(judgements)
    text = lines(
        _title(page),
        note or words.game_tally(judgements.values()),
        *(words.lesson(choices[bookmark], judgements[bookmark]) for bookmark in worst),
    )
    marks = (
        controls.mark(words.hand(choices[bookmark].view.hand_number), bookmark, judgements)
        for bookmark in worst
    )
    return Screen(text, ((*marks, Button(tr("Back"), page.bookmark.id("back"))),), deck=_deck(page))


def shared(page: Page, judgement: Judgement | None) -> Screen:
    """Builds the public message that shares a position, in the two-colour deck."""
    sharing = tr("{name} shares a position", name=names.escaped(page.asker.name))
    heading = f"**{sharing}** · {words.whereabouts(page.position)}"
    rows = ((Button(tr("Review from here"), page.bookmark.id("open")),),)
    return _position(page, None, heading, None, judgement, rows, Deck.TWO_COLOUR)


def _title(page: Page) -> str:
    return f"**{tr('Review')} · {EuchreWords().title(page.table.rules)}**"


def _deck(page: Page) -> Deck:
    return Preferences.read(page.asker.preferences).deck


def _position(
    page: Page,
    reader: int | None,
    heading: str,
    tally: Text | None,
    judgement: Judgement | None,
    rows: tuple[Row, ...],
    deck: Deck,
) -> Screen:
    """Builds a position's screen: the cards in a picture, and the move and its worth in words."""
    position, voice = page.position, _voice(page, reader, names.escaped)
    told = words.happened(voice, position)
    opinion = words.opinion(position.decision, judgement) if position.decision and judgement else None
    described = words.alt_text(_voice(page, reader, names.plain), position)
    exhibit = _exhibit(page, judgement, deck)
    picture = Picture(draw_review, exhibit, described, low_priority=True, avatars=avatars_of(exhibit.sitters))
    cards = (f"-# {line}" for line in words.cards(voice, position))
    text_alone = lines(heading, *words.standings(voice, position), *cards, tally, " ".join(told), opinion)
    for text in _ever_shorter(heading, tally, told, opinion):
        if fits(screen := Screen(text, rows, picture, text_alone=text_alone, deck=deck)):
            break
    return screen


def _ever_shorter(heading: str, tally: Text | None, told: list[str], opinion: str | None) -> Iterator[str]:
    """Yields ever shorter texts, dropping the tally, then the large type, then what the move led to."""
    yield lines(heading, f"-# {tally}" if tally else None, " ".join(told), opinion)
    yield lines(heading, " ".join(told), opinion)
    for count in range(len(told), 0, -1):
        yield lines(heading, f"-# {' '.join(told[:count])}", opinion and f"-# {opinion}")


def _exhibit(page: Page, judgement: Judgement | None, deck: Deck) -> Exhibit:
    better = None
    if judgement and judgement.costly and isinstance(judgement.best, moves.Play | moves.Discard | moves.Give):
        better = judgement.best.card
    piles = tuple(words.spare_piles(page.position, tuple(sitter.name for sitter in page.sitters)))
    return Exhibit(page.position, page.sitters, piles, better, deck)


def _voice(page: Page, reader: int | None, spelled: Callable[[str], str]) -> Voice:
    setting = setting_of(page.table.rules)
    if reader is not None and page.sitters[reader].computer:
        # They took the seat later.
        reader = None
    called = tuple(spelled(sitter.name) for sitter in page.sitters)
    return Voice(called, reader, setting.teams, setting.pack, letters_teams=True)
