"""Reads lab reports and letters, for review or for an import."""
