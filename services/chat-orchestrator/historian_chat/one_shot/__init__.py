"""The record as one piece of text, for a model that answers with no tools."""

from historian_chat.one_shot.context import OneShotContext, build_context, context_budget

__all__ = ["OneShotContext", "build_context", "context_budget"]
