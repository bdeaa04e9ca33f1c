"""Reads JSON of any shape, as a sheet for each place in it that has records."""

import json
import re
from collections import Counter
from typing import Any

from bot.features.imports import names
from bot.features.imports.cells import is_id
from bot.features.imports.columns import shown
from bot.features.imports.sheets import EMPTY, ENTRIES, MOST_ROWS, TOO_LONG, Cell, Row, Sheet, cell_of
from bot.values.language import Phrase, tr
from bot.values.refusal import Refusal

MOST_DEPTH = 32
MOST_BRACKETS = 500_000
OPENING = re.compile(r'\s*(?:\{\s*["}]|\[\s*[{\[\]])')

_TOO_DEEP = Phrase("That JSON is nested more than {most} deep.", most=MOST_DEPTH)
_SPACE = re.compile(r"\s*")


def json_sheets(text: str) -> list[Sheet]:
    # Before it is decoded, since ten megabytes of `[]` would take twenty times that in memory.
    if text.count("{") + text.count("[") > MOST_BRACKETS:
        raise Refusal(
            tr(
                "That JSON has over {most} lists and records. Keep only the balances, or split it.",
                most=MOST_BRACKETS,
            )
        )
    documents = _documents(text)
    walk = _Walk()
    walk.record(documents, (), "", 0)
    sheets = list(walk.sheets.values())
    top = documents[0] if len(documents) == 1 and isinstance(documents[0], dict) else {}
    within = [each for each in top.values() if isinstance(each, dict | list)] or documents
    if set(walk.sheets) <= {("",)} and not any(within):
        raise Refusal(EMPTY)
    if re.fullmatch(r"\d{1,9}", pages := str(top.get("total_pages"))) and int(pages) > 1:
        for sheet in sheets:
            sheet.remark = tr("This file is one of {count} pages. Import the others too.", count=int(pages))
    return sheets


def _documents(text: str) -> list[Any]:
    """Decodes one document, or several in a row, as a database's export has one on each line."""
    decoder, documents, end = json.JSONDecoder(object_pairs_hook=_without_repeats), [], 0
    try:
        while (space := _SPACE.match(text, end)) and space.end() < len(text):
            document, end = decoder.raw_decode(text, space.end())
            documents.append(document)
            if len(documents) > MOST_ROWS:
                raise Refusal(TOO_LONG)
    except RecursionError:
        raise Refusal(_TOO_DEEP) from None
    except json.JSONDecodeError as error:
        raise Refusal(
            # Translators: The detail is Python's own, in English.
            tr(
                "I cannot read that JSON at line {line}, column {column} ({detail}).",
                line=error.lineno,
                column=error.colno,
                detail=error.msg.removesuffix(" at"),
            )
        ) from None
    except ValueError:
        raise Refusal(tr("That JSON has a number with thousands of digits.")) from None
    return documents


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(pairs) > MOST_ROWS:
        raise Refusal(TOO_LONG)
    if len(found := dict(pairs)) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise Refusal(tr("That JSON has {key} twice in one place. Delete one of them.", key=shown(key)))
    return found


class _Walk:
    """Gathers records. A record is an item of a list, or whatever is kept under an id."""

    def __init__(self) -> None:
        # By the names that lead to their records, with "" for a step into a list or an id.
        self.sheets: dict[tuple[str, ...], Sheet] = {}

    def record(self, node: object, path: tuple[str, ...], outer: Cell, depth: int, key: str = "") -> None:
        """Adds a record to its sheet, and then the records within it to theirs."""
        place = ".".join(filter(None, path))
        found = _Fields(place)
        found.gather(node, (), depth)
        cells = found.cells
        if is_id(key):
            cells[f"{path[-2]} {names.KEY}".strip()] = key
        own = (cell for name, cell in cells.items() if names.is_telling(name) and is_id(str(cell)))
        inner = key if is_id(key) else next(own, outer)
        if cells:
            if not (sheet := self.sheets.get(path)):
                sheet = self.sheets[path] = Sheet(place, ENTRIES, is_typed=True)
            sheet.add(Row(len(sheet.rows) + 1, cells | {names.OUTER: outer} if outer else cells))
        for steps, child_key, child, child_depth in found.records:
            self.record(child, (*path, *steps, ""), inner, child_depth, child_key)
        for child_key, child in found.by_id.items():
            self.record(child, (*path, "", ""), inner, depth, child_key)


class _Fields:
    """One record's fields, with nested ones under names such as `user.id`, and the records within it."""

    def __init__(self, place: str) -> None:
        self.place = place
        self.cells: dict[str, Cell] = {}
        self.records: list[tuple[tuple[str, ...], str, object, int]] = []
        # `{"cash": {id: 1}, "bank": {id: 2}}` is one record, with the fields `cash` and `bank`.
        self.by_id: dict[str, dict[str, object]] = {}

    def gather(self, node: object, steps: tuple[str, ...], depth: int) -> None:
        if depth > MOST_DEPTH:
            raise Refusal(_TOO_DEEP)
        if isinstance(node, list):
            self.records += ((steps, "", each, depth + 1) for each in node if isinstance(each, dict | list))
        elif isinstance(node, dict):
            for key, value in node.items():
                self._entry(key, value, steps, depth)
        elif (cell := cell_of(node)) != "" and (
            names.is_telling(name := ".".join(steps)) or is_id(str(cell))
        ):
            self.cells[name] = cell

    def _entry(self, key: str, value: object, steps: tuple[str, ...], depth: int) -> None:
        if isinstance(value, dict | list) and (key.isdigit() or is_id(key) or _is_wallet(value)):
            self.records.append((steps, key, value, depth + 1))
        elif is_id(key):
            if names.money_in(name := ".".join(steps) or self.place or "balance"):
                self.by_id.setdefault(key, {})[name] = value
        else:
            # MongoDB wraps a number in `{"$numberLong": …}`.
            self.gather(value, steps if key.startswith("$") else (*steps, key), depth + 1)


def _is_wallet(node: dict[str, Any] | list[Any]) -> bool:
    """Whether something that is kept under a name has its own id and balance."""
    return (
        isinstance(node, dict)
        and any(names.user_rank(key) is not None and is_id(str(node[key])) for key in node)
        and any(map(names.money_in, node))
    )
