"""The one rule, for every format, that finds which sheet and columns hold the ids and balances."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.features.imports import names
from bot.features.imports.cells import id_digits, is_id, is_number, quoted
from bot.features.imports.names import Certainty
from bot.features.imports.sheets import EMPTY, Row, Sheet
from bot.values.language import Phrase, tr
from bot.values.names import literal, visible
from bot.values.refusal import Refusal

NO_COLUMNS = Phrase(
    "I found no ids with balances in that file. It needs a column or field of Discord ids, such as "
    "`user_id`, and one called `balance`, `total`, `chips`, `cash`, `bank`, `wallet`, `currency`, `coins` "
    "or `money`."
)
_TWO_IDS = Phrase("The columns {first} and {second} could each be the id. Rename or delete one of them.")
_TWO_BALANCES = Phrase(
    "The columns {first} and {second} could each be the balance. Rename or delete one of them."
)


class Columns(NamedTuple):
    sheet: Sheet
    user: str
    server: str | None
    # The whole balance. Where a row has none, its parts are added up.
    whole: str | None
    # Cash and bank.
    parts: list[str]

    @property
    def money(self) -> list[str]:
        return [self.whole, *self.parts] if self.whole else self.parts


class _Reading(NamedTuple):
    """A sheet that could be the one, with the columns that could be its ids and its balances."""

    rank: tuple[bool, Certainty, bool]
    sheet: Sheet
    server: str | None
    users: list[str]
    money: dict[str, names.Money]


def find(sheets: Sequence[Sheet], server_id: int) -> Columns:
    """Finds the sheet and columns of ids and balances. Raises `Refusal` if none fits, or several do."""
    readings = [reading for sheet in sheets if (reading := _reading(sheet, str(server_id)))]
    if not readings:
        raise Refusal(EMPTY if sheets and not any(sheet.rows for sheet in sheets) else NO_COLUMNS)
    surest = min(reading.rank for reading in readings)
    best, *others = (reading for reading in readings if reading.rank == surest)
    if others:
        first, second = shown(best.sheet.name), shown(others[0].sheet.name)
        raise Refusal(
            tr(
                "That file has balances in both {first} and {second}. Delete one of them.",
                first=first,
                second=second,
            )
        )
    _at_most_one(best.users, _TWO_IDS)
    return Columns(best.sheet, best.users[0], best.server, *_whole_and_parts(best.money))


def rows_for(columns: Columns, server_id: int) -> list[Row]:
    """Returns all the rows of a file of one server, and this server's from a file of several."""
    rows, server = columns.sheet.rows, columns.server
    servers = {_bare(row.cells[server]) for row in rows if server and server in row.cells}
    if not server or len(servers) < 2:
        return rows
    if str(server_id) not in servers:
        raise Refusal(
            tr(
                "That file has the balances of {count} servers, and this one ({id}) is not among them. "
                "Delete all but one from it.",
                count=len(servers),
                id=str(server_id),
            )
        )
    return [row for row in rows if _bare(row.cells.get(server)) == str(server_id)]


def shown(name: str) -> str:
    """A name from the file, made safe for a message."""
    return literal(visible(quoted(name or tr("the top level"))))


def _reading(sheet: Sheet, server_id: str) -> _Reading | None:
    if not (money := _surest_money(sheet)):
        return None
    with_ids = [name for name in sheet.columns if name not in money and any(map(is_id, _cells(sheet, name)))]
    # A lone column of ids is of people, even if a bot keeps the server's own account among them.
    here = [name for name in with_ids if len(with_ids) > 1 and server_id in map(_bare, _cells(sheet, name))]
    servers = [name for name in sheet.columns if names.is_server(name)] + here[-1:]
    server = next(iter(servers), names.OUTER if names.OUTER in with_ids else None)
    users = [
        name
        for name in with_ids
        if name != server
        and not names.is_of_no_person(name)
        and any(_bare(cell) != server_id for cell in _cells(sheet, name))
    ]
    if not users and names.OUTER not in sheet.columns:
        # No id in it can be read, and each row will say why.
        users = [name for name in sheet.columns if name != server and names.user_rank(name) in (0, 3)]
    if not users:
        return None
    users = [name for name in users if _rank(name) == min(map(_rank, users))]
    certainty = next(iter(money.values())).certainty
    rank = (users[0] not in with_ids, certainty, not names.is_for_wallets(sheet.name))
    return _Reading(rank, sheet, server, users, money)


def _rank(name: str) -> int:
    rank = names.user_rank(name)
    return rank if rank is not None else 4 if name == names.OUTER else 5


def _surest_money(sheet: Sheet) -> dict[str, names.Money]:
    named = {name: money for name in sheet.columns if sheet.rows and (money := names.money_in(name))}
    # Not `currency`, where that holds a sign or a name.
    named = {name: named[name] for name in named if any(map(is_number, _cells(sheet, name)))} or named
    surest = min((money.certainty for money in named.values()), default=None)
    return {name: money for name, money in named.items() if money.certainty == surest}


def _whole_and_parts(money: dict[str, names.Money]) -> tuple[str | None, list[str]]:
    banks, cash, totals, balances = (
        [name for name in money if money[name].kind == kind] for kind in ("bank", "cash", "total", "balance")
    )
    if banks and not cash:
        # Beside a bank, a balance is what is outside it.
        cash, balances = balances, []
    elif balances and not banks:
        cash, balances = [], balances + cash
    wholes = [name for name in balances + totals if not money[name].is_bare_total] or totals
    for rivals in (wholes, cash, banks):
        _at_most_one(rivals, _TWO_BALANCES)
    return next(iter(wholes), None), cash + banks


def _at_most_one(columns: Sequence[str], sentence: Phrase) -> None:
    if len(columns) > 1:
        raise Refusal(tr(sentence, first=shown(columns[0]), second=shown(columns[1])))


def _cells(sheet: Sheet, column: str) -> Iterable[str]:
    return (str(row.cells[column]) for row in sheet.rows if column in row.cells)


def _bare(cell: object) -> str:
    return id_digits(str(cell)) or str(cell)
