"""Holds the colours, fonts, sizes and style sheets, and the appearance in force."""
