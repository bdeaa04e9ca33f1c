"""The seat that did something rare in the game of dominoes that has just ended."""

from bot.games.dominoes.game import DominoesView


def out_on_a_double(view: DominoesView) -> tuple[int, ...]:
    return (view.counts.index(0),) if view.turn is None and view.placed[-1].is_double else ()
