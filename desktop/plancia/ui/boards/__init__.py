"""Each game's drawings: state in, signals out. A game's package is imported only when it is needed."""
