"""What a game's cog needs of the bot, in one place. These names are kept stable, as the game interface is."""

from discord.ext import commands

from bot.features.games import Feat, Figures, Form, GameSpec, LeagueForm, Presentation
from bot.features.personal_data import PersonalData
from bot.features.tables.requests.finding import Lister
from bot.features.tables.requests.moves import Moves
from bot.features.tables.requests.rulebook import Rulebook
from bot.features.tables.requests.starting import TERMS, PaceName, Starting
from bot.games.scene import Scene, Sitter
from bot.render.drawing import palette
from bot.render.drawing.lettering import fitted, text
from bot.render.drawing.names import drawn_name
from bot.render.drawing.sketch import Sketch
from bot.render.drawing.sprites import Sprite, blank, panel, put
from bot.render.pieces.faces import put_face
from bot.render.table.felt import felt
from bot.render.table.plates import Plate, draw_plate
from bot.text.options import OptionMenu, Value
from bot.text.words import Choice, ChoiceRow, Menu, Tone, Words
from bot.ui.reply import respond
from bot.values.boards import Board, Measure
from bot.values.language import Phrase, tr
from bot.wiring import Club, Services

__all__ = [
    "TERMS",
    "Board",
    "Choice",
    "ChoiceRow",
    "Club",
    "Feat",
    "Figures",
    "Form",
    "GameSpec",
    "LeagueForm",
    "Measure",
    "Menu",
    "OptionMenu",
    "PaceName",
    "PersonalData",
    "Phrase",
    "Plate",
    "Presentation",
    "Scene",
    "Services",
    "Sitter",
    "Sketch",
    "Sprite",
    "TableGameCog",
    "Tone",
    "Value",
    "Words",
    "blank",
    "draw_plate",
    "drawn_name",
    "felt",
    "fitted",
    "palette",
    "panel",
    "put",
    "put_face",
    "respond",
    "text",
    "tr",
]


class TableGameCog(commands.GroupCog):
    """The base of a table game's command group. Its commands call `starting`, `moves` and `rulebook`."""

    def __init__(self, services: Services) -> None:
        activities, displays, registry = services.activities, services.displays, services.registry
        lister = Lister(services.database, registry.presentations)
        self.starting = Starting(activities, displays, registry.presentations)
        self.moves = Moves(activities, displays, lister, registry.presentations, registry.games)
        self.rulebook = Rulebook(services.database, registry.presentations, services.rate_limit)
