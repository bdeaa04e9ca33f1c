"""The home card, `/help` and `/games`."""
