"""Il Fiume d'Oro (River of Gold) and its fan-made BOT. R1 to R24 are the readings in docs/en/river.md."""
