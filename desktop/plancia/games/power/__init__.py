"""Power Struggle: `model` holds the rules, `flow` plays them at the table, and `bots` fills the empty seats."""
