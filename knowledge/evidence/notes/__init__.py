"""What the release notes say."""
