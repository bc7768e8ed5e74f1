"""Results as a laboratory prints them, each with what it means."""

from dataclasses import dataclass

from tests.support.lab_reports.body import IN_WORDS, limits
from tests.support.lab_reports.knowledge import PANELS, analytes

# What a laboratory prints in place of a value that is beyond what it measures.
CENSORED = {"egfr": (">", 90, 0), "crp": ("<", 0.5, 1), "rf": ("<", 10, 0)}


@dataclass(frozen=True)
class Reading:
    text: str
    value: float | str
    range_lines: tuple[str, ...]
    unit: str = ""
    comparator: str | None = None
    low: float | None = None
    high: float | None = None
    flag: str | None = None


@dataclass(frozen=True)
class Result:
    key: str
    name: str
    method: str
    # A line for each unit. In a line, a reading for each draw, the latest first.
    lines: list[list[Reading]]


def choose_panels(style, sex, draws):
    """Each panel's title and results."""
    rng = style.rng
    chosen = rng.sample([p for p in PANELS if p != "differential"], rng.choice([2, 2, 3, 4, 6]))
    if "blood" in chosen and rng.random() < 0.8:
        chosen.append("differential")
    panels = []
    for panel, title in zip(PANELS, style.words["panel"], strict=True):
        if panel in chosen:
            members = [a for a in analytes().values() if a["panel"] == panel]
            whole = panel in ("blood", "differential")
            kept = [a for n, a in enumerate(members) if whole or n < 2 or rng.random() < 0.8]
            panels.append((title, [_result(style, a, sex, draws) for a in kept]))
    return panels


def scales(style, analyte):
    """The unit, factor and decimals of each line that an analyte is printed on."""
    unit, decimals = analyte["unit"], int(analyte["decimals"])
    if unit in ("millions", "thousands"):
        unit, factor = style.counts[unit == "thousands" :: 2]
        style.features.add(f"counts:{style.counts[1]}")
        return [(unit, factor, decimals if factor == 1 else 0)]
    found = [(unit, 1, decimals)]
    if analyte["si"]:
        unit, factor, decimals = analyte["si"].split()
        found.insert(0 if style.si else 1, (unit, float(factor), int(decimals)))
        if style.has("two-units") and float(factor) != 1 and analyte["panel"] != "blood":
            style.features.add("two-units")
            return found
    return found[:1]


def _result(style, analyte, sex, draws):
    key = analyte["key"]
    name = style.spelt(style.one_of(analyte[style.language]))
    if analyte["range"] in IN_WORDS:
        lines = [_in_words(style, analyte["range"], [draw[key] for draw in draws])]
    else:
        lines = [
            [_in_figures(style, analyte, sex, draw[key], scale) for draw in draws]
            for scale in scales(style, analyte)
        ]
    name = name.upper() if style.has("upper-case-names") else name
    return Result(key, name, style.rng.choice(style.words["methods"]), lines)


def _in_words(style, kind, findings):
    style.features.add(f"value:{kind}")
    if kind == "titre":
        texts = [f"1:{style.rng.choice([80, 160, 320]) if found else 40}" for found in findings]
        return [Reading(text, text, (f"<{style.gap}1:80",)) for text in texts]
    pairs = zip(*(words.split(";") for words in style.words["finding"]), strict=True)
    pair = style.rng.choice(list(pairs))
    return [Reading(pair[found], pair[found], (pair[0],)) for found in findings]


def _in_figures(style, analyte, sex, amount, scale):
    unit, factor, decimals = scale
    value, comparator, shown = round(amount * factor, decimals), None, decimals
    sign, edge, places = CENSORED.get(analyte["key"], (None, 0, 0))
    if (sign == ">" and value > edge) or (sign == "<" and value < max(edge, 2.5)):
        value, comparator, shown = edge, sign, places
        style.features.add("value:comparator")

    def bounds(of):
        return [None if x is None else round(x * factor, decimals) for x in limits(analyte, of)]

    low, high = bounds(sex)
    if None in (low, high) and value in (low, high):
        # Laboratories differ on whether 200 is within "<200", so no value stands on such a limit.
        value = round(value + (1 if high is None else -1) * 10**-decimals, decimals)
    text = (f"{comparator}{style.gap}" if comparator else "") + style.number(value, shown)
    lines = (_range(style, low, high, decimals),)
    if style.has("ranges-by-sex") and " " in analyte["range"]:
        style.features.add("ranges-by-sex")
        sexes = zip(style.words["sex"], ("male", "female"), strict=True)
        lines = tuple(f"{word}: {_range(style, *bounds(of), decimals)}" for word, of in sexes)
    elif style.has("bracketed-ranges"):
        lines = (f"({lines[0]})",)
    unit = style.spelt(unit)
    if style.has("lower-case-litres"):
        unit = unit.replace("L", "l")
    flag = "high" if high is not None and value > high else None
    flag = "low" if low is not None and value < low else flag
    return Reading(text, value, lines, unit, comparator, low, high, flag)


def _range(style, low, high, decimals):
    worded = style.has("worded-ranges")
    if worded and high is not None:
        style.features.add("worded-ranges")
    if low is not None and high is not None:
        dash = f" {style.words['to']} " if worded else style.dash
        return style.number(low, decimals) + dash + style.number(high, decimals)
    style.features.add("one-sided-range")
    if high is None:
        return f">{style.gap}{style.number(low, decimals)}"
    sign = f"{style.words['up_to']} " if worded else f"<{style.gap}"
    return sign + style.number(high, decimals)
