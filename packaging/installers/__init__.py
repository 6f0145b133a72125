"""Assembles the packages: `payload` is the same for every system, and one module for each wraps it."""
