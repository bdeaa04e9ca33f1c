"""The rows of a balances file, whatever its format, and the bounds on them."""

from dataclasses import dataclass, field
from decimal import Decimal
from typing import NamedTuple

from bot.values.refusal import Refusal

MOST_ROWS = 100_000
MOST_COLUMNS = 1000
# Of those, the ones that could be an id, a server or a balance. Each is searched through.
MOST_CANDIDATES = 100
EMPTY = "That file is empty: it has no rows to import."
TOO_LONG = f"That file has more than {MOST_ROWS:,} rows. Split it, and import each part."
TOO_WIDE = f"That file has more than {MOST_COLUMNS:,} columns. Delete all but the ids and balances."
# As East Asian keyboards type digits and signs.
_FULL_WIDTH = {code + 0xFEE0: code for code in range(0x21, 0x7F)}

# A `Decimal` is what the file itself calls a number. Text has yet to be read.
Cell = str | Decimal


class Row(NamedTuple):
    number: int
    # By column. Only those that are not blank, and that could be an id, a server or a balance.
    cells: dict[str, Cell]
    fault: str | None = None


@dataclass
class Sheet:
    """A CSV, one sheet of a workbook, or the records at one place in a JSON file."""

    name: str
    # What `Row.number` counts.
    unit: str
    # Whether the file tells text from numbers, as CSV does not.
    is_typed: bool
    columns: dict[str, None] = field(default_factory=dict)
    rows: list[Row] = field(default_factory=list)
    remark: str | None = None

    def add(self, row: Row) -> None:
        self.rows.append(row)
        self.columns.update(dict.fromkeys(row.cells))
        if len(self.rows) > MOST_ROWS:
            raise Refusal(TOO_LONG)
        if len(self.columns) > MOST_CANDIDATES:
            raise Refusal(
                f"Over {MOST_CANDIDATES} columns of that file could be ids or balances. Delete the others."
            )


def cell_of(value: object) -> Cell:
    if type(value) is float:
        # As a spreadsheet shows it, so that a formula's 1299.9999999999998 is 1,300.
        return Decimal(f"{value:.15g}")
    if type(value) is int:
        return Decimal(value)
    text = "" if value is None else str(value).strip()
    return text if text.isascii() else text.translate(_FULL_WIDTH)
