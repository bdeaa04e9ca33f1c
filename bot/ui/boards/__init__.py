"""What `/leaderboard` and `/stats` do."""
