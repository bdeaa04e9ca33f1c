"""A module for each game whose cards are counted. It is named by the game's key, and has `add_hands`."""
