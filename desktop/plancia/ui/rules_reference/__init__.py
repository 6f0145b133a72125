"""The rules reference of each game."""
