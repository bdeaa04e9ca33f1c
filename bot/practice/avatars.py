"""The people's avatars, and the stand-in for Discord's CDN that serves them."""

import io
from colorsys import hls_to_rgb
from functools import lru_cache

from aiohttp import web
from PIL import Image

from bot.practice.world import World
from bot.render.drawing.palette import Colour
from bot.render.likenesses import Cut, Extra, Look, bust
from bot.ui.internals import CDN

_SKINS = ((244, 200, 166), (150, 98, 64), (255, 222, 196), (205, 150, 104), (126, 80, 54))
_HAIRS = (
    (122, 68, 36),
    (28, 24, 28),
    (36, 30, 44),
    (226, 178, 88),
    (176, 176, 184),
    (178, 66, 34),
    (60, 40, 30),
)
_CUTS: tuple[Cut, ...] = ("short", "curls", "long", "cap", "bun", "bald")
_EXTRAS: tuple[Extra | None, ...] = ("glasses", "earrings", None, "beard", "glasses", "beard", None, None)
_FORMATS = {"png": "PNG", "webp": "WEBP", "jpg": "JPEG", "jpeg": "JPEG"}
# The CDN takes powers of two, and never enlarges a picture.
_SIZES, _FULL_SIZE = {str(1 << power) for power in range(4, 13)}, 256


def route(world: World) -> web.RouteDef:
    async def serve(request: web.Request) -> web.Response:
        path, size = request.match_info, request.query.get("size", "128")
        person = world.people.get(path["person"])
        if not (person and person.avatar == path["avatar"] and path["format"] in _FORMATS):
            raise web.HTTPNotFound
        if size not in _SIZES:
            raise web.HTTPBadRequest(text="The size must be a power of two from 16 to 4096.")
        file_format = _FORMATS[path["format"]]
        return web.Response(
            body=_avatar(int(path["avatar"], 16), min(int(size), _FULL_SIZE), file_format),
            content_type=f"image/{file_format.lower()}",
            headers={"Cache-Control": "max-age=86400, immutable"},
        )

    return web.get(CDN + "/avatars/{person}/{avatar}.{format}", serve)


@lru_cache(maxsize=64)
def _avatar(number: int, size: int, file_format: str) -> bytes:
    """Draws a portrait. The lists have lengths that share few factors, so no two of a room are alike."""
    # Steps of the golden ratio keep neighbours' hues far apart.
    hue = 0.55 + number * 0.618
    look = Look(
        _SKINS[number % len(_SKINS)],
        _HAIRS[number % len(_HAIRS)],
        _colour(hue + 0.45, 0.42),
        _CUTS[number % len(_CUTS)],
        _EXTRAS[number % len(_EXTRAS)],
    )
    top, bottom = (Image.new("RGB", (size, size), _colour(hue, lightness)) for lightness in (0.8, 0.55))
    picture = Image.composite(bottom, top, Image.linear_gradient("L").resize((size, size)))
    # Larger than the frame, so that the face fills a round one.
    figure, file = bust(look, size * 5 // 4), io.BytesIO()
    picture.paste(figure, (-size // 8, -size // 16), figure)
    picture.save(file, file_format)
    return file.getvalue()


def _colour(hue: float, lightness: float) -> Colour:
    red, green, blue = (round(255 * each) for each in hls_to_rgb(hue % 1, lightness, 0.65))
    return red, green, blue
