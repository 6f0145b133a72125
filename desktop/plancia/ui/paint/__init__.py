"""Drawing and text layout, shared by boards, widgets and printed pages."""
