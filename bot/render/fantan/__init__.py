"""Fan Tan's pictures."""

from bot.render.fantan.screens import EXAMPLE, draw_emblem, draw_example, draw_hand, draw_table

__all__ = ["EXAMPLE", "draw_emblem", "draw_example", "draw_hand", "draw_table"]
