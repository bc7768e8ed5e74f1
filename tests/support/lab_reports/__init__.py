"""Made-up lab reports, each with the truth about it. A seed always gives the same report.

Beside what a reader should find, each result's truth has `printed` (the value's text), `key` (its
row of data/analytes.psv) and `flag` (where it stands to its range, whether or not that is printed).
"""

import random
from dataclasses import dataclass

from tests.support.lab_reports.body import draw_values
from tests.support.lab_reports.cells import Columns
from tests.support.lab_reports.flow import draw_panels
from tests.support.lab_reports.heading import Heading
from tests.support.lab_reports.other_papers import PAPERS
from tests.support.lab_reports.results import choose_panels
from tests.support.lab_reports.sheet import Sheet
from tests.support.lab_reports.style import Style


@dataclass(frozen=True)
class Made:
    pdf: bytes
    truth: dict


def make_report(seed: int) -> Made:
    rng = random.Random(seed)
    is_lab_report = rng.random() >= 1 / 15
    style = Style(rng)
    heading, sheet = Heading(style), Sheet(style)
    facts = _lab_report(sheet, heading) if is_lab_report else _other_paper(sheet, heading)
    truth = {
        "language": style.language,
        "scanned": False,
        "pages": sheet.page,
        "isLabReport": is_lab_report,
    }
    return Made(sheet.finish(), truth | facts)


def _lab_report(sheet, heading):
    style = sheet.style
    heading.draw(sheet, style.words["title"])
    sheet.on_new_page = lambda: heading.draw_again(sheet)
    age = heading.draws[0].year - heading.born.year
    draws = [draw_values(style.rng, heading.sex, age) for _ in heading.draws]
    panels = choose_panels(style, heading.sex, draws)
    biomarkers = draw_panels(sheet, Columns(style, heading), panels)
    return {
        "labName": heading.lab,
        "testDate": None if heading.ambiguous else heading.draws[0].isoformat(),
        "ambiguousDate": heading.ambiguous,
        "clientName": heading.patient,
        "clientGender": heading.sex,
        "clientBirthday": None if heading.ambiguous else heading.born.isoformat(),
        "orderingDoctor": style.words["doctor"],
        "features": sorted(style.features),
        "biomarkers": biomarkers,
    }


def _other_paper(sheet, heading):
    kind = sheet.style.rng.choice(list(PAPERS))
    if kind != "invoice":
        heading.lab = sheet.style.words["doctor"]
    PAPERS[kind](sheet, heading)
    features = [f"locale:{sheet.style.locale}", f"not-lab:{kind}"]
    return {"labName": None, "testDate": None, "features": features, "biomarkers": []}
