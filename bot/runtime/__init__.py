"""What every feature stands on: stored activities, their timers, and the messages that show them."""
