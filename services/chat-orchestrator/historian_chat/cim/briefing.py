"""What the system tells a model about itself, before the gap and after it.

All of it is JSON, in which a person's words stay on one line and inside their quotes.
"""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any

import orjson
import yaml

from historian_contracts.base import Model
from historian_contracts.body import BodyReading
from historian_contracts.embodied_calls import DeepState, Prediction, Recollection
from historian_contracts.perception import Perception


@cache
def phrase(name: str) -> str:
    phrases = yaml.safe_load(files(__package__).joinpath("phrases.yaml").read_text("utf-8"))
    return str(phrases[name])


def gut_feeling(perception: Perception, initial_rim: float) -> str:
    felt = _rounded(perception, exclude={"source"}) | {"initialRim": round(initial_rim, 2)}
    return f"{phrase('gut_feeling')}\n{_json(felt)}"


def baselines(body: BodyReading) -> str:
    state = body.state
    now = {"matrix": _rounded(state.matrix), "vitals": _rounded(state.vitals), "arc": body.arc}
    return f"{phrase('baselines')}\n{_json(now)}"


def last_prediction(prediction: Prediction) -> str:
    shown = prediction.model_dump_json(exclude={"follow_ups"}, exclude_defaults=True)
    return f"{phrase('last_prediction')}\n{shown}"


def deep_state(
    body: BodyReading | None, memories: Sequence[Recollection] | None, order: str
) -> str:
    state = DeepState(
        note=f"{phrase('memory_down' if memories is None else 'deep_state')} {order}",
        assistant_body=_rounded(body.state) | {"arc": body.arc} if body else None,
        memories=None if memories is None else tuple(memories),
    )
    return state.model_dump_json(exclude_defaults=True)


def _rounded(model: Model, exclude: set[str] | None = None) -> dict[str, Any]:
    def shorten(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: shorten(inner) for key, inner in value.items()}
        return round(value, 2) if isinstance(value, float) else value

    rounded: dict[str, Any] = shorten(model.model_dump(exclude=exclude))
    return rounded


def _json(value: object) -> str:
    return orjson.dumps(value).decode()
