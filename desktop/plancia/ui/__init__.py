"""Everything that needs Qt: the window, the boards, the languages and the printed summary."""
