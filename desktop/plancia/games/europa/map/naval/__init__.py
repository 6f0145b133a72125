"""The map's rules for Ships, trade, exploring and colonies."""
