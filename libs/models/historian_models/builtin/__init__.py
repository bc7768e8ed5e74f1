"""The provider that needs no key: it reads questions by rules and answers from the health tools."""

from historian_models.builtin.session import BuiltinProvider

__all__ = ["BuiltinProvider"]
