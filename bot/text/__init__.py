"""Words, written from scenes."""
