"""The steps of a hand, from the upcard to the last trick."""
