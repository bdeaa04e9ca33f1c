"""Finds every message that a package's code gives to `tr` or `Phrase`."""

import ast
from pathlib import Path
from typing import NamedTuple

NOTE = "# Translators: "


class Found(NamedTuple):
    context: str | None
    # The English or, with a plural, its two forms.
    id: str | tuple[str, str]
    file: str
    note: str = ""


def in_folder(folder: Path):
    for path in sorted(folder.rglob("*.py")):
        source = path.read_text(encoding="utf-8")
        yield from in_source(source, path.relative_to(folder.parent).as_posix())


def in_source(source, file):
    """Babel's own extractor is not used, as on Python 3.11 it misses any call inside an f-string."""
    lines = ["", "", *source.splitlines()]
    for call in sorted(_calls(source), key=lambda call: (call.lineno, call.col_offset)):
        named = {each.arg: each.value for each in call.keywords}
        if any(isinstance(each, ast.JoinedStr | ast.BinOp | ast.IfExp) for each in call.args):
            raise ValueError(f"{file}:{call.lineno}: a message must be one whole literal, with named blanks.")
        if isinstance(call.args[0], ast.Constant):
            forms = tuple(ast.literal_eval(each) for each in call.args)
            context = ast.literal_eval(named["context"]) if "context" in named else None
            note = lines[call.lineno].partition(NOTE)[2]
            yield Found(context, forms if len(forms) > 1 else forms[0], file, note)


def _calls(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) in ("tr", "Phrase"):
            yield node
