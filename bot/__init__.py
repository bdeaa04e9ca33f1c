"""Sevens Club, a card room for Discord. docs/architecture.md is the map."""
