"""Everything that speaks Slack: its API, its payloads and Block Kit."""
