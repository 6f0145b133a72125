"""Runs a game's rules, with questions, events, the agenda and chance. It knows no game, no files and no Qt."""
