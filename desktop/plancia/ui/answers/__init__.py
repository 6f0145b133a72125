"""Widgets that take the answer to each kind of question, in the prompt and in a correction alike."""
