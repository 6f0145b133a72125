"""A game in progress: the engine joined to its file. Everything that the window shows comes from here."""
