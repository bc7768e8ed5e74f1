"""What goes in each cell of a table of results, and the truth about each row."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Row:
    key: str
    # The lines of each cell.
    cells: list[list[str]]
    # Which cells hold a flagged value.
    flagged: set[int]
    # A line in small print under the name.
    note: str
    truths: list[dict]


class Columns:
    def __init__(self, style, heading):
        self.style, self.heading = style, heading
        draws = list(range(len(heading.draws)))
        if style.layout == "cumulative" and style.pick("latest", ["first", "last"]) == "last":
            draws.reverse()
        self.dated = style.layout == "previous" and style.pick(
            "previous-date", ["header", "cell", "none"]
        )
        # What each column holds, and of which draw.
        self.kinds = []
        for column in style.columns:
            if column == "dates":
                self.kinds += [("value", draw) for draw in draws]
            else:
                self.kinds.append((column, int(column == "previous")))

    def header(self):
        cells = []
        for kind, draw in self.kinds:
            title = [self.style.titles[kind.split("+")[0]]]
            if kind == "value" and self.style.layout == "cumulative":
                title = [self._date(draw)]
            elif kind == "previous" and self.dated == "header":
                title.append(self._date(draw))
            cells.append(title)
        return cells

    def rows(self, result):
        style, rows = self.style, []
        for n, line in enumerate(result.lines):
            cells = [self._cell(kind, result, line[draw], n == 0) for kind, draw in self.kinds]
            today = [(at, d) for at, (kind, d) in enumerate(self.kinds) if kind.startswith("value")]
            noted = style.has("method-lines") and n == len(result.lines) - 1
            rows.append(
                Row(
                    result.key,
                    cells,
                    {at for at, draw in today if line[draw].flag and style.flag_place != "none"},
                    f"{style.titles['method']}: {result.method}" if noted else "",
                    [self._truth(result, line[draw], draw) for _, draw in today],
                )
            )
        return rows

    def _date(self, draw):
        return self.heading.date(self.heading.draws[draw], in_column=True)

    def _cell(self, kind, result, reading, first):
        style = self.style
        kind, _, joined = kind.partition("+")
        unit = f" {reading.unit}" if joined and reading.unit else ""
        flag = style.flags.get(reading.flag, "")
        if kind == "name":
            mark = "{01}" if style.has("footnote-marks") else ""
            name = result.name + mark if first else ""
            return [(name + (unit and f" ({reading.unit})")).strip()]
        if kind == "value":
            before, after = (flag if style.flag_place == at else "" for at in ("before", "after"))
            return [f"{before} {reading.text}{unit} {after}".strip()]
        if kind == "range":
            return [line + unit for line in reading.range_lines]
        if kind == "previous":
            return [reading.text + (f"  {self._date(1)}" if self.dated == "cell" else "")]
        return [{"unit": reading.unit, "flag": flag, "method": first * result.method}[kind]]

    def _truth(self, result, reading, draw):
        truth = truth_of(result, reading)
        if self.style.layout == "cumulative":
            truth["date"] = self.heading.draws[draw].isoformat()
        return truth


def truth_of(result, reading):
    return {
        "name": result.name,
        "value": reading.value,
        "comparator": reading.comparator,
        "unit": reading.unit.replace("{", "^").replace("}", "") or None,
        "referenceMin": reading.low,
        "referenceMax": reading.high,
        "printed": reading.text,
        "flag": reading.flag,
        "key": result.key,
    }
