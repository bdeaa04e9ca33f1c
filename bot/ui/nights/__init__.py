"""Club nights in Discord."""
