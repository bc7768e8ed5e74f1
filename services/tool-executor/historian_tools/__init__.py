"""Runs the health tools, under a role that can only read."""
