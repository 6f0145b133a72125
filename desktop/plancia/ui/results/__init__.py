"""Words and draws the results of finished games."""
