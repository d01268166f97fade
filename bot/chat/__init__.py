"""The chat commands, shared by Slack and the terminal."""
