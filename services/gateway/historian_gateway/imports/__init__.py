"""Accepting files, and undoing their import."""
