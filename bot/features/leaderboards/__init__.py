"""Ratings, boards, seasons and `/stats`."""
