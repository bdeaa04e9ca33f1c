"""What each picture costs in CPU and bytes, beside the plain way of making the same one."""

import statistics
import time
from io import BytesIO
from itertools import cycle, islice
from math import log10
from random import Random

from PIL import Image, ImageChops, ImageSequence, ImageStat

from bot.games import GAMES
from bot.games.euchre.variants.catalogue import VARIANTS
from bot.games.slots.machines import MACHINES
from bot.games.slots.moves import Go
from bot.games.slots.view import Turning
from bot.render import dominoes, euchre, fantan, stud
from bot.render.drawing.caches import CACHES
from bot.render.encoding import encode
from bot.render.slots.animation import Animation, draw_animation
from bot.render.slots.stills import Still, draw_still
from bot.scene import Scene, Sitter

# Each row visits this many tables once to warm up, and is then measured at later moments of half of them.
LIVE_TABLES = 200
# The plain way is slow, so only this many of them are compared.
COMPARED = 4
SPINS, SPINS_COMPARED = 20, 2
LEAST_PSNR = 36

# Each game's pictures, and the options that its tables take in turn.
TABLES = {
    "Euchre": ("euchre", euchre, [{"variant": "standard"}]),
    "Euchre, all variants": ("euchre", euchre, [{"variant": key} for key in VARIANTS]),
    "Dominoes": ("dominoes", dominoes, [{"players": n} for n in range(2, 5)]),
    "Fan Tan": ("fantan", fantan, [{"players": n} for n in range(3, 9)]),
    "Stud": ("stud", stud, [{"players": n} for n in range(2, 8)]),
}


def name(rng):
    syllables = (rng.choice("bdfghjklmnprstvwz") + rng.choice("aeiouy") for _ in range(rng.randint(2, 6)))
    return "".join(syllables).capitalize()


def played(game, options, rng):
    """The first steps of a game of random moves."""
    steps = [game.start(game.rules(**options), rng)]
    while len(steps) < 60 and (seats := game.to_act(state := steps[-1].state)):
        steps.append(game.apply(state, seats[0], rng.choice(game.legal(game.view(state, seats[0]))), rng))
    return [step for step in steps if not step.outcome]


def scenes(key, forms, rng, own):
    """The live tables in turn, each at a random moment. With `own` as a seat sees it, else as the channel."""
    game = GAMES[key]
    deals = [(options, played(game, options, rng)) for options in islice(cycle(forms), 30)]
    people = [[Sitter(name(rng)) for _ in range(10)] for _ in range(LIVE_TABLES)]
    for sitters, (options, steps) in cycle(zip(people, cycle(deals))):
        step = rng.choice(steps)
        players = options.get("players") or game.view(step.state, None).players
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


def from_nothing(draw, subject):
    for cache in CACHES:
        cache.clear()
    return timed(draw, subject)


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


def report(title, files, times, plain, *, share, most_bytes, loss=None):
    """`plain` has the drawing time, the saving time and the size of each scene that was compared."""
    drawing, saving, size = map(statistics.mean, zip(*plain, strict=True))
    cpu, sizes = statistics.mean(times), [len(file) for file in files]
    misses = {
        "CPU": cpu > (drawing + saving) / share,
        "size": max(sizes) > most_bytes,
        "loss": loss is not None and loss < LEAST_PSNR,
    }
    cells = (
        title,
        f"{cpu:.1f}",
        f"{drawing:.0f} + {saving:.0f}",
        f"1/{(drawing + saving) / cpu:.0f}",
        f"{statistics.mean(sizes) / 1000:.0f}",
        f"{max(sizes) / 1000:.0f}",
        f"{size / 1000:.0f}",
        "" if loss is None else f"{loss:.1f}",
        ", ".join(f"misses {what}" for what, missed in misses.items() if missed) or "met",
    )
    print(f"| {' | '.join(cells)} |", flush=True)


def measure_still(title, draw, subjects, count=LIVE_TABLES // 2):
    measured, files, times = in_use(draw, lambda subject: encode(draw(subject)), subjects, count)
    losses = [psnr(draw(measured[n]), files[n]) for n in range(0, count, count // 10)]
    plain = []
    for n in Random(0).sample(range(count), COMPARED):
        picture, drawing = from_nothing(draw, measured[n])
        file, saving = timed(saved, picture, "PNG")
        plain.append((drawing, saving, len(file)))
    report(title, files, times, plain, share=5, most_bytes=100_000, loss=min(losses))


def measure_animation(title, stills):
    def as_default_gif(frames):
        return saved(frames[0], "GIF", save_all=True, append_images=frames[1:])

    subjects = (
        Animation(Turning.towards(each.view, each.balance), each.view.landed.grid, 2) for each in stills
    )
    _, files, times = in_use(draw_animation, draw_animation, subjects, SPINS)
    plain = []
    for file in files[:SPINS_COMPARED]:
        frames = [frame.convert("RGB") for frame in ImageSequence.Iterator(Image.open(BytesIO(file)))]
        default, saving = timed(as_default_gif, frames)
        plain.append((0, saving, len(default)))
    report(title, files, times, plain, share=8, most_bytes=300_000)


def main():
    rng = Random(7)
    print("| Picture | CPU, ms | Baseline, ms | Share | Mean kB | Most kB | Baseline kB | PSNR, dB | Aims |")
    print("|---|--:|--:|--:|--:|--:|--:|--:|---|")
    for title, (key, pictures, tables) in TABLES.items():
        measure_still(f"{title}: table", pictures.draw_table, scenes(key, tables, rng, own=False))
        measure_still(f"{title}: hand", pictures.draw_hand, scenes(key, tables, rng, own=True))
    for key, machine in MACHINES.items():
        measure_still(f"{machine.name}: still", draw_still, spins(key, rng), SPINS)
        measure_animation(f"{machine.name}: animation", spins(key, rng))


if __name__ == "__main__":
    main()
