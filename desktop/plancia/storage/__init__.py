"""Game files, settings and the folders that hold them."""
