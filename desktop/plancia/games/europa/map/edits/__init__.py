"""The corrections of a tracked map. There are thousands, so each is made from its id when it is wanted."""
