"""A player's own screen."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from bot.features.games import Presentation
from bot.features.sitters import avatars_of
from bot.features.tables import play
from bot.features.tables.ids import Action, AskId, MoveId, TableId
from bot.features.tables.screens import cash_seat, offers, status
from bot.features.tables.screens.channel import title_for
from bot.features.tables.screens.parts import TableContext, button, link_to_table, scene
from bot.features.tables.table import AnyTable, Stage
from bot.runtime.screens import Recipient
from bot.text import phone, words
from bot.text.signs import signs_shown
from bot.text.words import Choice, Menu, Tone
from bot.values import names
from bot.values.phrases import lines
from bot.values.preferences import HandStyle, Preferences
from bot.values.screen import Button, Option, Picture, Row, Screen, Select, Style

_STYLES: dict[Tone, Style] = {
    Tone.PLAIN: "secondary",
    Tone.MAIN: "primary",
    Tone.GOOD: "success",
    Tone.RISKY: "danger",
}


def screen(context: TableContext, presentation: Presentation, recipient: Recipient, seat: int) -> Screen:
    table, words = context.activity, presentation.words
    preferences = Preferences.read(context.players[recipient.player].preferences)
    to_act = tuple(
        turn.seat for turn in table.turns if recipient.is_kept_current or turn == table.asked(seat)
    )
    drawn = replace(scene(context, seat), to_act=to_act, deck=preferences.deck)
    written, spoken = drawn.spelled(names.escaped), drawn.spelled(names.plain)
    turn = table.asked(seat)
    moves = (
        _controls(words.rows(spoken, table.game.legal(written.view)), table.id, turn.decision) if turn else []
    )
    rows = tuple(filter(None, (*moves, _last_row(context, presentation, recipient, seat))))
    heading, news = f"-# {title_for(table, presentation, seat, context.players)}", words.news(written)
    ending = (
        f"-# I cannot show the table. {context.channel_error} Play on here, or use `/table show`."
        if context.channel_error and table.is_open
        else None,
        status.for_hand(context, presentation, seat, is_kept_current=recipient.is_kept_current),
        recipient.remark and f"🚫 {signs_shown(recipient.remark)}",
        (turn and turn.hint) or (words.question(written) if table.is_open else None),
    )
    # Someone who has been away for hours needs all the news, more than they need it on one screen.
    with_news = partial(
        phone.with_news, heading, news, rows=rows, screens=2 if table.pace_rules.sounds_each_turn else 1
    )
    light = Screen(with_news((*words.standing(written), *ending)), rows, deck=drawn.deck)
    is_under_a_picture = recipient.sees_public and not (table.terms.sealed or context.channel_error)
    if preferences.hand is HandStyle.LIGHT or (
        preferences.hand is HandStyle.AUTOMATIC and is_under_a_picture
    ):
        return light
    pictured = replace(
        light,
        text=with_news(ending, has_picture=True),
        picture=Picture(
            presentation.draw_hand, drawn, words.alt_text(spoken), avatars=avatars_of(drawn.sitters)
        ),
        text_alone=light.text,
    )
    return pictured if phone.fits(replace(pictured, text=lines(heading, *ending))) else light


def _last_row(context: TableContext, presentation: Presentation, recipient: Recipient, seat: int) -> Row:
    """Returns the row under the moves. The permanent buttons come first, so none shifts under a thumb."""
    table = context.activity
    if table.stage is Stage.ENDED:
        # In the channel, the table just above has them.
        afterwards = () if recipient.sees_public else offers.afterwards(table, reviews=presentation.reviews)
        return (*afterwards, *link_to_table(context))
    own = tuple(_own_controls(table, presentation, recipient.player, seat))
    # With no table to link to, this is the only place for its "Leave".
    leave = () if table.terms.occasion else (button(table, "Leave", Action.LEAVE),)
    way_out = link_to_table(context) or leave
    usual = (*way_out, button(table, "Rules", Action.RULES))
    return (*usual[: 5 - len(own)], *own)


def _own_controls(table: AnyTable, presentation: Presentation, player: int, seat: int) -> Iterator[Button]:
    yield from offers.buy_in(table, [player])
    if table.seats[seat].away:
        yield from offers.way_back(table, player)
        return
    ahead = presentation.words.decide_ahead
    if table.seats[seat].decided_ahead:
        yield Button(f"✓ {ahead} (undo)", str(TableId(table.id, Action.AHEAD)), "primary")
    elif not table.turn_of(seat) and play.may_decide_ahead(table, seat):
        yield Button(ahead, str(TableId(table.id, Action.AHEAD, table.hands_ended)))
    if presentation.hints and table.terms.hints and (turn := table.asked(seat)) and not turn.hint:
        yield button(table, "Hint", Action.HINT)
    yield from cash_seat.controls(table, seat)
    yield from offers.ways_to_end(table, [player])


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
