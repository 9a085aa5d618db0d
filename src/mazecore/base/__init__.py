"""Basics that know nothing of mazes: checks, limits, files, extras and random numbers."""
