"""Writes contact sheets of every screen, at full size and as wide as a phone shows them.

Each module in `tests/sheets/games/` has `SHEETS`: for each sheet's name, a function that yields (caption,
picture). A table game in the registry that has no module there gets a sheet of one random game.
A picture is shown as it is uploaded, unless it is marked `as_drawn`.
"""

import argparse
import importlib
from functools import partial
from io import BytesIO
from pathlib import Path

from PIL import Image

from bot.render.drawing.lettering import MEDIUM, fitted
from bot.render.drawing.photos import showing
from bot.render.drawing.sprites import put
from bot.render.encoding import encode
from bot.render.table.felt import WIDTH
from bot.values.catalogues import ENGLISH, locales
from bot.values.language import speaking
from tests.games.forms import sample_pictures
from tests.registry import PRESENTATIONS
from tests.sheets.avatars import Photos

PHONE = 310
COLUMNS = 5
GAP = 12
CAPTION = 26
DISCORD_GREY = (49, 51, 56)


def all_sheets():
    modules = sorted(file.stem for file in (Path(__file__).parent / "games").glob("*.py"))
    sheets = {key: partial(sample_pictures, key) for key in PRESENTATIONS if key not in modules}
    for module in modules:
        sheets |= importlib.import_module(f"tests.sheets.games.{module}").SHEETS
    return sheets


def contact_sheet(screens, width):
    scaled = [
        (caption, picture.resize((width, picture.height * width // picture.width), Image.Resampling.LANCZOS))
        for caption, picture in screens
    ]
    rows = [scaled[n : n + COLUMNS] for n in range(0, len(scaled), COLUMNS)]
    heights = [max(picture.height for _, picture in row) + CAPTION + GAP for row in rows]
    sheet = Image.new("RGB", (COLUMNS * (width + GAP) + GAP, sum(heights)), DISCORD_GREY)
    for down, row in enumerate(rows):
        for across, (caption, picture) in enumerate(row):
            x, y = GAP + across * (width + GAP), sum(heights[:down])
            put(sheet, fitted(caption, width, 15, weight=MEDIUM), x, y + CAPTION / 2, 0)
            sheet.paste(picture, (x, y + CAPTION))
    return sheet


def as_uploaded(caption, picture):
    if picture.info.get("as_drawn"):
        return caption, picture
    data = encode(picture)
    return f"{caption} ({len(data) // 1000} kB)", Image.open(BytesIO(data)).convert("RGB")


def main(arguments=None):
    sheets = all_sheets()
    parser = argparse.ArgumentParser(prog="python -m tests.sheets", description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"default: all of {', '.join(sheets)}")
    parser.add_argument("--out", type=Path, default=Path("sheets"), metavar="DIR", help="default: sheets")
    parser.add_argument("--language", choices=locales(), default=ENGLISH, help=f"default: {ENGLISH}")
    options = parser.parse_args(arguments)
    if unknown := [name for name in options.names if name not in sheets]:
        parser.error(f"no sheet is called {', '.join(unknown)}; choose from {', '.join(sheets)}")
    options.out.mkdir(parents=True, exist_ok=True)
    for name in options.names or sheets:
        with showing(Photos()), speaking(options.language):
            screens = [as_uploaded(*screen) for screen in sheets[name]()]
        for width, file in ((WIDTH, f"{name}.png"), (PHONE, f"{name}-{PHONE}.png")):
            contact_sheet(screens, width).save(options.out / file, compress_level=1)
            print(options.out / file)


if __name__ == "__main__":
    main()
