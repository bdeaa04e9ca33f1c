"""What is played with: cards and chips."""
