"""Finding where each release begins and ends in a document."""
