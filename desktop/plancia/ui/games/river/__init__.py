"""Holds the drawings and the setup screen of Il Fiume d'Oro."""
