"""The health tools: what a model, or a person's own script, may ask of a record."""

from historian_record.lookups.dispatch import run_tool

__all__ = ["run_tool"]
