"""Looks after the running process: starting Qt, settings, locks, threads, tuning and restarts."""
