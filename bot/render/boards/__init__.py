"""The pictures of leaderboards and statistics."""
