"""Reading mazes made elsewhere: each family of input becomes one table of squares."""
