"""Each game's board, setup screen and printed drawings."""
