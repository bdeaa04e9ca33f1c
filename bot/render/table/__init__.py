"""The table that the games share, and its seats, scores and results."""
