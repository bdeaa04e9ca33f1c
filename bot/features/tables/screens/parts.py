"""What the screens of a table have in common."""

from collections.abc import Callable
from typing import Any

from bot import names
from bot.features.tables.table import AnyTable
from bot.runtime.ports import Showing
from bot.scene import Scene, Sitter
from bot.screen import Button, Link, Style
from bot.ui.custom_ids import Action, TableId

COMPUTER_NAMES = ("Pip", "Dot", "Gus", "Kit", "Bix", "Ivy", "Zed", "Fen", "Lux", "Moe")


def scene(showing: Showing, seat: int | None, spelled: Callable[[str], str] = str) -> Scene[Any]:
    table = showing.table
    return Scene(
        view=table.view(seat),
        sitters=tuple(
            Sitter(
                spelled(raw_name(showing, number)),
                computer=each.player is None if table.cash_game else not each.present,
            )
            for number, each in enumerate(table.seats)
        ),
        to_act=tuple(turn.seat for turn in table.turns),
        holding=table.is_holding or not table.game.to_act(table.state),
        # At a club night the standings say who won: in duplicate, the side ahead at a table may have lost.
        winners=() if table.fixture else table.winners,
    )


def raw_name(showing: Showing, seat: int) -> str:
    player = showing.table.seats[seat].player
    return COMPUTER_NAMES[seat] if player is None else showing.people[player].name


def name(showing: Showing, seat: int) -> str:
    return names.escaped(raw_name(showing, seat))


def team_name(team: int) -> str:
    return f"Team {'ABCDE'[team]}"


def countdown(moment: float) -> str:
    return f"<t:{round(moment)}:R>"


def lines(*parts: str | None) -> str:
    return "\n".join(filter(None, parts))


def button(table: AnyTable, label: str, action: Action, style: Style = "secondary") -> Button:
    return Button(label, str(TableId(table.id, action)), style)


def link_to_table(showing: Showing, label: str = "Table") -> Link:
    table, address = showing.table, showing.address
    url = f"https://discord.com/channels/{table.server_id}/{table.channel_id}"
    return Link(label, f"{url}/{address.message_id}" if address else url)
