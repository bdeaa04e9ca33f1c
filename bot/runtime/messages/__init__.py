"""Live messages: each shows the newest state of an activity, whatever Discord or the process does."""
