"""Running the bot: start-up, settings, status, check and maintenance."""
