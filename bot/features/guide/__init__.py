"""`/help` and `/games`."""
