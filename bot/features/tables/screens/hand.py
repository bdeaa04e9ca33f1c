"""A player's own screens: the hand, and the messages that lead to it."""

from collections.abc import Iterator, Sequence

from bot import names
from bot.features.tables import play
from bot.features.tables.screens.channel import title, ways_to_end
from bot.features.tables.screens.parts import button, countdown, lines, link_to_table, scene
from bot.features.tables.screens.status import status
from bot.features.tables.table import AnyTable, Stage, Turn
from bot.presentations import Look
from bot.runtime.ports import Address, Showing
from bot.screen import Button, Link, Option, Picture, Row, Screen, Select, Style
from bot.text import words
from bot.text.words import Choice, Menu, Tone
from bot.ui.custom_ids import Action, AskId, MoveId, TableId

DMS_ARE_CLOSED = Screen(
    "I cannot DM you, so your hand is here, where only you can see it. "
    "If it goes missing, tap **My hand** on the table."
)
_STYLES: dict[Tone, Style] = {
    Tone.PLAIN: "secondary",
    Tone.MAIN: "primary",
    Tone.GOOD: "success",
    Tone.RISKY: "danger",
}


def screen(showing: Showing, look: Look, player: int) -> Screen:
    table = showing.table
    seat = table.seat_of(player)
    if seat is None:
        return Screen("You have no seat at this table.", ((link_to_table(showing),),))
    written = scene(showing, seat, names.escaped)
    text = lines(
        f"{title(table, look)} · your hand",
        look.words.hand(written),
        status(showing, look, seat),
        showing.trouble
        and f"-# I cannot show the table. {showing.trouble} Play on here, or use `/table show` in a channel.",
    )
    alt_text = look.words.alt_text(scene(showing, seat, names.plain))
    picture = Picture(look.draw_hand, scene(showing, seat), alt_text)
    if table.stage is Stage.ENDED:
        return Screen(text, ((link_to_table(showing, "Back to the table"),),), picture)
    turn = table.asked(seat)
    rows = look.words.rows(scene(showing, seat, names.plain), table.game.legal(written.view) if turn else ())
    last_row: Row = (
        *_own_controls(table, look, seat),
        link_to_table(showing),
        button(table, "Rules", Action.RULES),
    )
    return Screen(text, (*_controls(rows, table.id, turn.decision if turn else 0), last_row), picture)


def in_channel(showing: Showing) -> Screen:
    table = showing.table
    if table.stage is Stage.ENDED:
        return Screen("This game is over. The result is on the table.", ((link_to_table(showing),),))
    controls = (link_to_table(showing), button(table, "Show it here", Action.HAND))
    return Screen("Your hand is now in the channel, where only you can see it.", (controls,))


def reminder(showing: Showing, turn: Turn, dm: Address | None, *, dms_closed: bool) -> Screen:
    table = showing.table
    player = table.seats[turn.seat].player
    assert player is not None
    user_id = showing.people[player].user_id
    control = (
        Link("Go to my hand", f"https://discord.com/channels/@me/{dm.channel_id}/{dm.message_id}")
        if dm
        else button(table, "Open my hand", Action.HAND, "primary")
    )
    why = " I cannot DM you, so open your hand here." if dms_closed else ""
    text = f"<@{user_id}>, it's your turn.{why} Time is up {countdown(turn.due)}."
    return Screen(text, ((control,),), pings=(user_id,) if user_id else ())


def _own_controls(table: AnyTable, look: Look, seat: int) -> Iterator[Button]:
    if table.cash_game and seat in table.cash_game.vacancies(table.state):
        yield button(table, "Buy in", Action.BUY_IN, "success")
    if table.seats[seat].away:
        if not table.cash_game:
            yield button(table, "I'm back", Action.BACK, "success")
        return
    if table.seats[seat].decided_ahead:
        yield Button("✓ Check or fold (undo)", str(TableId(table.id, Action.AHEAD)), "primary")
    elif not table.turn_of(seat) and play.may_decide_ahead(table, seat):
        yield Button("Check or fold", str(TableId(table.id, Action.AHEAD, table.hands_ended)))
    if look.hints and table.allows_hints:
        # Always there, so that the row does not shift under a thumb.
        yield button(table, "Hint", Action.HINT) if table.asked(seat) else Button("Hint", None)
    yield from ways_to_end(table)


def _controls(rows: Sequence[words.ChoiceRow], table_id: int, decision: int) -> list[Row]:
    used: list[str] = []

    def custom_id(move: str) -> str:
        twin = f"#{used.count(move)}" if move in used else ""
        used.append(move)
        return str(MoveId(table_id, decision, move + twin))

    def choice_id(choice: Choice, move: str) -> str:
        return str(AskId(MoveId(table_id, decision, move))) if choice.asks else custom_id(move)

    def control(row: words.ChoiceRow) -> Row:
        if isinstance(row, Menu):
            options = tuple(Option(c.label, c.move, c.emoji) for c in row.choices if c.move)
            return Select(row.placeholder, custom_id(""), options)
        return tuple(Button(c.label, c.move and choice_id(c, c.move), _STYLES[c.tone], c.emoji) for c in row)

    return [control(row) for row in rows]
