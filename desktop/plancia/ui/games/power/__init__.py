"""Holds the drawings and the setup screen of Power Struggle."""
