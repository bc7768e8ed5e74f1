"""The first impression of a message, formed before the main model is called."""

from historian_chat.perception.anchors import real_span
from historian_chat.perception.perceiver import Perceiver

__all__ = ["Perceiver", "real_span"]
