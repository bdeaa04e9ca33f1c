"""The Discord controls, delivery and error boundary that all cogs share."""
