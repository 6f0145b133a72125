"""The running process: starting Qt, settings, locks, threads and restarts."""
