"""Output formats: the registry, and a file for each format."""
