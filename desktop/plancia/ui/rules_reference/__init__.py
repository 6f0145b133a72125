"""Shows the rules reference of each game."""
