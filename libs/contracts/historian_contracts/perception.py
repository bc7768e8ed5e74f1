"""The first impression of a message, formed before the main model is called."""

from typing import Literal

from historian_contracts.base import Model
from historian_contracts.body import Stimulus

Intent = Literal["ask", "share", "recall", "seek_reassurance", "request", "greet", "thank", "other"]
EmotionalSignal = Literal[
    "neutral", "anxious", "afraid", "sad", "frustrated", "in_pain", "relieved", "joyful", "grateful"
]


class Perception(Model):
    intent: Intent
    emotional_signal: EmotionalSignal
    # A span of the message, character for character.
    salience_anchor: str
    stimulus: Stimulus
    source: Literal["model", "lexicon"]
