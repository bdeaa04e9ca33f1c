"""The viewer's ways to move: between hands, through one, and to its marks."""

from bot.features.review.bookmark import PICK, SHARE, WHOLE_GAME, Bookmark
from bot.features.review.judge import Judgements
from bot.features.review.page import Page
from bot.games.euchre.review.marks import costliest
from bot.text.euchre import review as words
from bot.text.euchre.voice import Voice
from bot.values.language import tr
from bot.values.phrases import labelled, signed
from bot.values.screen import Button, Option, Row, Select, Style

# With the whole game, and an option at each end that leads further, this fills a select.
_HANDS_LISTED = 22


def rows(page: Page, voice: Voice, judgements: Judgements) -> tuple[Row, ...]:
    """Builds the viewer's controls. Those that come and go are on top, since a message grows upwards."""
    top = [Button(tr("Share"), page.bookmark.id(SHARE))] if page.may_share else []
    if marks := sorted(set(costliest(judgements)) - {page.bookmark}):
        # One button leads round them all, since three would take two lines.
        following = next((each for each in marks if each > page.bookmark), marks[0])
        top.append(mark(words.stage(page.positions[following.step]), following, judgements))
    return tuple(
        filter(None, (tuple(top), _steps(page), hands(page, voice) if len(page.deals) > 1 else None))
    )


def mark(label: str, bookmark: Bookmark, judgements: Judgements) -> Button:
    cost = signed(-judgements[bookmark].gap, 2)
    return Button(labelled(label, cost), bookmark.id("mark"), "danger")


def hands(page: Page, voice: Voice) -> Select:
    here, count = page.bookmark.deal, len(page.deals)
    start = max(0, min(here - _HANDS_LISTED // 2, count - _HANDS_LISTED))
    end = min(count, start + _HANDS_LISTED)
    options = [Option(words.summary(voice, page.deals[deal].result), str(deal)) for deal in range(start, end)]
    if start:
        options.insert(0, Option(tr("Earlier hands…"), str(start - 1)))
    if end < count:
        options.append(Option(tr("Later hands…"), str(end)))
    if page.seat is not None and count > 1:
        options.insert(0, Option(tr("My costliest of the game"), WHOLE_GAME))
    return Select(tr("Pick a hand"), page.bookmark.id(PICK), tuple(options))


def _steps(page: Page) -> tuple[Button, ...]:
    """Builds the buttons that step by a move or a trick, and on into the previous or next hand."""
    bookmark, positions = page.bookmark, page.positions
    last = len(positions) - 1
    # The deal, the end of the bidding and of each trick.
    stops = [n for n in range(last) if not n or positions[n].trick_number < positions[n + 1].trick_number]

    def button(label: str, control: str, step: int, style: Style = "secondary") -> Button:
        to = _nearest(page, step)
        return Button(label, to and to.id(control), style)

    return (
        # Translators: These four buttons share one line, which has room for 24 characters in all.
        button(tr("« Trick"), "earlier", max((n for n in stops if n < bookmark.step), default=-1)),
        button(tr("Back", context="one move"), "back", bookmark.step - 1),
        button(tr("Next", context="one move"), "next", bookmark.step + 1, "primary"),
        button(
            tr("Trick »"), "later", min((n for n in (*stops, last) if n > bookmark.step), default=last + 1)
        ),
    )


def _nearest(page: Page, step: int) -> Bookmark | None:
    table, deal, _ = page.bookmark
    if step < 0:
        return Bookmark(table, deal - 1, len(page.deals[deal - 1].moves)) if deal else None
    if step >= len(page.positions):
        return Bookmark(table, deal + 1) if deal + 1 < len(page.deals) else None
    return Bookmark(table, deal, step)
