"""The pictures of Sevens dominoes."""

from bot.render.dominoes.screens import EXAMPLE, draw_emblem, draw_example, draw_hand, draw_table

__all__ = ["EXAMPLE", "draw_emblem", "draw_example", "draw_hand", "draw_table"]
