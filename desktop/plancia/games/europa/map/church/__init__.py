"""The map's rules for religion, the Curia and Crusades."""
