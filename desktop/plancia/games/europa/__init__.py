"""Europa Universalis: The Price of Power, solo bots. BP is Bot Power; PR and NPR are player and non-player realms."""
