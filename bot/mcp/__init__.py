"""`relbot mcp`: the index as read-only tools, for editors and coding agents. It needs the `mcp` extra."""
