"""Holds what every game's board shares: the widget, the page builder, the record view and the kit."""
