"""A maze in numbers, its view as tiles, and its storage."""
