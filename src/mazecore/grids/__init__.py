"""The shapes that mazes are cut in."""
