"""What `/settings` does."""
