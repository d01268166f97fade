"""What became of a change: backports, reverts, deprecation and removal."""
