"""Lobbies, the one move path, deadlines and stakes, for any game."""
