"""The screens of Sevens dominoes and Fan Tan, found by playing a game."""

from random import Random

from bot.games.scene import Scene
from bot.values.preferences import Deck
from tests.sheets.people import sitters


def states(game, seed=0, **options):
    """Every state of one game of random moves."""
    rng = Random(seed)
    found = [game.start(game.rules(**options), rng).state]
    while seats := game.to_act(state := found[-1]):
        move = rng.choice(game.legal(game.view(state, seats[0])))
        found.append(game.apply(state, seats[0], move, rng).state)
    return found


def scene_of(game, state, seat, **changes):
    view = game.view(state, seat)
    winners = tuple(n for n, count in enumerate(view.counts) if not count)
    fields = {"to_act": game.to_act(state), "holding": bool(winners), "winners": winners} | changes
    return Scene(view, sitters(len(view.counts)), **fields)


def screens(game, pictures, tables):
    yield "rules", pictures.draw_example(pictures.EXAMPLE)
    for seed, options in enumerate(tables):
        name, played = " ".join(map(str, options.values())), states(game, seed, **options)
        middle = played[len(played) // 2]
        for caption, state in (("start", played[0]), ("middle", middle), ("over", played[-1])):
            yield f"{name}: {caption}", pictures.draw_table(scene_of(game, state, None))
        fullest = max(played[1:-1], key=lambda state: len(state.hands[state.turn]))
        yield f"{name}: fullest hand", pictures.draw_hand(scene_of(game, fullest, fullest.turn))
        waiting = (middle.turn + 1) % len(middle.hands)
        scene = scene_of(game, middle, waiting, deck=Deck.FOUR_COLOUR)
        yield f"{name}: waiting, four colours", pictures.draw_hand(scene)
    yield "hand: not kept current", pictures.draw_hand(scene_of(game, middle, waiting, to_act=()))
    for caption, choose in (("won", min), ("lost", max)):
        seat = played[-1].hands.index(choose(played[-1].hands, key=len))
        yield f"hand: {caption}", pictures.draw_hand(scene_of(game, played[-1], seat))
