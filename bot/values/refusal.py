"""The one error that is meant for people to read."""


class Refusal(Exception):
    """Says to a player, in a sentence, why what they asked for cannot be done. Nothing has changed."""
