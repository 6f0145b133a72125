"""The target charts on screen: a walk through one, and their editor."""
