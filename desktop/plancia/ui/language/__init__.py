"""How messages become sentences in a language."""
