"""The slot machines in Discord: their screens, controls and commands."""
