"""Sevens Club, a card room for Discord. docs/architecture.md is the map."""

__version__ = "0.2.0"
