"""Lobbies, the one move path, deadlines and publishing, for any game and without Discord."""
