"""A measurement beside its target."""

from dataclasses import dataclass

UNLIMITED = {"HISTORIAN_SIGNUP": "open", "HISTORIAN_RATE_LIMIT": "0"}


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str
    at_most: float | None = None
    detail: str = ""

    @property
    def is_met(self) -> bool:
        return self.at_most is None or self.value <= self.at_most

    def __str__(self) -> str:
        verdict = "met" if self.is_met else "MISSED"
        target = "" if self.at_most is None else f"at most {self.at_most:g}: {verdict}"
        return f"{self.name:38}{self.value:8.2f} {self.unit:3} {target:22}{self.detail}".rstrip()


def ratio(name: str, at_most: float | None, **seconds: float) -> Figure:
    """The first of two times over the second."""
    over, under = seconds.values()
    detail = ", ".join(f"{label} {time * 1000:.1f} ms" for label, time in seconds.items())
    return Figure(name, over / under, "×", at_most, detail)
