"""From mazes to scenes and frames, which the picture formats only translate."""
