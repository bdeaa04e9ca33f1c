"""The pictures of Texas Hold'em."""

from bot.render.holdem.screens import draw_emblem, draw_hand, draw_table

__all__ = ["draw_emblem", "draw_hand", "draw_table"]
