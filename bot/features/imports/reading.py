"""From a file's bytes to the wallets that it sets, and the rows that it cannot."""

import math
import re
from dataclasses import dataclass, field
from fractions import Fraction

from bot.features.imports import columns as column_rule
from bot.features.imports import grids, records
from bot.features.imports.cells import Marks, Unclear, id_digits, is_id, looks_rounded, read_chips, read_id
from bot.features.imports.columns import Columns
from bot.features.imports.sheets import EMPTY, Row, Sheet
from bot.games.amounts import MOST_CHIPS
from bot.values.decoding import NotText, decode
from bot.values.language import Phrase, tr
from bot.values.refusal import Refusal

MOST_BYTES = 10 << 20
ROUNDED = Phrase(
    "The ids in that file look rounded, as JavaScript and spreadsheets round long numbers, so the chips "
    "would go to strangers. Export it again with the ids as text. If they are right, write each as `<@id>`."
)
# A comment, or the fence of a code block that was copied from a chat.
_NOT_DATA = re.compile(r"^(?://|```)[^\r\n]*", re.MULTILINE)
_SCALE = re.compile(r"(\d{1,9}(?:\.\d{1,9})?|\.\d{1,9}|\d{1,9}/[1-9]\d{0,12}) ?(%?)", re.ASCII)


@dataclass
class Balances:
    by_user: dict[int, int] = field(default_factory=dict)
    # The users whose debt becomes zero.
    debtors: set[int] = field(default_factory=set)
    # A sentence for each row, which names its line.
    left_out: list[str] = field(default_factory=list)
    remark: str | None = None
    # The names of the columns that were read: a balance, or cash and bank.
    read_from: list[str] = field(default_factory=list)
    has_fractions: bool = False
    has_other_servers: bool = False


def read_scale(text: str) -> Fraction:
    found = _SCALE.fullmatch(text.strip())
    if not found or re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", found[1]) or not Fraction(found[1]):
        raise Refusal(
            tr("The scale is what each balance is multiplied by, such as `0.1`, `1/1000`, `50%` or `2`.")
        )
    return Fraction(found[1]) / (100 if found[2] else 1)


def read_balances(data: bytes, server_id: int, scale: Fraction = Fraction(1)) -> Balances:
    """Reads a file's balances, scaled and rounded down. Raises `Refusal` if it is unreadable."""
    columns = column_rule.find(_sheets_in(data), server_id)
    _must_have_true_ids(columns)
    sheet, rows = columns.sheet, column_rule.rows_for(columns, server_id)
    balances = Balances(
        remark=sheet.remark,
        read_from=[columns.whole] if columns.whole else columns.parts,
        has_other_servers=len(rows) < len(sheet.rows),
    )
    marks = Marks.of(row.cells.get(name, "") for row in rows for name in columns.money)
    first_rows, faults = dict[int, int](), dict[int, str]()
    for row in rows:
        try:
            user = read_id(row.cells.get(columns.user, ""))
            if (first := first_rows.setdefault(user, row.number)) != row.number:
                # Neither row has the better claim.
                balances.by_user.pop(user, None)
                balances.debtors.discard(user)
                faults.setdefault(first, tr(sheet.unit.repeated_in, number=row.number))
                raise Unclear(tr(sheet.unit.repeats, number=first))
            chips = _chips_in(row, columns, marks)
            balances.by_user[user] = _scaled(chips, scale)
            if chips < 0:
                balances.debtors.add(user)
            elif chips.denominator > 1:
                balances.has_fractions = True
        except Unclear as unclear:
            faults[row.number] = str(unclear)
    balances.left_out = [
        tr(sheet.unit.left_out, number=number, why=why) for number, why in sorted(faults.items())
    ]
    return balances


def _sheets_in(data: bytes) -> list[Sheet]:
    if data.startswith(grids.WORKBOOK_MARKS):
        return grids.workbook_sheets(data)
    try:
        text = decode(data)
    except NotText as error:
        raise Refusal(
            tr(
                "That file is not a workbook, and line {number} is not text that I can read. "
                "Save it as CSV UTF-8.",
                number=error.line,
            )
        ) from None
    text = _NOT_DATA.sub("", text)
    if not text.strip():
        raise Refusal(EMPTY)
    return records.json_sheets(text) if records.OPENING.match(text) else grids.csv_sheets(text)


def _must_have_true_ids(columns: Columns) -> None:
    """Refuses a file whose ids all look rounded. One true id in a hundred does, so no row is judged."""
    cells = (row.cells.get(columns.user, "") for row in columns.sheet.rows)
    numbers = (str(cell) for cell in cells if not (columns.sheet.is_typed and isinstance(cell, str)))
    bare = [id_digits(number) for number in numbers if number[:1].isdigit() and is_id(number)]
    if bare and all(map(looks_rounded, bare)):
        raise Refusal(ROUNDED)


def _chips_in(row: Row, columns: Columns, marks: Marks) -> Fraction:
    if row.fault:
        raise Unclear(row.fault)
    parts = [read_chips(row.cells[name], marks) for name in columns.parts if name in row.cells]
    if columns.whole is None or columns.whole not in row.cells:
        if not parts:
            raise Unclear(tr("it has no balance"))
        return sum(parts[1:], parts[0])
    whole = read_chips(row.cells[columns.whole], marks)
    # Each of the three may have been rounded by itself.
    if len(parts) == 2 and abs(whole - sum(parts)) >= 1:
        raise Unclear(tr("its total is not its cash plus its bank"))
    return whole


def _scaled(chips: Fraction, scale: Fraction) -> int:
    if (scaled := max(0, math.floor(chips * scale))) > MOST_CHIPS:
        raise Unclear(tr("it comes to over {most} chips. Give a smaller scale", most=MOST_CHIPS))
    return scaled
