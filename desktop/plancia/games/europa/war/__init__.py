"""Armies, battles, declarations of war, occupation and peace."""
