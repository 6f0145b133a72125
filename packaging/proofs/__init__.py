"""What verify.py runs: each package is installed and used as a player would."""
