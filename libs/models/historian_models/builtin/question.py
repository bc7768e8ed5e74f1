"""A question as it was understood. It is also the memo that a follow-up builds on."""

from typing import Literal

from historian_contracts.base import Model
from historian_contracts.events import Comparator, EventType, Flag
from historian_models.builtin.periods import Period

Topic = Literal[
    "markers",
    "medications",
    "events",
    "labs",
    "marker_list",
    "doctors",
    "notes",
    "documents",
    "happened",
    "summary",
    "allergies",
    "supplements",
    "age",
    "profile",
    "family",
    "smoking",
    "alcohol",
    "exercise",
    "greeting",
    "thanks",
    "help",
    "advice",
]
Ask = Literal[
    "latest",
    "first",
    "highest",
    "lowest",
    "best",
    "worst",
    "mean",
    "median",
    "total",
    "count",
    "change",
    "trend",
    "list",
    "yearly",
    "statistics",
    "status",
    "now",
    "past",
    "ever",
    "stop",
    "duration",
    "dose",
    "doses",
    "who",
    "why",
    "side_effects",
]
EXTREMES: tuple[Ask, ...] = ("highest", "lowest", "best", "worst")
Relation = Literal["before", "after", "since", "at", "during", "around", "by_dose"]


class UnclearError(Exception):
    """The question is not one that the rules can answer. The message says why, to the person."""

    def __init__(self, message: str = "", words: tuple[str, ...] = ()) -> None:
        super().__init__(message)
        self.message = message
        self.words = words


class Subject(Model):
    """A marker: `name` is for the tools, and `asked` is the person's own wording."""

    name: str
    asked: str
    code: str | None = None
    # Blood pressure is one subject, whose second figure is another marker.
    partner: str | None = None
    in_group: bool = False


class Bound(Model):
    """Results beyond a number, or with a flag. Blood pressure may have two numbers."""

    comparator: Comparator | None = None
    values: tuple[float, ...] = ()
    flag: Flag | None = None


class Anchor(Model):
    """The date that another question's answer gives, as in "before I started it"."""

    relation: Relation
    question: "Question"
    window: tuple[int, str] | None = None


class Question(Model):
    topic: Topic
    asks: tuple[Ask, ...] = ()
    subjects: tuple[Subject, ...] = ()
    # The drugs, or the event, as the person named them.
    names: tuple[str, ...] = ()
    event_type: EventType | None = None
    # For medications: only those taken for this. For documents: the subject within them.
    reason: str | None = None
    periods: tuple[Period, ...] = ()
    anchor: Anchor | None = None
    # From the result that `asks` picks, this many later (or, below zero, earlier).
    step: int = 0
    # 2 for "second highest".
    rank: int = 1
    # 3 for "my last three results".
    how_many: int | None = None
    unit: str | None = None
    bound: Bound | None = None
    wants_date: bool = False
    wants_percent: bool = False
    wants_advice: bool = False

    @property
    def period(self) -> Period | None:
        return self.periods[0] if self.periods else None

    def but(self, **changes: object) -> "Question":
        return self.model_copy(update=changes)
