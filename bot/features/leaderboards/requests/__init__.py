"""The leaderboards' commands. They ask Discord who is still on the server."""
