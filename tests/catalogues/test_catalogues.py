"""Every catalogue is whole, and fits the code and Discord."""

import re
from functools import cache

import pytest
from babel.messages import Message

from bot.values import catalogues, language
from bot.values.catalogues import has_wrong_blanks, locales
from bot.values.language import speaking, tr
from tests.catalogues import extraction
from tests.catalogues.__main__ import is_translated, update
from tests.catalogues.files import forms, messages

OTHERS = locales()[1:]
wanted = cache(extraction.template)


def markup(text):
    commands = sorted(re.findall(r"`/[a-z]+(?: [a-z]+)?", text))
    return commands, text.count("**"), text.count("\n"), re.match(r"(-?#+ )?", text)[0]


def test_the_languages_are_whole_and_keep_the_blanks_and_the_markup():
    assert {"es-ES", "pt-BR", "fr", "de"} <= set(OTHERS)
    for locale in OTHERS:
        done = {(each.context, each.id) for each in messages(locale) if is_translated(each)}
        assert done == {(each.context, each.id) for each in wanted() if each.id}, locale
        assert not [each.id for each in messages(locale) if has_wrong_blanks(each)], locale
        for each in messages(locale):
            assert markup(forms(each.string)[-1]) == markup(forms(each.id)[-1]), (locale, each.id)
            if each.context in ("command", "choice"):
                assert len(each.string) <= 100, (locale, each.id)


@pytest.mark.parametrize(
    ("english", "translated", "is_wrong"),
    [
        ("{name} passed.", "{name} passt.", False),
        ("{name} passed.", "{Name} passt.", True),
        ("{name} passed.", "Passt.", True),
        ("{name} passed.", "{name} passt {.", True),
        ("{name} passed.", "{name.__class__} passt.", True),
        (("{n} trick", "{n} tricks"), ("ein Stich", "{n} Stiche"), False),
        (("{n} trick", "{n} tricks"), ("{n} Stich", "Stiche"), True),
        (("{n} for {name}", "{n} for {name}"), ("{n}", "{n} für {name}"), True),
    ],
)
def test_blanks_must_match(english, translated, is_wrong):
    assert has_wrong_blanks(Message(english, translated)) is is_wrong


@pytest.mark.parametrize("call", ['tr(f"{n} up")', 'tr("a" + b)', 'Phrase("a" if b else c)'])
def test_an_assembled_message_is_refused(call):
    with pytest.raises(ValueError, match="one whole literal"):
        list(extraction.in_source(call, "some.py"))


def test_a_new_language_is_one_file_and_a_slip_in_it_costs_one_sentence(tmp_path, monkeypatch, caplog):
    file = tmp_path / "it.po"
    assert len(update(file, wanted())) == len(wanted())
    text = file.read_text("utf-8")
    for english, italian in (("Rules", "Regole"), ("For {players}.", "Per {giocatori}.")):
        text = text.replace(f'\nmsgid "{english}"\nmsgstr ""', f'\nmsgid "{english}"\nmsgstr "{italian}"')
    file.write_text(text, "utf-8")
    monkeypatch.setattr(catalogues, "_files", lambda package, locale: [*tmp_path.glob(f"{locale}.po")])
    for name in ("locales", "nearest", "catalogue"):
        fresh = cache(getattr(catalogues, name).__wrapped__)
        for module in (catalogues, language):
            monkeypatch.setattr(module, name, fresh, raising=False)
    with speaking("it"):
        assert [tr("Rules"), tr("Help"), tr("For {players}.", players=12_000)] == [
            "Regole",
            "Help",
            "For 12.000.",
        ]
    assert re.search(r"it\.po, line \d+: its blanks", caplog.text)


def test_no_sentence_is_left_unmarked():
    """Play reaches few of the refusals, so the code is read too."""
    assert extraction.unmarked('why = f"{name} has no seat."\nButton("Join", "id")\ntr("It is over.")') == [
        1,
        2,
    ]
    bot = extraction.folder_of("bot")
    files = [
        file
        for room in ("features", "games", "render", "runtime", "text", "ui")
        for file in (bot / room).rglob("*.py")
    ]
    assert not [
        (file.name, lines) for file in files if (lines := extraction.unmarked(file.read_text("utf-8")))
    ]
