"""The screens of a table, for any game: the game's `Presentation` fills in the middle."""
