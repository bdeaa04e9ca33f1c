"""The rows of a balances file, whatever its format, and the bounds on them."""

from dataclasses import dataclass, field
from decimal import Decimal
from typing import NamedTuple

from bot.values.language import Phrase, tr
from bot.values.refusal import Refusal

MOST_ROWS = 100_000
MOST_COLUMNS = 1000
# Of those, the ones that could be an id, a server or a balance. Each is searched through.
MOST_CANDIDATES = 100
EMPTY = Phrase("That file is empty: it has no rows to import.")
TOO_LONG = Phrase("That file has more than {most} rows. Split it, and import each part.", most=MOST_ROWS)
TOO_WIDE = Phrase(
    "That file has more than {most} columns. Delete all but the ids and balances.", most=MOST_COLUMNS
)
# As East Asian keyboards type digits and signs.
_FULL_WIDTH = {code + 0xFEE0: code for code in range(0x21, 0x7F)}

# A `Decimal` is what the file itself calls a number. Text has yet to be read.
Cell = str | Decimal


class Unit(NamedTuple):
    """What a file's rows are called, in each sentence that names one."""

    left_out: Phrase
    repeated_in: Phrase
    repeats: Phrase


LINES = Unit(
    Phrase("Line {number}: {why}."),
    Phrase("its id is repeated in line {number}"),
    Phrase("it repeats the id of line {number}"),
)
ROWS = Unit(
    Phrase("Row {number}: {why}."),
    Phrase("its id is repeated in row {number}"),
    Phrase("it repeats the id of row {number}"),
)
ENTRIES = Unit(
    Phrase("Entry {number}: {why}."),
    Phrase("its id is repeated in entry {number}"),
    Phrase("it repeats the id of entry {number}"),
)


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
    unit: Unit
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
                tr(
                    "Over {most} columns of that file could be ids or balances. Delete the others.",
                    most=MOST_CANDIDATES,
                )
            )


def cell_of(value: object) -> Cell:
    if type(value) is float:
        # As a spreadsheet shows it, so that a formula's 1299.9999999999998 is 1,300.
        return Decimal(f"{value:.15g}")
    if type(value) is int:
        return Decimal(value)
    text = "" if value is None else str(value).strip()
    return text if text.isascii() else text.translate(_FULL_WIDTH)
