"""Badges, for the feats of each game and for landmarks."""
