"""Accepting turns, and serving their streams and conversations."""
