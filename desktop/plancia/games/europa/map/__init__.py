"""The map of 1444: its facts, the pieces on it, and the rules that read and change them."""
