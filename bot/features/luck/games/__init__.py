"""A module for each game whose cards are counted. It is named by the game's key.

It has `add_hands`, and the `TAGS` of the events that this is given.
"""
