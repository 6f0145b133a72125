"""Runs rules: questions, events, the agenda and chance. Knows no game, no files and no Qt."""
