"""Reads lock files and manifests. Nothing in a project is run, and no address in one is fetched."""
