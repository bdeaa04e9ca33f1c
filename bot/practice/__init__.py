"""The practice room: a small stand-in for Discord on loopback, and a page that shows it as a chat."""
