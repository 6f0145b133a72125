"""Holds the drawings and the setup screen of Europa Universalis."""
