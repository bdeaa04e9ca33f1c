"""Finds every message that a package's code gives to `tr` or `Phrase`, and those of its commands."""

import ast
import asyncio
import re
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog
from discord import app_commands

from bot.values.catalogues import locales
from bot.values.phrases import language_name
from bot.wiring import load_offline

NOTE = "# Translators: "
_NOT_FOR_PLAYERS = re.compile(
    r"tr|Phrase|log\.\w+|\w*Error|TryLater|TimedOut|DmsClosed|Unreplayable|super\(\).__init__"
)
_SHOWN = (
    "Refusal",
    "Screen",
    "Button",
    "Link",
    "Option",
    "Select",
    "Choice",
    "Menu",
    "reply.tell",
    "text",
    "fitted",
)
_SENTENCE = re.compile(r"[A-Z].* [a-z]{2,}.*[.?!…]\**$")


class Found(NamedTuple):
    context: str | None
    # The English or, with a plural, its two forms.
    id: str | tuple[str, str]
    file: str
    note: str = ""


def folder_of(package):
    return Path(import_module(package).__file__).parent


def template(package="bot"):
    """A catalogue of all that a package says. The bot's takes in `cogs`, and a plug-in's omits the bot's."""
    known = Catalog() if package == "bot" else template()
    catalog = Catalog(project="Sevens Club", fuzzy=False)
    for name in ("bot", "cogs") if package == "bot" else (package,):
        for context, id_, file, note in (*in_folder(folder_of(name)), *in_commands(name)):
            if (same := catalog.get(id_, context)) and same.id != id_:
                raise ValueError(f"{file}: {id_} and {same.id} begin alike, so one of them needs a context.")
            if not known.get(id_, context):
                catalog.add(
                    id_, locations=[(file, None)], auto_comments=filter(None, [note]), context=context
                )
    return catalog


def in_folder(folder: Path):
    for path in sorted(folder.rglob("*.py")):
        source = path.read_text(encoding="utf-8")
        yield from in_source(source, path.relative_to(folder.parent).as_posix())


def in_commands(package="cogs"):
    """The descriptions and choices are read from the loaded cogs, so they need no marking."""
    own_names = {language_name(each) for each in locales()}
    for cog in asyncio.run(load_offline()).cogs.values():
        if (module := type(cog).__module__).startswith(f"{package}."):
            file = f"{module.replace('.', '/')}.py"
            for command in filter(None, (cog.app_command, *cog.walk_app_commands())):
                yield Found("command", command.description, file)
                for option in command.parameters if isinstance(command, app_commands.Command) else ():
                    yield Found("command", option.description, file)
                    names = (choice.name for choice in option.choices)
                    yield from (Found("choice", name, file) for name in names if _has_words(name, own_names))


def _has_words(name, own_names):
    return name not in own_names and not name.isdecimal()


def in_source(source, file):
    """Babel's own extractor is not used, as on Python 3.11 it misses any call inside an f-string."""
    lines = ["", "", *source.splitlines()]
    for call in sorted(_calls(source), key=lambda call: (call.lineno, call.col_offset)):
        named = {each.arg: each.value for each in call.keywords}
        if any(map(_is_assembled, call.args)):
            raise ValueError(f"{file}:{call.lineno}: a message must be one whole literal, with named blanks.")
        if isinstance(call.args[0], ast.Constant):
            forms = tuple(ast.literal_eval(each) for each in call.args)
            context = ast.literal_eval(named["context"]) if "context" in named else None
            note = lines[call.lineno].partition(NOTE)[2]
            yield Found(context, forms if len(forms) > 1 else forms[0], file, note)


def unmarked(source):
    """The lines with an unmarked sentence that is no log or error, or a word given straight to a screen."""
    tree, excused, found = ast.parse(source), set(), []
    for node in ast.walk(tree):
        name = ast.unparse(node.func) if isinstance(node, ast.Call) else ""
        if _NOT_FOR_PLAYERS.fullmatch(name) or (
            isinstance(getattr(node, "value", None), ast.Constant) and isinstance(node, ast.Expr)
        ):
            excused.update(ast.walk(node))
        elif name in _SHOWN and node.args and re.search("[a-z]{2}", _literal(node.args[0])):
            found.append(node.args[0])
        elif node not in excused and _SENTENCE.search(_literal(node)):
            found.append(node)
    return sorted({node.lineno for node in found})


def _literal(node):
    if isinstance(node, ast.JoinedStr):
        return "".join(_literal(part) or "X" for part in node.values)
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""


def _is_assembled(node):
    if isinstance(node, ast.IfExp):
        return any(isinstance(each, ast.Constant) or _is_assembled(each) for each in (node.body, node.orelse))
    return isinstance(node, ast.JoinedStr | ast.BinOp)


def _calls(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) in ("tr", "Phrase"):
            yield node
