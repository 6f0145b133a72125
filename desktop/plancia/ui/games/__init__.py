"""Holds each game's board, setup screen and printed drawings. A game is imported only when it is needed."""
