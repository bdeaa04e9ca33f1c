"""Euchre's pictures. Every variant is drawn from its view's data alone."""

from bot.render.euchre.screens import draw_emblem, draw_hand, draw_table

__all__ = ["draw_emblem", "draw_hand", "draw_table"]
