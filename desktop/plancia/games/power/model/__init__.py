"""The rules as silent functions of the state, shared by the table and by the bots' look-ahead."""
