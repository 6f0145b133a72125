"""The screen of a game in progress, and its dialogs."""
