"""A player's own screen."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from msgspec import json
from msgspec.structs import replace

from bot.features.games import Presentation
from bot.features.sitters import avatars_of
from bot.features.tables import notes, reactions
from bot.features.tables.ids import AskId, HandPage, MoveId
from bot.features.tables.screens import last_row, status
from bot.features.tables.screens.channel import title_for
from bot.features.tables.screens.parts import TableContext, name, scene
from bot.features.tables.table import AnyTable
from bot.runtime.screens import Recipient
from bot.text import phone, words
from bot.text.signs import signs_shown
from bot.text.words import Choice, Menu, Tone
from bot.values import names
from bot.values.language import tr
from bot.values.phrases import countdown, lines
from bot.values.preferences import HandStyle, Preferences
from bot.values.screen import Button, Option, Picture, Row, Screen, Select, Style

# The height of the mention that comes under a slow player's hand.
_REMINDER_IN_DM, _REMINDER_IN_CHANNEL = 46, 108
_STYLES: dict[Tone, Style] = {
    Tone.PLAIN: "secondary",
    Tone.MAIN: "primary",
    Tone.GOOD: "success",
    Tone.RISKY: "danger",
}


class OpenPage(NamedTuple):
    """A hand's `Recipient.page`."""

    page: HandPage
    # For the score: the game's `scored_events` so far, as JSON.
    events: bytes = b"[]"


def screen(
    context: TableContext, presentation: Presentation, recipient: Recipient, seat: int, card: Picture | None
) -> Screen:
    table, words = context.activity, presentation.words
    preferences = Preferences.read(context.players[recipient.player].preferences)
    to_act = tuple(
        turn.seat for turn in table.turns if recipient.is_kept_current or turn == table.asked(seat)
    )
    drawn = replace(scene(context, seat), to_act=to_act, deck=preferences.deck)
    written, spoken = drawn.spelled(names.escaped), drawn.spelled(names.plain)
    turn = table.asked(seat)
    # A move that makes itself asks nothing.
    asked = written if turn else replace(written, to_act=())
    moves = (
        _controls(words.rows(spoken, table.game.legal(written.view)), table.id, turn.decision) if turn else []
    )
    page, events = recipient.page if isinstance(recipient.page, OpenPage) else OpenPage(HandPage.HAND)
    rows = tuple(filter(None, (*moves, last_row.row(context, presentation, recipient, seat, page))))
    heading = f"-# {title_for(table, presentation, seat, context.players)}"
    news = words.news(written)
    ending: tuple[str | None, ...] = (
        "-# "
        + tr("I cannot show the table. {why} Play on here, or use `/table show`.", why=context.channel_error)
        if context.channel_error and table.is_open
        else None,
        *(f"-# {aside}" for aside in (_asides(context, seat) if table.is_open else ())),
        status.for_hand(context, presentation, seat, is_kept_current=recipient.is_kept_current),
        recipient.remark and f"🚫 {signs_shown(recipient.remark)}",
        notes.hint(context.note, turn) or (words.question(asked) if table.is_open else None),
    )
    if page is HandPage.SCORE and table.is_open:
        sheet = tuple(words.score_sheet(written, json.decode(events)))
        return Screen(
            phone.with_news(heading, sheet, ending, rows, feed=2 * phone.FEED), rows, deck=drawn.deck
        )
    with_news = partial(_with_news, context, heading, rows=rows, feed=_feed(table, recipient, seat))
    standing = words.standing(written)
    light = Screen(with_news(news, (*standing, *ending)), rows, deck=drawn.deck)
    if recipient.remark and not phone.fits(Screen(lines(heading, *standing, *ending), rows)):
        # A refusal says what to do, so the question gives way to it, and then the table's first lines.
        ending = ending[:-1]
        light = replace(light, text=with_news((*news, *standing), ending))
    if preferences.hand is HandStyle.LIGHT:
        return light
    if card:
        ending = (status.beside_card(context, recipient.player), *ending[2:])
        news = (*words.last_look(written), *news)
    pictured = replace(
        light,
        text=with_news(news, ending, has_picture=True),
        picture=card
        or Picture(presentation.draw_hand, drawn, words.alt_text(spoken), avatars=avatars_of(drawn.sitters)),
        text_alone=light.text,
    )
    return pictured if phone.fits(replace(pictured, text=lines(heading, *ending))) else light


def _with_news(
    context: TableContext,
    heading: str,
    news: Sequence[str],
    ending: Sequence[str | None],
    *,
    rows: Sequence[Row],
    feed: int,
    has_picture: bool = False,
) -> str:
    """News gives way to reactions. If that is not room enough, the newest takes the heading's place."""
    fill = partial(phone.with_news, ending=ending, rows=rows, has_picture=has_picture, feed=feed)
    reacted = reactions.line(context.activity, context.note)
    text = fill(heading, (*news, *reacted))
    if reacted and reacted[0] not in text:
        (newest,) = reactions.line(context.activity, context.note, most=1)
        return fill(f"-# {newest}", news)
    return text


def _feed(table: AnyTable, recipient: Recipient, seat: int) -> int:
    """The height that a hand may fill with its news."""
    if table.pace_rules.sounds_each_turn:
        # Someone who has been away for hours needs all the news, more than they need it on one screen.
        return 2 * phone.FEED
    turn = table.asked(seat)
    if not (turn and turn.reminded):
        return phone.FEED
    return phone.FEED - (_REMINDER_IN_CHANNEL if recipient.sees_public else _REMINDER_IN_DM)


def _asides(context: TableContext, seat: int) -> Iterator[str]:
    """Yields the small print on a claim, on time that was given, and on auto-play."""
    table = context.activity
    if table.claimed_by == seat:
        yield tr("The rest are yours, so the hand plays itself out.")
    elif table.claimed_by is not None:
        yield tr("{name} has the rest, so the hand plays itself out.", name=name(context, table.claimed_by))
    for turn in table.turns:
        if turn.extensions and turn.seat == seat:
            yield tr("An opponent has given you more time.")
        elif turn.extensions:
            who = name(context, turn.seat)
            yield tr("{name} has been given more time: it ends {when}.", name=who, when=countdown(turn.due))
        if turn.tells_of_auto_play and turn.seat == seat:
            yield tr("An only choice can play itself: `/preferences auto_play:True`.")


def _controls(rows: Sequence[words.ChoiceRow], table_id: int, decision: int) -> list[Row]:
    used: list[str] = []

    def custom_id(move: str) -> str:
        twin = used.count(move) or None
        used.append(move)
        return str(MoveId(table_id, decision, move, twin))

    def choice_id(choice: Choice, move: str) -> str:
        return str(AskId(table_id, decision, move)) if choice.asks else custom_id(move)

    def control(row: words.ChoiceRow) -> Row:
        if isinstance(row, Menu):
            options = tuple(Option(c.label, c.move, c.emoji) for c in row.choices if c.move)
            return Select(row.placeholder, custom_id(""), options)
        return tuple(Button(c.label, c.move and choice_id(c, c.move), _STYLES[c.tone], c.emoji) for c in row)

    return [control(row) for row in rows]
