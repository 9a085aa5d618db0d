"""Style, and the one scene that every picture shows."""
