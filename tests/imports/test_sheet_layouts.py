"""One made-up truth, laid out in many ways, reads back as itself."""

import csv
import datetime as dt
import io
import random

import pytest
from babel.dates import format_date

from tests.support.sheets import read, results, workbook

# code: name, unit, the range's ends, and the decimal places of a result
MARKERS = {
    "ldl": ("LDL", "mg/dL", 0, 130, 0),
    "ferritin": ("Ferritin", "ng/mL", 30, 2400, 0),
    "tsh": ("TSH", "mIU/L", 0.4, 4.2, 3),
    "hba1c": ("HbA1c", "%", 4, 5.6, 1),
    "creatinine": ("Creatinine", "µmol/L", 60, 110, 0),
    "weight": ("Weight", "kg", 60, 90, 1),
}
HEADINGS = {
    "en": ("Date", "Test", "Result", "Unit", "Reference range", "Average"),
    "es": ("Fecha", "Prueba", "Resultado", "Unidades", "Valores de referencia", "Promedio"),
    "fr": ("Date", "Analyse", "Résultat", "Unité", "Valeurs de référence", "Moyenne"),
    "de": ("Datum", "Parameter", "Wert", "Einheit", "Referenzbereich", "Mittelwert"),
    "it": ("Data", "Esame", "Risultato", "Unità di misura", "Valori di riferimento", "Media"),
    "pt": ("Data", "Exame", "Resultado", "Unidade", "Valores de referência", "Média"),
    "vi": ("Ngày", "Xét nghiệm", "Kết quả", "Đơn vị", "Khoảng tham chiếu", "Trung bình"),
}
DATES = ["yyyy-MM-dd", "dd/MM/yyyy", "M/d/yy", "d.M.yyyy", "long", "medium", "full", "serial"]


def a_truth(rng):
    days = {dt.date(2015, 1, 1) + dt.timedelta(rng.randrange(3000)) for _ in range(3)}
    truth = {
        (day, code): round(rng.uniform(low + 1, high), places)
        for day in sorted(days)
        for code, (_, _, low, high, places) in MARKERS.items()
        if rng.random() < 0.7
    }
    # This one settles both the order of dates and the decimal mark.
    return {(dt.date(2014, 5, 23), "hba1c"): 5.4} | truth


class Style:
    def __init__(self, rng):
        self.is_workbook = rng.random() < 0.2
        self.language = rng.choice(list(HEADINGS))
        self.dates = rng.choice(DATES + ["cell"] * 8 * self.is_workbook)
        self.units = rng.choice(["column", "heading", "cell"])
        self.marks = rng.choice([".,", ",.", ", ", ".'"])
        self.has_ranges, self.has_summary, self.in_blocks = (rng.random() < 0.5 for _ in range(3))
        self.gap = rng.choice(["", "", "-", "n/a"])

    def date(self, day):
        if self.dates == "serial":
            return (day - dt.date(1899, 12, 30)).days
        if self.dates == "cell":
            return day
        return format_date(day, self.dates, self.language)

    def number(self, value):
        return f"{value:,g}".translate(str.maketrans(".,", self.marks))

    def name(self, code):
        name, unit, *_ = MARKERS[code]
        return f"{name} ({unit})" if self.units == "heading" else name

    def value(self, code, value):
        if value is None:
            return self.gap
        if self.units == "cell":
            return f"{self.number(value)} {MARKERS[code][1]}"
        return value if self.is_workbook else self.number(value)

    def extra_headings(self):
        unit, limits = HEADINGS[self.language][3:5]
        return [unit] * (self.units == "column") + [limits] * self.has_ranges

    def extras(self, code):
        _, unit, low, high, _ = MARKERS[code]
        limits = f"{self.number(low)} - {self.number(high)}"
        return [unit] * (self.units == "column") + [limits] * self.has_ranges


def a_result_a_row(truth, style):
    rows, last = [[*HEADINGS[style.language][:3], *style.extra_headings()]], None
    for (day, code), value in truth.items():
        date = "" if style.in_blocks and day == last else style.date(day)
        rows.append([date, style.name(code), style.value(code, value), *style.extras(code)])
        last = day
    return rows


def dates_across(truth, style):
    days, words = sorted({day for day, _ in truth}, reverse=True), HEADINGS[style.language]
    summary = style.has_summary
    rows = [[words[1], *style.extra_headings(), *map(style.date, days), *words[5:] * summary]]
    for code in MARKERS:
        values = [style.value(code, truth.get((day, code))) for day in days]
        rows.append([style.name(code), *style.extras(code), *values, *[77] * summary])
    return rows


def markers_across(truth, style):
    words = HEADINGS[style.language]
    rows = [[words[0], *map(style.name, MARKERS)]]
    rows += map(list, zip(style.extra_headings(), *map(style.extras, MARKERS), strict=True))
    for day in sorted({day for day, _ in truth}):
        rows.append([style.date(day), *(style.value(c, truth.get((day, c))) for c in MARKERS)])
    return rows + [[words[5], *[77] * len(MARKERS)]] * style.has_summary


def saved(rows, style, rng):
    for _ in range(rng.randrange(3)):
        rows.insert(rng.randrange(1, len(rows) + 1), [""] * len(rows[0]))
    title = rng.choice([[], [["My results, by year"], []], [["Printed", "2025-01-31"]]])
    margin = [""] * rng.randrange(2)
    rows = [margin + row for row in title + rows]
    if style.is_workbook:
        return workbook({"Sheet1": rows})
    separator = rng.choice(",;\t|")
    text = io.StringIO(newline="")
    text.write(f"sep={separator}\n" * (rng.random() < 0.2))
    csv.writer(text, delimiter=separator, lineterminator=rng.choice(["\n", "\r\n"])).writerows(rows)
    encodings = ["utf-8", "utf-8-sig", "utf-16"] + ["cp1252"] * (style.language != "vi")
    return text.getvalue().encode(rng.choice(encodings))


@pytest.mark.parametrize("layout", [a_result_a_row, dates_across, markers_across])
def test_a_truth_reads_back_however_it_is_laid_out(layout):
    for seed in range(80):
        rng = random.Random(seed)
        truth, style = a_truth(rng), Style(rng)
        parsed = read(saved(layout(truth, style), style, rng))
        expected = [
            (str(day), code, value, MARKERS[code][1])
            + (MARKERS[code][2:4] if style.has_ranges else (None, None))
            for (day, code), value in sorted(truth.items())
        ]
        assert results(parsed, "reference_min", "reference_max") == expected, (seed, vars(style))
        assert not parsed.lost, (seed, parsed.skipped)
