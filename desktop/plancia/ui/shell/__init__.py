"""Holds the parts of the main window: its menus, screen stack, size, zoom, help, and hooks for crashes and files."""
