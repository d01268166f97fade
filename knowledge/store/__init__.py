"""The engine's SQL: its tables, and reading and writing them."""
