"""From steps to frames."""
