"""Catalogues as people save them."""

from functools import cache
from importlib.metadata import EntryPoint

import pytest

from bot.values import catalogues, language
from bot.values.language import speaking, tr

ITALIAN = r"""msgid ""
msgstr ""
"Plural-Forms: nplurals=2; plural=(n != 1);\n"
"Content-Type: text/plain; charset=utf-8\n"

msgid "More"
msgstr "Più"
"""


@pytest.fixture
def save(tmp_path, monkeypatch):
    """Saves a file in the folder of the bot or of its one plug-in, which both start empty."""
    monkeypatch.setattr(catalogues, "_files", lambda package, name: [*tmp_path.glob(f"{package}/{name}.po")])
    monkeypatch.setattr(
        catalogues.metadata, "entry_points", lambda group: [EntryPoint("a", "war.cog", group)]
    )
    for name in ("locales", "nearest", "catalogue"):
        fresh = cache(getattr(catalogues, name).__wrapped__)
        for module in (catalogues, language):
            monkeypatch.setattr(module, name, fresh, raising=False)
    for package in ("bot", "war"):
        (tmp_path / package).mkdir()
    return lambda name, data: (tmp_path / name).write_bytes(data)


@pytest.mark.parametrize(
    "data",
    [
        ITALIAN.encode("utf-8-sig"),
        ITALIAN.replace("\n", "\r\n").encode(),
        ITALIAN.replace("\n", "\r").encode(),
        ITALIAN.replace("utf-8", "ISO-8859-1").encode("latin-1"),
    ],
    ids=["BOM", "CRLF", "CR", "Latin-1"],
)
def test_a_catalogue_is_read_as_editors_save_it(save, data):
    save("bot/it.po", data)
    with speaking("it"):
        assert tr("More") == "Più"


@pytest.mark.parametrize(
    "data",
    [
        ITALIAN.encode("cp1252"),
        ITALIAN.encode("utf-16"),
        ITALIAN.replace("(n != 1)", "EXPRESSION").encode(),
        f"{ITALIAN}<<<<<<< HEAD".encode(),
    ],
    ids=["ANSI", "UTF-16", "plural rule", "conflict"],
)
def test_a_broken_catalogue_costs_only_its_own_sentences(save, data, caplog, capsys):
    save("bot/it.po", ITALIAN.replace("More", "Plus").encode())
    save("war/it.po", data)
    with speaking("it"):
        assert [tr("Plus"), tr("More")] == ["Più", "More"]
    assert caplog.text.count("it.po cannot be read") == 1
    # The process that reads an import answers there.
    assert not capsys.readouterr().out


def test_a_stray_file_is_no_language(save, caplog):
    for name in ("it", "en-US", "it copy", "._it", "it.old", "pt_BR", "xx", "messages"):
        save(f"bot/{name}.po", ITALIAN.encode())
    assert catalogues.locales() == ("en-US", "it")
    assert "pt_BR.po" in caplog.text
