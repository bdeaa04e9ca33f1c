"""Reads CSV files and workbooks, which have a header above their rows."""

import csv
import io
import re
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice, pairwise

from bot.features.imports import names
from bot.features.imports.cells import is_id
from bot.features.imports.sheets import EMPTY, LINES, MOST_COLUMNS, ROWS, TOO_WIDE, Row, Sheet, cell_of
from bot.values.language import tr
from bot.values.refusal import Refusal

MOST_UNPACKED_BYTES = 200 << 20
# How `.xlsx`, `.xlsb` and `.ods` begin, and how `.xls` does.
WORKBOOK_MARKS = (_ZIP := b"PK\x03\x04", b"\xd0\xcf\x11\xe0")

_SEPARATORS = ",;\t|"
# The header is looked for in this many rows, and columns of ids in as many below it.
_OPENING_ROWS = 100


def csv_sheets(text: str) -> list[Sheet]:
    """Returns the file's one sheet, or none if it has no header."""
    lines = io.StringIO(text, newline="")
    opening = list(islice(lines, _OPENING_ROWS))
    for separator in _SEPARATORS:
        rows = [_split(line, separator) for line in opening]
        if (top := _header_in(rows)) is not None:
            sheet = Sheet("", LINES, is_typed=False)
            below = _csv_rows(chain(opening[top + 1 :], lines), separator, top + 2)
            return [_filled(sheet, rows[top], below)]
    return []


def workbook_sheets(data: bytes) -> list[Sheet]:
    """Returns each visible sheet that has a header."""
    # Here, so that only the process that reads a file pays for it.
    from python_calamine import CalamineError, PasswordError, SheetVisibleEnum, load_workbook

    sheets, is_empty = [], True
    try:
        if data.startswith(_ZIP) and _unpacked_bytes(data) > MOST_UNPACKED_BYTES:
            raise Refusal(
                tr("That workbook unpacks to over {size} MB. Save it as CSV.", size=MOST_UNPACKED_BYTES >> 20)
            )
        workbook = load_workbook(io.BytesIO(data))
        for about in workbook.sheets_metadata:
            if about.visible != SheetVisibleEnum.Visible:
                continue
            grid = workbook.get_sheet_by_name(about.name, load_merged_cells=False)
            if grid.width > MOST_COLUMNS:
                raise Refusal(TOO_WIDE)
            is_empty = is_empty and not grid.height
            sheet = Sheet(about.name, ROWS, is_typed=True)
            rows = grid.iter_rows() if grid.height else iter(())
            opening = list(islice(rows, _OPENING_ROWS))
            if (top := _header_in(opening)) is not None:
                below = enumerate(chain(opening[top + 1 :], rows), top + 2)
                sheets.append(_filled(sheet, opening[top], below))
    except PasswordError:
        raise Refusal(tr("That workbook has a password. Save it without one, or as CSV.")) from None
    except (CalamineError, zipfile.BadZipFile, NotImplementedError, UnicodeError):
        raise Refusal(
            tr(
                "I cannot open that as a workbook: it is damaged, far too large, or another kind of file. "
                "If it is a `.zip`, unpack it. Otherwise save it as CSV."
            )
        ) from None
    if is_empty:
        raise Refusal(EMPTY)
    return sheets


def _unpacked_bytes(data: bytes) -> int:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return sum(member.file_size for member in archive.infolist())


def _split(line: str, separator: str) -> list[str]:
    if line.count(separator) >= MOST_COLUMNS:
        raise Refusal(TOO_WIDE)
    with suppress(csv.Error):
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    return []


def _csv_rows(lines: Iterator[str], separator: str, first: int) -> Iterator[tuple[int, list[str]]]:
    """Yields each row with the number of the line that it begins on."""
    # Strict, or a quote that is never closed would swallow the rows after it.
    rows = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    line = first
    try:
        for cells in rows:
            yield line, cells
            line = first + rows.line_num
    except csv.Error:
        raise Refusal(
            tr("Line {number} has a quote mark out of place, or a cell that is far too long.", number=line)
        ) from None


def _header_in(rows: Sequence[Sequence[object]]) -> int | None:
    """Finds the row that names a balance and an id, or else that names a balance and has ids below it."""
    texts = ([text for cell in row if (text := str(cell).strip())] for row in rows)
    filled = [(place, row) for place, row in enumerate(texts) if row]
    headers = {
        place: row for place, row in filled if any(map(names.money_in, row)) and not any(map(is_id, row))
    }
    by_name = (place for place, row in headers.items() if any(names.user_rank(n) is not None for n in row))
    by_values = (
        place
        for (place, row), (_, below) in pairwise(filled)
        if place in headers and len(below) > 1 and any(map(is_id, below))
    )
    return next(chain(by_name, by_values), None)


def _filled(sheet: Sheet, header: Sequence[object], rows: Iterator[tuple[int, Sequence[object]]]) -> Sheet:
    opening = list(islice(rows, _OPENING_ROWS))
    with_ids = {place for _, row in opening for place, cell in enumerate(row) if is_id(str(cell))}
    kept: dict[int, str] = {}
    for place, name in enumerate(str(cell).strip() for cell in header):
        if place in with_ids or names.is_telling(name):
            kept[place] = name if name and name not in kept.values() else f"{name} #{place + 1}".strip()
    sheet.columns = dict.fromkeys(kept.values())
    balances = [place for place, name in kept.items() if names.money_in(name)]
    for number, row in chain(opening, rows):
        if len(row) > MOST_COLUMNS:
            raise Refusal(TOO_WIDE)
        if any(str(cell).strip() for cell in row):
            cells = ((name, cell_of(row[place])) for place, name in kept.items() if place < len(row))
            fault = _spill(row, len(header), balances)
            sheet.add(Row(number, {name: cell for name, cell in cells if cell != ""}, fault))
    return sheet


def _spill(row: Sequence[object], width: int, balances: Iterable[int]) -> str | None:
    """Says why a row is too long, as when `1,300` stands unquoted between commas."""
    if len(row) > width and (
        any(str(cell).strip() for cell in row[width:])
        or any(re.fullmatch(r"\d{3}", str(row[place + 1])) for place in balances)
    ):
        return tr("it has more cells than the header. Put quotes around any that holds a separator")
    return None
