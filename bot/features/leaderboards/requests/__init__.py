"""What people ask of the leaderboards. Answering takes Discord, since only it knows who is still here."""
