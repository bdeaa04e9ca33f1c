"""Every kind of face, at a seat's size and at a winner's."""

from bot.features.tables.screens.parts import COMPUTER_NAMES, SPARE_NAMES
from bot.games.scene import Sitter
from bot.render.drawing.lettering import SMALL, fitted
from bot.render.drawing.names import drawn_name
from bot.render.drawing.sprites import put
from bot.render.pieces.faces import put_face
from bot.render.table.felt import felt
from tests.sheets.people import AVATARS, AWKWARD_NAMES, USERNAMES


def line_up(sitters, size):
    picture, across = felt(520), 5 if size < 150 else 3
    for place, sitter in enumerate(sitters):
        x, y = 500 + (place % across - across // 2) * 850 // across, 135 + place // across * 215
        put_face(picture, sitter, x, y, size)
        put(picture, fitted(drawn_name(sitter), 165, SMALL), x, y + size / 2 + 20)
    return picture


def faces():
    photos = [Sitter(path.partition("/")[0], avatar=path) for path in AVATARS if path]
    groups = {
        "photos": photos,
        "four photos": photos[:4],
        "initials": [Sitter(name, False, user) for name, user in zip(AWKWARD_NAMES, USERNAMES, strict=True)],
        "computers": [Sitter(name, True) for name in COMPUTER_NAMES],
        "spare computers": [Sitter(name, True) for name in SPARE_NAMES],
        "kept seats": [Sitter("Ada Lee", True, "ada", path) for path in AVATARS],
    }
    for caption, sitters in groups.items():
        yield caption, line_up(sitters, 84)
    for caption in ("photos", "initials", "computers", "kept seats"):
        yield f"{caption}, large", line_up(groups[caption][:6], 160)


SHEETS = {"faces": faces}
