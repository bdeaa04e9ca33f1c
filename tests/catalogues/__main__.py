"""Brings each `.po` file up to date with the code, and counts what is left to translate."""

import argparse

import discord
from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from tests.catalogues.extraction import folder_of, template


def is_translated(message):
    return not message.fuzzy and all(message.string if message.pluralizable else [message.string])


def update(file, wanted):
    if file.exists():
        with file.open("rb") as opened:
            catalog = read_po(opened, abort_invalid=True)
    else:
        catalog = Catalog(
            file.stem.replace("-", "_"), header_comment="#", project=wanted.project, fuzzy=False
        )
    catalog.update(wanted, no_fuzzy_matching=True, update_creation_date=False)
    with file.open("wb") as opened:
        write_po(opened, catalog, width=None, ignore_obsolete=True, include_lineno=False)
    return [message for message in catalog if message.id and not is_translated(message)]


def main(arguments=None):
    parser = argparse.ArgumentParser(prog="python -m tests.catalogues", description=__doc__)
    parser.add_argument("--new", type=discord.Locale, metavar="LOCALE", help="one of Discord's, such as it")
    parser.add_argument("--package", default="bot", help="an installed plug-in (default: the bot itself)")
    options = parser.parse_args(arguments)
    (folder := folder_of(options.package) / "locales").mkdir(exist_ok=True)
    wanted, new = template(options.package), [folder / f"{options.new}.po"] if options.new else []
    for file in sorted({*folder.glob("*.po"), *new}):
        print(f"{file}: {len(update(file, wanted))} of {len(wanted)} messages to translate")


if __name__ == "__main__":
    main()
