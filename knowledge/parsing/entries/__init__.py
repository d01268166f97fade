"""Turning one release's lines into entries."""
