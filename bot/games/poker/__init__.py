"""What every poker shares: betting, pots, ranking, seats, tournaments and the computer player."""
