"""All that the slot machines say to players."""
