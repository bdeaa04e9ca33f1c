"""All that Sevens Take All says to players."""

from bot.text.stud.rulebook import BLURB, NAME, PRIMER
from bot.text.stud.words import StudWords

__all__ = ["BLURB", "NAME", "PRIMER", "StudWords"]
