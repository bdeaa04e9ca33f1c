"""The size of a spin's animation and still, and the CPU time that each takes to draw."""

import statistics
import time
from random import Random

from bot.games.slots.game import SLOTS
from bot.games.slots.machines import MACHINES
from bot.games.slots.moves import Go
from bot.games.slots.view import Turning
from bot.render.encoding import encode
from bot.render.slots.animation import Animation, draw_animation
from bot.render.slots.stills import Still, draw_still

SPINS = 200
BALANCE = 1_234_567


def animation(view):
    return draw_animation(Animation(Turning.towards(view, BALANCE), view.landed.grid, 2))


def still(view):
    return encode(draw_still(Still(view, BALANCE)))


def main():
    print("| Machine | Picture | Largest | First | Median |\n|---|---|--:|--:|--:|")
    for key, machine in MACHINES.items():
        rng = Random(7)
        starts = [SLOTS.start(SLOTS.rules(machine=key), rng).state for _ in range(SPINS)]
        views = [SLOTS.view(SLOTS.apply(state, 0, Go.SPIN, rng).state, 0) for state in starts]
        for draw in (animation, still):
            sizes, times = [], []
            for view in views:
                began = time.process_time()
                sizes.append(len(draw(view)))
                times.append((time.process_time() - began) * 1000)
            figures = f"{max(sizes) / 1000:.0f} kB | {times[0]:.0f} ms | {statistics.median(times):.0f} ms"
            print(f"| {machine.name} | {draw.__name__} | {figures} |")


if __name__ == "__main__":
    main()
