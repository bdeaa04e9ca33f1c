"""The channel's message before the game begins."""

from bot.features.tables.screens.parts import button, countdown, lines, name, team_name
from bot.features.tables.screens.status import CALLED_OFF
from bot.features.tables.table import AnyTable
from bot.presentations import Look
from bot.runtime.ports import Showing
from bot.screen import Button, Screen
from bot.text.phrases import counted
from bot.ui.custom_ids import Action, TableId


def screen(showing: Showing, look: Look) -> Screen:
    table = showing.table
    assert table.waits_until
    house_rules = look.words.house_rules(table.rules)
    text = lines(
        f"## {look.words.title(table.rules)}",
        " · ".join(house_rules),
        _price(table),
        *_seats(showing),
        _how_to_start(showing),
        f"-# A full table starts by itself. An idle one closes {countdown(table.waits_until)}.",
    )
    main = (
        button(table, "Join", Action.JOIN, "success"),
        button(table, "Leave", Action.LEAVE),
        button(table, "Start", Action.START, "primary"),
        button(table, "Rules", Action.RULES),
    )
    teams = tuple(
        Button(f"Join {team_name(team)}", str(TableId(table.id, Action.JOIN, team)))
        for team in range(table.seating.teams)
    )
    return Screen(text, (main, teams) if teams else (main,))


def closed(table: AnyTable) -> Screen:
    assert table.ending
    return Screen(CALLED_OFF[table.ending])


def _price(table: AnyTable) -> str | None:
    chips = counted(table.price, "chip")
    if table.cash_game:
        return f"**Buy-in:** {chips} from your wallet. Your stack goes back to it when you leave."
    return f"**Stake:** {chips} each, and the winners share them." if table.stake else None


def _seats(showing: Showing) -> list[str]:
    table = showing.table
    seating, seats = table.seating, range(len(table.seats))
    if seating.teams:
        sitters = [_sitter(showing, seat) for seat in seats]
        teams = range(seating.teams)
        return [f"**{team_name(team)}:** {', '.join(sitters[team :: seating.teams])}" for team in teams]
    room = str(seating.most) if seating.least == seating.most else f"{seating.least} to {seating.most}"
    taken = (_sitter(showing, seat) for seat in seats if table.seats[seat].player is not None)
    return [f"**Seated** (for {room}): {', '.join(taken)}"]


def _sitter(showing: Showing, number: int) -> str:
    seat = showing.table.seats[number]
    if seat.player is None:
        return "*empty seat*"
    note = " (not back yet)" if seat.away else " (host)" if seat.player == showing.table.host else ""
    return name(showing, number) + note


def _how_to_start(showing: Showing) -> str:
    table = showing.table
    [host] = (name(showing, seat) for seat in table.present if table.seats[seat].player == table.host)
    short = table.seating.least - len(table.present)
    if short <= 0:
        return f"Tap **Join** to play. {host} can **Start** once everyone is in."
    return (
        f"Tap **Join** to play. {host} can **Start** now with {counted(short, 'computer player')}, "
        f"which makes it a practice game{', with no chips at stake' if table.price else ''}."
    )
