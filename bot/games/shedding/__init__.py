"""What Sevens dominoes and Fan Tan share: each piece has its own place, and the first player out wins."""
