"""The procedures: they ask people, consult the bots, apply the model and say which pieces to move."""
