"""Plausible values for one blood draw, in conventional units, that agree with each other."""

from tests.support.lab_reports.knowledge import analytes

IN_WORDS = ("word", "titre")


def limits(analyte, sex):
    ranges = analyte["range"].split()
    text = ranges[-1] if sex == "female" else ranges[0]
    if text[0] == "<":
        return None, float(text[1:])
    if text[0] == ">":
        return float(text[1:]), None
    low, high = text.split("-")
    return float(low), float(high)


def draw_values(rng, sex, age):
    values = {key: _value(rng, analyte, sex) for key, analyte in analytes().items()}
    values["ph"] = rng.choice([5, 5.5, 6, 6.5, 7])
    values["gravity"] = rng.uniform(1.004, 1.03)
    _derive_blood(values)
    values["hdl"] = round(values["hdl"])
    values["cholesterol"] = values["hdl"] + values["ldl"] + values["triglycerides"] / 5
    values["ratio"] = values["cholesterol"] / values["hdl"]
    values["egfr"] = _filtration(values["creatinine"], sex, age)
    return values


def _value(rng, analyte, sex):
    if analyte["range"] in IN_WORDS:
        return rng.random() < (0.6 if analyte["range"] == "titre" else 0.12)
    low, high = limits(analyte, sex)
    if low is None:
        value = high * rng.uniform(0.35, 1.3)
    elif high is None:
        value = low * rng.uniform(0.8, 1.7)
    else:
        beyond = 0.3 * (high - low) if rng.random() < 0.45 else 0
        value = rng.uniform(max(low - beyond, 0.7 * low), high + beyond)
    return round(value, int(analyte["decimals"]))


def _derive_blood(values):
    values["rbc"] = round(values["hb"] / values["mchc"] * 1000 / values["mcv"], 2)
    values["hct"] = round(values["rbc"] * values["mcv"] / 10, 1)
    values["mch"] = values["hb"] / values["rbc"] * 10
    values["neut"] = 100 - sum(values[key] for key in ("lymph", "mono", "eos", "baso"))
    for key in ("neut", "lymph"):
        values[f"{key}#"] = values["wbc"] * values[key] / 100


def _filtration(creatinine, sex, age):
    knee, slope, factor = (0.7, -0.241, 1.012) if sex == "female" else (0.9, -0.302, 1)
    ratio = creatinine / knee
    return 142 * ratio ** (slope if ratio < 1 else -1.2) * 0.9938**age * factor
