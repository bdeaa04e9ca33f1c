"""Those who use the bot. They know what is stored, and act only through the chat."""
