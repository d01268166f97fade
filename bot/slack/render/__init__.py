"""Block Kit for everything that the bot shows."""
