"""The map's rules for targets, Influence, tokens, towns, income and the cards on display."""
