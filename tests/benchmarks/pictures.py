"""What each picture costs in CPU and bytes, beside the same drawing saved by Pillow's own writer.

Scenes are random moments of games of random moves. Those are seldom the most crowded screens, so every still
on the contact sheets is encoded too. PSNR is of the file against the full-colour drawing, both with initials,
in the worst channel of the worst scene. An animation is smaller and has fewer colours, so it has none.
"""

import statistics
import time
import zlib
from io import BytesIO
from itertools import cycle, islice
from math import log10
from random import Random
from unittest.mock import patch

from PIL import Image, ImageChops, ImageSequence, ImageStat

from bot.features.tables.screens.parts import COMPUTER_NAMES
from bot.games import GAMES
from bot.games.scene import Scene, Sitter
from bot.games.slots.machines import MACHINES
from bot.games.slots.moves import Go
from bot.games.slots.view import Turning
from bot.render import encoding
from bot.render.drawing.indexed import paletted
from bot.render.drawing.photos import showing
from bot.render.encoding import encode
from bot.render.pieces.faces import put_face
from bot.render.slots.animation import Animation, draw_animation
from bot.render.slots.stills import Still, draw_still
from bot.render.table.felt import felt
from tests.games.forms import KEYS, forms_of
from tests.registry import PRESENTATIONS, SPECS
from tests.render.full_colour import in_full_colour
from tests.sheets.__main__ import all_sheets
from tests.sheets.avatars import Photos

# Each row visits this many tables once to warm up, and is then measured at later moments of half of them.
LIVE_TABLES = 200
AVATARS = 200
SPINS, SPINS_COMPARED = 20, 2
MOST_BYTES = 100_000

# Each game's pictures, and the options that its tables take in turn.
TABLES = {
    title: (key, PRESENTATIONS[key], tables)
    for key in KEYS
    if key in PRESENTATIONS
    for title, tables in (forms_of(key).BENCHMARKED or {str(SPECS[key].name): forms_of(key).FORMS}).items()
}


def name(rng):
    syllables = (rng.choice("bdfghjklmnprstvwz") + rng.choice("aeiouy") for _ in range(rng.randint(2, 6)))
    return "".join(syllables).capitalize()


def person(rng):
    return Sitter(name(rng), avatar=f"{rng.choice(('portrait', 'noise'))}/{rng.randrange(AVATARS // 2)}")


def played(game, options, rng):
    """The first steps of a game of random moves."""
    steps = [game.start(game.rules(**options), rng)]
    while len(steps) < 60 and (seats := game.to_act(state := steps[-1].state)):
        steps.append(game.apply(state, seats[0], rng.choice(game.legal(game.view(state, seats[0]))), rng))
    return [step for step in steps if not step.outcome]


def _usual_headcount(game, options, state):
    return getattr(game.view(state, None), "players", game.seating(game.rules(**options)).least)


def scenes(key, forms, rng, own):
    """The live tables in turn, each at a random moment. With `own` as a seat sees it, else as the channel."""
    game = GAMES[key]
    deals = [(options, played(game, options, rng)) for options in islice(cycle(forms), 30)]
    people = [[person(rng) for _ in range(10)] for _ in range(LIVE_TABLES)]
    for sitters, (options, steps) in cycle(zip(people, cycle(deals))):
        step = rng.choice(steps)
        players = options.get("players") or _usual_headcount(game, options, step.state)
        view = game.view(step.state, rng.randrange(players) if own else None)
        to_act = () if step.pauses else game.to_act(step.state)
        yield Scene(view, tuple(sitters[:players]), to_act, bool(step.pauses))


def spins(machine, rng):
    slots = GAMES["slots"]
    while True:
        state = slots.start(slots.rules(machine=machine), rng).state
        yield Still(slots.view(slots.apply(state, 0, Go.SPIN, rng).state, 0), rng.randrange(100_000))


def timed(work, *arguments):
    began = time.process_time()
    result = work(*arguments)
    return result, (time.process_time() - began) * 1000


def saved(picture, kind, **options):
    file = BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def psnr(picture, data):
    """In decibels, of the channel that differs most."""
    error = ImageChops.difference(picture, Image.open(BytesIO(data)).convert("RGB"))
    return 20 * log10(255 / max(ImageStat.Stat(error).rms))


def in_use(warm, make, subjects, count):
    """The subjects, files and times of `count` pictures, after twice as many have filled the caches."""
    for subject in islice(subjects, 2 * count):
        warm(subject)
    measured = list(islice(subjects, count))
    return measured, *zip(*(timed(make, subject) for subject in measured), strict=True)


def report(title, files, times, plain_files, plain_times, loss=""):
    sizes = [len(file) / 1000 for file in files]
    cells = (
        title,
        *(f"{statistics.mean(each):.1f}" for each in (times, plain_times)),
        f"{statistics.mean(sizes):.0f}",
        f"{statistics.mean(map(len, plain_files)) / 1000:.0f}",
        f"{max(sizes):.0f}",
        loss,
    )
    print(f"| {' | '.join(cells)} |", flush=True)


