"""Turns messages into sentences in a language."""
