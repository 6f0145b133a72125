"""Holds the home screen and its list of saved games."""
