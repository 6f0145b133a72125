"""Joins the engine to a game's file. Everything that a screen shows of a game comes from here."""
