"""Reads results from the positions of words, with no template for any laboratory."""

from historian_reports.tables.rows import Row, read_rows

__all__ = ["Row", "read_rows"]
