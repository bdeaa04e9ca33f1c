"""Slash commands: each cog declares its commands and hands the work to a feature's requests."""
