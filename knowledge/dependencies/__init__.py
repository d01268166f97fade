"""What the team's apps depend on, as stored. `knowledge.tracker` does the fetching that keeps it current."""
