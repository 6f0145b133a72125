"""Plancia plays the bots of physical board games. Its Python modules are internal."""

__version__ = "0.1.0"
