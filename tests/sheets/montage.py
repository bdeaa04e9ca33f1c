"""Writes the README's picture: six games, as the bot draws them."""

from io import BytesIO
from pathlib import Path
from random import Random

from msgspec.structs import replace
from PIL import Image

from bot.games import GAMES
from bot.games.scene import Sitter
from bot.render import dominoes, euchre, fantan, holdem, stud
from bot.render.drawing.palette import NIGHT
from bot.render.drawing.photos import showing
from bot.render.encoding import encode
from bot.render.slots.stills import Still, draw_still
from bot.render.table.felt import HEIGHT, WIDTH
from tests.games.holdem.table import Table as HoldemTable
from tests.games.slots import grids
from tests.games.stud.table import Table
from tests.sheets import shedding
from tests.sheets.avatars import Photos
from tests.sheets.games import euchre as euchre_sheets
from tests.sheets.games import stud as stud_sheets
from tests.sheets.games.holdem import BOARD, HANDS
from tests.sheets.people import AVATARS

TARGET = Path(__file__).parents[2] / "docs" / "images" / "games.png"
NAMES = "Alice", "Ben", "Carmen", "Dev", "Erin", "Femi", "Grace", "Hugo"
PEOPLE = tuple(Sitter(name, avatar=avatar) for name, avatar in zip(NAMES, AVATARS, strict=False))
COLUMNS, GAP, SCALE = 3, 36, 0.55


def named(scene):
    return replace(scene, sitters=PEOPLE[: len(scene.sitters)])


def mid_trick():
    rng = Random(3)
    start = euchre_sheets.EUCHRE.start(euchre_sheets.EUCHRE.rules(variant="standard"), rng)
    scenes = (
        euchre_sheets.scene_of(step.state, None)
        for step in euchre_sheets.steps(start, euchre_sheets.sensible, rng)
    )
    return next(
        scene
        for scene in scenes
        if all(scene.view.scores) and len(scene.view.tricks) == 1 and len(scene.view.trick) == 3
    )


def well_along(key, players):
    played = shedding.states(GAMES[key], players=players)
    return shedding.scene_of(GAMES[key], played[len(played) * 3 // 5], None)


def screens():
    yield euchre.draw_table(named(mid_trick()))
    yield dominoes.draw_table(named(well_along("dominoes", 3)))
    yield fantan.draw_table(named(well_along("fantan", 4)))
    turn = HoldemTable(*HANDS[:6], board=BOARD).to_round(3).play("bet 12, raise 40, fold, call")
    yield holdem.draw_table(named(stud_sheets.scene_of(turn, None)))
    showdown = Table(*stud_sheets.SEVENS[:4]).to_end()
    yield stud.draw_table(named(stud_sheets.scene_of(showdown, None, holding=True)))
    yield draw_still(Still(grids.Session(grids.BELLS, bet=5).view, 1_240))


def main():
    with showing(Photos()):
        pictures = [Image.open(BytesIO(encode(picture))) for picture in screens()]
    across, down = WIDTH + GAP, max(HEIGHT, *(picture.height for picture in pictures)) + GAP
    montage = Image.new("RGB", (COLUMNS * across + GAP, len(pictures) // COLUMNS * down + GAP), NIGHT)
    for n, picture in enumerate(pictures):
        montage.paste(picture, (GAP + n % COLUMNS * across, GAP + n // COLUMNS * down))
    size = round(montage.width * SCALE), round(montage.height * SCALE)
    montage.resize(size, Image.Resampling.HAMMING).quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=1).save(
        TARGET
    )
    print(f"{TARGET} ({TARGET.stat().st_size // 1000} kB)")


if __name__ == "__main__":
    main()
