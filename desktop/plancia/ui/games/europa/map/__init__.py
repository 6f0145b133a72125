"""Draws the map of a game that tracks it. Nothing here is imported for any other game."""