def by_pillow(picture):
    """As a sensible program would: one fixed palette, and the same level of compression."""
    return saved(paletted(picture), "PNG", compress_level=2)


def measure_still(title, draw, subjects, count=LIVE_TABLES // 2):
    subjects = list(islice(subjects, 3 * count))

    def make(subject):
        return encode(draw(subject))

    with showing(Photos()):
        measured, files, times = in_use(make, make, iter(subjects), count)
    with_initials = {n: make(measured[n]) for n in range(0, count, count // 10)}
    with in_full_colour():
        _, *plain = in_use(draw, lambda subject: by_pillow(draw(subject)), iter(subjects), count)
        losses = [psnr(draw(measured[n]), file) for n, file in with_initials.items()]
    report(title, files, times, *plain, f"{min(losses):.1f}")


def measure_animation(title, stills):
    def as_default_gif(frames):
        return saved(frames[0], "GIF", save_all=True, append_images=frames[1:])

    subjects = (
        Animation(Turning.towards(each.view, each.balance), each.view.landed.grid, 2) for each in stills
    )
    _, files, times = in_use(draw_animation, draw_animation, subjects, SPINS)
    frames = (
        [frame.convert("RGB") for frame in ImageSequence.Iterator(Image.open(BytesIO(file)))]
        for file in files[:SPINS_COMPARED]
    )
    report(title, files, times, *zip(*(timed(as_default_gif, each) for each in frames), strict=True))


def compare_writers(rng):
    key, pictures, tables = TABLES["Euchre"]
    drawn = list(map(pictures.draw_hand, islice(scenes(key, tables, rng, own=True), 100)))

    def with_zlib(picture):
        with patch.object(encoding, "isal_zlib", zlib):
            return encode(picture)

    print("\n| Writer | CPU, ms | kB |\n|---|--:|--:|")
    # ISA-L goes last, because on some processors the others take twice as long straight after it.
    for title, write in (
        ("Pillow's", by_pillow),
        ("Ours, with zlib", with_zlib),
        ("Ours, with ISA-L", encode),
    ):
        files, times = zip(*(timed(write, picture) for picture in drawn), strict=True)
        print(f"| {title} | {statistics.mean(times):.1f} | {statistics.mean(map(len, files)) / 1000:.0f} |")


def measure_faces(rng, count=LIVE_TABLES):
    """What each of four faces adds to drawing and encoding an empty table."""
    kinds = {
        "Photo": lambda: person(rng),
        "Initials": lambda: Sitter(name(rng)),
        "Computer": lambda: Sitter(rng.choice(COMPUTER_NAMES), computer=True),
    }

    def make(sitters):
        picture = felt()
        for sitter, centre in zip(sitters, ((500, 110), (130, 390), (870, 390), (500, 670)), strict=False):
            put_face(picture, sitter, *centre, 84)
        return encode(picture)

    print("\n| A face of 84 px | CPU, ms | kB |\n|---|--:|--:|")
    for title, sitter in kinds.items():
        tables = [[sitter() for _ in range(4)] for _ in range(count)]
        sizes = [len(make(each)) - len(make(())) for each in tables]
        times = [timed(make, each)[1] - timed(make, ())[1] for each in tables]
        print(f"| {title} | {statistics.mean(times) / 4:.3f} | {statistics.mean(sizes) / 4000:.1f} |")


def measure_sheets():
    """Random play seldom reaches the most crowded screens, which the contact sheets seek out."""
    sizes = sorted(
        (len(encode(picture)), name, caption)
        for name, screens in all_sheets().items()
        for caption, picture in screens()
        if not picture.info.get("as_drawn")
    )
    print(f"\nOf {len(sizes):,} stills, {sum(size > MOST_BYTES for size, *_ in sizes)} are over 100 kB.")
    for size, name, caption in sizes[-5:]:
        print(f"{size / 1000:.0f} kB: {name}, {caption}")


def main():
    rng = Random(7)
    print("| Picture | CPU, ms | Baseline, ms | Mean kB | Baseline kB | Most kB | PSNR, dB |")
    print("|---" + "|--:" * 6 + "|")
    for title, (key, pictures, tables) in TABLES.items():
        measure_still(f"{title}: table", pictures.draw_table, scenes(key, tables, rng, own=False))
        measure_still(f"{title}: hand", pictures.draw_hand, scenes(key, tables, rng, own=True))
    for key, machine in MACHINES.items():
        measure_still(f"{machine.name}: still", draw_still, spins(key, rng), SPINS)
        measure_animation(f"{machine.name}: animation", spins(key, rng))
    compare_writers(rng)
    with showing(Photos()):
        measure_faces(rng)
        measure_sheets()


if __name__ == "__main__":
    main()
