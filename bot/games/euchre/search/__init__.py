"""The strong computer player: it imagines deals that fit a view, and tries each move in all of them."""
