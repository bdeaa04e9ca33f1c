"""The pictures of Sevens Take All."""

from bot.render.stud.screens import draw_emblem, draw_hand, draw_table

__all__ = ["draw_emblem", "draw_hand", "draw_table"]
