"""The map's rules for wars, Armies, sieges, peace and rebels."""
