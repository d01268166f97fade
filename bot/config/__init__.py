"""relbot.yaml: what a team declares, as opposed to what it keeps secret."""
