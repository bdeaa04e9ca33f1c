"""The viewer, and a position shared from it."""

from collections.abc import Callable, Mapping

from bot import names
from bot.features.review import controls
from bot.features.review.bookmark import Bookmark
from bot.features.review.judge import Judgements
from bot.features.review.page import Page
from bot.games.euchre.model import moves
from bot.games.euchre.review.marks import Judgement, costliest
from bot.games.euchre.review.replay import Position
from bot.games.euchre.variants.catalogue import setting_of
from bot.render.euchre.review import Exhibit, draw_review
from bot.screen import Button, Picture, Screen
from bot.text.euchre import EuchreWords
from bot.text.euchre import review as words
from bot.text.euchre.voice import Voice
from bot.text.phrases import lines

THINKING = "⏳ The computer is weighing your decisions…"
BUSY = "The computer could not weigh your decisions just now. Please try again soon."
WATCHING = "You did not play in this game, so nothing is marked."
UNREPLAYABLE = "The rules have changed since this hand was played, so it cannot be replayed."


def viewer(page: Page, judgements: Judgements, note: str | None = None) -> Screen:
    """`note` stands in for the tally of judgements that are not all there."""
    voice, menu_voice = _voice(page, page.seat, names.escaped), _voice(page, page.seat, names.plain)
    title = _title(page)
    if not page.positions:
        summary = words.summary(voice, page.deals[page.bookmark.deal].result)
        return Screen(lines(title, f"{summary}.", UNREPLAYABLE), (controls.hands(page, menu_voice),))
    judgement = judgements.get(page.bookmark)
    tally = WATCHING if page.seat is None else note or words.tally(judgements.values(), "hand")
    text = lines(f"{title} · {words.whereabouts(page.position)}", _body(page, voice, judgement, tally))
    return Screen(text, controls.rows(page, menu_voice, judgements), _picture(page, judgement))


def whole_game(
    page: Page, choices: Mapping[Bookmark, Position], judgements: Judgements, note: str | None = None
) -> Screen:
    worst = costliest(judgements)
    text = lines(
        _title(page),
        note or words.tally(judgements.values(), "game"),
        *(words.lesson(choices[bookmark], judgements[bookmark]) for bookmark in worst),
    )
    marks = (
        controls.mark(f"Hand {choices[bookmark].view.hand_number}", bookmark, judgements)
        for bookmark in worst
    )
    return Screen(text, ((*marks, Button("Back", page.bookmark.id("back"))),))


def shared(page: Page, judgement: Judgement | None) -> Screen:
    title = f"**{names.escaped(page.asker.name)} shares a position** · {words.whereabouts(page.position)}"
    text = lines(title, _body(page, _voice(page, None, names.escaped), judgement))
    return Screen(text, ((Button("Review from here", page.bookmark.id("open")),),), _picture(page, judgement))


def _title(page: Page) -> str:
    return f"**Review · {EuchreWords().title(page.table.rules)}**"


def _body(page: Page, voice: Voice, judgement: Judgement | None, tally: str | None = None) -> str:
    """What is new comes last, since a phone shows only the lines nearest the picture."""
    position = page.position
    return lines(
        *words.standings(voice, position),
        *(f"-# {line}" for line in words.cards(voice, position)),
        tally,
        words.happened(voice, position),
        words.opinion(position.decision, judgement) if position.decision and judgement else None,
    )


def _picture(page: Page, judgement: Judgement | None) -> Picture:
    position = page.position
    caption, better = (
        f"{words.whereabouts(page.position)} · step {page.bookmark.step + 1} of {len(page.positions)}",
        None,
    )
    if judgement and position.decision:
        caption = words.caption(position.decision, judgement)
        if judgement.costly and isinstance(judgement.best, moves.Play | moves.Discard | moves.Give):
            better = judgement.best.card
    piles = tuple(words.spare_piles(position, tuple(sitter.name for sitter in page.sitters)))
    exhibit = Exhibit(position, page.sitters, piles, caption, bool(judgement and judgement.costly), better)
    return Picture(
        draw_review,
        exhibit,
        f"{words.whereabouts(page.position)}, with every card face up, as the message lists.",
        yields=True,
    )


def _voice(page: Page, reader: int | None, spelled: Callable[[str], str]) -> Voice:
    setting = setting_of(page.table.rules)
    return Voice(tuple(spelled(sitter.name) for sitter in page.sitters), reader, setting.teams, setting.pack)
