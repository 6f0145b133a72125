"""The turn summary: its content, its pages and the dialog that prints them. Knows no game."""
