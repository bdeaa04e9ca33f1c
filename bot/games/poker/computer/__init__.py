"""The computer player: what it makes of its rivals, its odds against them, and what each move is worth."""
