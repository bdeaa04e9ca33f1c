"""What every poker says to players."""
