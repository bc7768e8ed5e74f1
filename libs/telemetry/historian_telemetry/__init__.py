"""Traces and metrics that hold no health data. With no collector named, they cost nothing."""
