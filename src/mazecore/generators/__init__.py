"""Making mazes: a file for each algorithm."""
