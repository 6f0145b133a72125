"""The scenarios, and how a realm comes onto the map."""
