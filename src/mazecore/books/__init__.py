"""Many mazes, on pages."""
