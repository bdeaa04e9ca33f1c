"""The private viewer for going over a finished game of Euchre."""
