"""Holds the base dialog, the message boxes, and the dialogs about files."""
