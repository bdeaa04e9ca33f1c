"""All that Euchre says to players."""

from bot.text.euchre.rulebook import PRIMER
from bot.text.euchre.variant_cards import blurb
from bot.text.euchre.words import EuchreWords

__all__ = ["PRIMER", "EuchreWords", "blurb"]
