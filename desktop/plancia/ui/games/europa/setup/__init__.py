"""Holds the screen that sets up a new game, and its dialogs."""
