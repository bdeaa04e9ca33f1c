"""Finds whether anything is drawn over a seat's face."""

from unittest.mock import patch

from PIL import Image, ImageChops, ImageDraw

from bot.render.table import plates


def whole_faces(draw, scene):
    """How many faces are inside the picture, and still as they were when they were put there."""
    placed, put_face = [], plates.put_face

    def watched(onto, sitter, x, y, size):
        put_face(onto, sitter, x, y, size)
        left, top = round(x - size / 2), round(y - size / 2)
        box = left, top, left + size, top + size
        if left >= 0 and top >= 0 and box[2] <= onto.width and box[3] <= onto.height:
            placed.append((box, onto.crop(box).convert("RGB")))

    with patch.object(plates, "put_face", watched):
        picture = draw(scene)
    disc = Image.new("RGB", (plates.FACE, plates.FACE))
    ImageDraw.Draw(disc).ellipse((0, 0, plates.FACE - 1, plates.FACE - 1), "white")
    changes = (ImageChops.difference(picture.crop(box).convert("RGB"), face) for box, face in placed)
    return sum(not ImageChops.multiply(change, disc).getbbox() for change in changes)
