"""Holds general widgets and input helpers, which know nothing of games."""
