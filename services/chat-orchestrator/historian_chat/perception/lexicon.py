"""lexicon.yaml, read once into tables."""

from functools import cache
from importlib.resources import files
from typing import Any, Literal, NamedTuple

import yaml

from historian_chat.perception.words import Phrases, entries
from historian_contracts.body import Stimulus
from historian_contracts.perception import EmotionalSignal, Intent

Role = Literal[
    "felt", "named", "endings", "improvements", "neutral", "insistent", "negations", "no_longer",
    "any_more", "distant",
]  # fmt: skip
Question = Literal["about_the_past", "complaining"]


class Entry(NamedTuple):
    role: Role
    signal: EmotionalSignal = "neutral"
    strength: float = 0.0


class Signal(NamedTuple):
    stimulus: Stimulus
    denied: tuple[EmotionalSignal, float]


def load(name: str) -> Any:
    text = files(__package__).joinpath(name).read_text(encoding="utf-8")
    return yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))


class Lexicon:
    """Its attributes are explained in lexicon.yaml."""

    def __init__(self, data: Any) -> None:
        self.faintest: float = data["faintest"]
        self.grades: dict[str, float] = data["grades"]
        self.signals: dict[EmotionalSignal, Signal] = {
            name: Signal(Stimulus(**signal["stimulus"]), tuple(signal["denied"]))
            for name, signal in data["signals"].items()
        }
        self.entries = _entries(data)
        self.degrees = Phrases[float]()
        for factor, listed in data["degrees"].items():
            self.degrees.add(listed, factor)

        self.anywhere = Phrases[Intent]()
        self.openings = Phrases[Intent]()
        for intent, listed in data["intents"].items():
            (self.openings if intent in ("ask", "request") else self.anywhere).add(listed, intent)
        self.questions = Phrases[Question]()
        self.questions.add(data["about_the_past"], "about_the_past")
        self.questions.add(data["complaining"], "complaining")
        self.undertones: dict[Intent, dict[str, Any]] = data["undertones"]

        self.negations = _words(data["negations"])
        self.see_through = _words(data["see_through"])
        self.before_nouns = _words(data["before_nouns"])
        self.before_subjects = _words(data["before_subjects"])
        self.subjects = _words(data["subjects"])
        self.unequalled_negations = _words(data["unequalled"]["negations"])
        self.unequalled_degrees = _words(data["unequalled"]["degrees"])
        self.other_matters = _words(data["other_matters"])
        self.contrasts = _words(data["contrasts"])
        self.joints = _words(data["joints"])
        self.preambles = _words(data["preambles"])
        self.look_ups = _words(data["look_ups"])
        self.verbs = _words(data["verbs"])
        self.first_person = _words(data["first_person"])
        self.unremarkable = _words(data["unremarkable"])

    def is_unpleasant(self, signal: EmotionalSignal) -> bool:
        return signal != "neutral" and self.signals[signal].stimulus.valence < 0


@cache
def lexicon() -> Lexicon:
    return Lexicon(load("lexicon.yaml"))


def _words(listed: str) -> frozenset[str]:
    return frozenset(" ".join(phrase) for phrase in entries(listed))


def _entries(data: Any) -> Phrases[Entry]:
    table = Phrases[Entry]()
    role: Role
    for name, signal in data["signals"].items():
        for role in ("felt", "named"):
            for grade, listed in signal.get(role, {}).items():
                table.add(listed, Entry(role, name, data["grades"][grade]))
    for role in ("endings", "neutral", "insistent", "negations", "no_longer", "any_more"):
        table.add(data[role], Entry(role))
    table.add(data["improvements"], Entry("improvements", "relieved", data["grades"]["plain"]))
    for factor, listed in data["distant"].items():
        table.add(listed, Entry("distant", strength=factor))
    return table
