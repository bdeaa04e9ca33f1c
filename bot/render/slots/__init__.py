"""The slot machines' pictures."""
