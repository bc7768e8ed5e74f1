"""A marker's trend, small enough for a row of a table."""

from collections.abc import Callable, Sequence
from statistics import median
from typing import Literal

from reportlab.graphics.shapes import Circle, Drawing, Line, Polygon, PolyLine, String
from reportlab.lib.colors import white

from historian_contracts.biomarkers import Point
from historian_contracts.events import DatePrecision
from historian_gateway.summary import wording
from historian_gateway.summary.gathering import OUT_OF_RANGE
from historian_gateway.summary.lettering import ACCENT, ALERT, BAND, GREY, REGULAR, RULE, SPREAD
from historian_record.printed import show_number

WIDTH, HEIGHT = 170, 44
_LEFT, _RIGHT, _BOTTOM, _TOP = 26.0, WIDTH - 2.0, 9.0, HEIGHT - 1.0
_MARGIN = 4
_MOST_DOTS = 40
MOST_IN_A_LINE = 150
_LEAST_SPAN = 0.15
_LABEL_SIZE = 6.5


def trend(points: Sequence[Point]) -> Drawing | None:
    """None with no number to draw. The band is the range of the latest one."""
    numbers = [(point, point.value) for point in points if not isinstance(point.value, str)]
    if not numbers:
        return None
    first, last = numbers[0][0], numbers[-1][0]
    limits = [at for at in (last.reference_min, last.reference_max) if at is not None]
    values = [value for _, value in numbers]
    least, most = min(values + limits), max(values + limits)
    # Scaled to its own ends, a change of one in a hundred would look like a cliff.
    room = max(0.0, _LEAST_SPAN * max(abs(least), abs(most)) - (most - least)) / 2
    y = _scale(least - room, most + room, _BOTTOM + _MARGIN, _TOP - _MARGIN)
    x = _scale(first.date.toordinal(), last.date.toordinal(), _LEFT + _MARGIN, _RIGHT - _MARGIN)
    drawing = Drawing(WIDTH, HEIGHT)
    if limits:
        low = _BOTTOM if last.reference_min is None else y(last.reference_min)
        high = _TOP if last.reference_max is None else y(last.reference_max)
        corners: list[float] = [_LEFT, low, _RIGHT, low, _RIGHT, high, _LEFT, high]
        drawing.add(Polygon(corners, fillColor=BAND, strokeColor=None))
    drawing.add(Line(_LEFT, _BOTTOM, _RIGHT, _BOTTOM, strokeColor=RULE, strokeWidth=0.5))
    _label_heights(drawing, [*reversed(limits), most, least], y)
    precision: DatePrecision = "day" if (last.date - first.date).days < 365 else "month"
    if first.date == last.date:
        _label(drawing, (_LEFT + _RIGHT) / 2, 1, wording.day(last.date), "middle")
    else:
        _label(drawing, _LEFT, 1, wording.day(first.date, precision), "start")
        _label(drawing, _RIGHT, 1, wording.day(last.date, precision), "end")
    placed = [(point, x(point.date.toordinal()), y(value)) for point, value in numbers]
    _draw_line(drawing, [(across, up) for _, across, up in placed])
    bounds = [each for each in placed[:-1] if each[0].comparator][-_MOST_DOTS:]
    for point, across, up in placed if len(placed) <= _MOST_DOTS else [*bounds, placed[-1]]:
        drawing.add(_mark(point, across, up))
    return drawing


def _scale(least: float, most: float, start: float, end: float) -> Callable[[float], float]:
    # Halved, so that the widest span of floats does not overflow.
    span = most / 2 - least / 2
    return lambda at: start + (end - start) * ((at / 2 - least / 2) / span if span else 0.5)


def _draw_line(drawing: Drawing, path: list[tuple[float, float]]) -> None:
    """Years of daily figures would be a blot, so they become a median and its spread."""
    if len(path) > MOST_IN_A_LINE:
        columns: dict[float, list[float]] = {}
        for across, up in path:
            columns.setdefault(3 * round(across / 3), []).append(up)
        for across, ups in columns.items():
            drawing.add(Line(across, min(ups), across, max(ups), strokeColor=SPREAD, strokeWidth=3))
        path = [(across, median(ups)) for across, ups in columns.items()]
    if path[1:]:
        places = [at for place in path for at in place]
        drawing.add(PolyLine(places, strokeColor=ACCENT, strokeWidth=0.9, strokeLineJoin=1))


def _mark(point: Point, x: float, y: float) -> Circle | Polygon:
    colour = ALERT if point.flag in OUT_OF_RANGE else ACCENT
    if point.comparator is None:
        return Circle(x, y, 1.7, fillColor=colour, strokeColor=None)
    tip = -3 if point.comparator.startswith("<") else 3
    corners = [x - 2.7, y - tip / 2, x + 2.7, y - tip / 2, x, y + tip]
    return Polygon(corners, fillColor=white, strokeColor=colour, strokeWidth=0.8)


def _label_heights(drawing: Drawing, values: list[float], y: Callable[[float], float]) -> None:
    taken: list[float] = []
    for value in values:
        if all(abs(y(value) - other) >= _LABEL_SIZE for other in taken):
            taken.append(y(value))
            text = show_number(value)
            _label(
                drawing, _LEFT - 2, y(value) - 2, text if len(text) < 8 else f"{value:.2g}", "end"
            )


def _label(
    drawing: Drawing, x: float, y: float, text: str, anchor: Literal["start", "middle", "end"]
) -> None:
    drawing.add(
        String(
            x, y, text, fontName=REGULAR, fontSize=_LABEL_SIZE, fillColor=GREY, textAnchor=anchor
        )
    )
