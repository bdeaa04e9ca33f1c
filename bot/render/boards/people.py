"""The faces and names of the people on a board or a card."""

from PIL import Image

from bot.games.scene import Sitter
from bot.render.drawing.names import drawn_name
from bot.render.pieces.faces import put_face
from bot.values.boards import Person

FACE = 104


def put_person(onto: Image.Image, person: Person, x: float, y: float) -> None:
    put_face(onto, _sitter(person), x, y, FACE)


def name_of(person: Person) -> str:
    return drawn_name(_sitter(person))


def _sitter(person: Person) -> Sitter:
    return Sitter(person.name, username=person.username, avatar=person.avatar)
