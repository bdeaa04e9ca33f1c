"""Keeps the messages that show a table up to date, whatever Discord or the process does meanwhile."""
