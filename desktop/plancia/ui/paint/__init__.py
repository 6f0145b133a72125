"""Holds the drawing and text layout that boards, widgets and printed pages share."""
