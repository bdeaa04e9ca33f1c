"""The words of leaderboards and statistics."""
