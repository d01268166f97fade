"""What a query's words stand for: which project, which versions, which entry."""
