"""The drawings of Power Struggle."""
