"""The base dialog, message boxes, and the dialogs about files."""
