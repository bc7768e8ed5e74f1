"""Reads uploaded files into the record."""
