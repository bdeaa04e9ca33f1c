"""Pictures, drawn from scenes."""
