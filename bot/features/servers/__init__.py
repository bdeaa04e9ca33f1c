"""What a server's moderators set, and what happens when it removes the bot."""
