"""Going over a finished hand: replaying it face up, and weighing the decisions made in it."""
