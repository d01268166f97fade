"""One module for each ecosystem: its names, version order, name at OSV, registry and files."""
