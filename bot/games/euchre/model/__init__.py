"""What a game of Euchre is made of: its options, moves, events, state and views."""
