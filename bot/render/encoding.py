"""A picture as the bytes that are uploaded."""

from io import BytesIO

from PIL import Image

EXTENSION = "png"


def encode(image: Image.Image) -> bytes:
    file = BytesIO()
    image.convert("RGB").quantize(method=Image.Quantize.FASTOCTREE).save(file, "PNG", compress_level=3)
    return file.getvalue()
