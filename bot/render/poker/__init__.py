"""What the pictures of every poker share."""
