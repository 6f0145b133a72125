"""The bots. Each decision starts from `secrets.view` of the bot's own seat and a `Random` of its own."""
