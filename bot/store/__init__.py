"""All of the bot's SQL."""
