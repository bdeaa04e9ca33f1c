"""What the screens of a table have in common."""

from collections.abc import Iterable, Mapping
from typing import Any

from bot.features.sitters import sitter_of
from bot.features.tables.ids import Action, TableId
from bot.features.tables.records import FeatDone
from bot.features.tables.table import AnyTable
from bot.games.scene import EarlierSitter, Scene, Sitter
from bot.runtime.activity import Activity
from bot.runtime.screens import Context
from bot.values import names
from bot.values.language import Phrase, tr
from bot.values.screen import Button, Link, Style
from storage.players import Player

TableContext = Context[AnyTable]
TEAM_LETTERS = "ABCDE"
# Translators: it stands between the sides' names, as in "Ada and Bo against Cy and Di".
AGAINST = Phrase("against", context="between sides")
COMPUTER_NAMES = ("Pip", "Dot", "Gus", "Kit", "Bix", "Ivy", "Zed", "Fen", "Lux", "Moe")
SPARE_NAMES = ("Ash", "Bud", "Cal", "Dex", "Fay", "Hob", "Jem", "Nix", "Oz", "Rue")


def scene(context: TableContext, seat: int | None) -> Scene[Any]:
    table = context.activity
    return Scene(
        view=table.view(seat),
        sitters=sitters(context),
        earlier=earlier_sitters(table, context.players, None if seat is None else table.seats[seat].player),
        unseen_moves=0 if seat is None else table.seats[seat].unseen_moves,
        to_act=tuple(turn.seat for turn in table.turns),
        holding=table.is_holding or not table.game.to_act(table.state),
        winners=() if table.places and table.result_of_event else table.winners,
    )


def sitters(context: TableContext) -> tuple[Sitter, ...]:
    table = context.activity
    return tuple(
        sitter_of(context.players[each.player], computer=each.away and table.keeps_seats)
        if each.player
        else Sitter(called, computer=True)
        for each, called in zip(table.seats, seat_names(table, context.players), strict=True)
    )


def doers(context: TableContext, feats: Iterable[FeatDone]) -> list[Sitter]:
    """Who did each feat, whoever has the seat now."""
    computers = _computer_names(context.activity, context.players)
    return [
        sitter_of(context.players[feat.player])
        if feat.player
        else Sitter(computers[feat.seat], computer=True)
        for feat in feats
    ]


def earlier_sitters(
    table: AnyTable, people: Mapping[int, Player], reader: int | None
) -> tuple[EarlierSitter, ...]:
    return tuple(
        EarlierSitter(each.seat, each.until, sitter_of(people[each.player]), each.player == reader)
        if each.player
        else EarlierSitter(each.seat, each.until, Sitter(_computer_names(table, people)[each.seat], True))
        for each in table.handovers
    )


def seat_names(table: AnyTable, people: Mapping[int, Player]) -> list[str]:
    return [
        people[seat.player].name if seat.player else computer
        for seat, computer in zip(table.seats, _computer_names(table, people), strict=False)
    ]


def _computer_names(table: AnyTable, people: Mapping[int, Player]) -> list[str]:
    """Returns a computer's name for each seat, avoiding the names of the people at the table."""
    taken = {names.plain(people[player].name).casefold() for player in table.players}
    spare = (each for each in SPARE_NAMES if each.casefold() not in taken)
    return [next(spare) if usual.casefold() in taken else usual for usual in COMPUTER_NAMES]


def name(context: TableContext, seat: int) -> str:
    player = context.activity.seats[seat].player
    called = context.players[player].name if player else seat_names(context.activity, context.players)[seat]
    return names.escaped(called)


def team_name(team: int) -> str:
    return tr("Team {letter}", letter=TEAM_LETTERS[team])


def button(table: AnyTable, label: str, action: Action, style: Style = "secondary") -> Button:
    return Button(label, str(TableId(table.id, action)), style)


def channel_url(activity: Activity) -> str:
    return f"https://discord.com/channels/{activity.server_id}/{activity.channel_id}"


def link_to_table(context: TableContext) -> tuple[Link, ...]:
    """Returns a link to the table's message, or nothing for a game with no channel."""
    url, address = channel_url(context.activity), context.address
    link = Link(tr("Table", context="link"), f"{url}/{address.message_id}" if address else url)
    return (link,) if context.activity.channel_id else ()


def pings(context: TableContext, users: Iterable[int | None]) -> tuple[int, ...]:
    is_posted = context.address and context.address.channel_id == context.activity.channel_id
    return () if is_posted else tuple(filter(None, users))
