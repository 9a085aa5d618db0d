"""Many mazes, in arrays and lines."""
