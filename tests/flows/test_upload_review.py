import datetime as dt
from uuid import uuid4

import pytest

from historian_contracts.errors import HistorianError
from historian_contracts.extraction import ExtractedBiomarker, ExtractionResult
from historian_contracts.profile import Profile
from historian_contracts.uploads import Corrections, media_type
from historian_extraction.uploads.person import CorrectedName, identity_warnings, renamed
from historian_gateway.uploads.review import review
from historian_record.units import unit_key


def row(value, date=None, name="LDL", **fields):
    box = (0, value / 1000, 1, 1)
    return ExtractedBiomarker(
        name=name, value=value, unit="mg/dL", page=1, box=box, date=date, **fields
    )


def reading(*rows, **fields):
    return ExtractionResult(success=True, biomarkers=rows, **fields)


def saved(result, **corrections):
    events = review(uuid4(), result, Corrections(**corrections)).events
    return {str(event.date): [each.value for each in event.biomarkers] for event in events}


def test_a_cumulative_report_gives_one_event_for_each_date():
    result = reading(row(120, "2024-06-18"), row(141, "2023-02-20"), test_date="2024-06-18")
    assert saved(result) == {"2023-02-20": [141], "2024-06-18": [120]}
    with pytest.raises(HistorianError, match="several dates"):
        saved(result, test_date="2024-06-19")


def test_a_row_whose_own_date_is_unsettled_never_takes_the_reports():
    earlier = row(141).doubted('Its date, "03/04/2023", can\'t be settled.')
    result = reading(row(120), earlier, test_date=dt.date(2024, 6, 18))
    with pytest.raises(HistorianError, match="date is not known"):
        saved(result)
    rows = [row(120).model_dump(), earlier.model_dump() | {"date": "2023-04-03"}]
    assert saved(result, biomarkers=rows) == {"2023-04-03": [141], "2024-06-18": [120]}


@pytest.mark.parametrize(
    ("printed", "warns"),
    [
        ("EXAMPLE, Jose Maria", False),
        ("Mr J. Example", False),
        ("Ana Example", True),
        ("José Other", True),
    ],
)
def test_a_name_may_be_written_another_way_but_a_surname_is_not_enough(printed, warns):
    found = identity_warnings(reading(client_name=printed), Profile(display_name="José Example"))
    assert bool(list(found)) == warns


def test_a_correction_overrules_the_catalogue_only_at_its_laboratory_and_under_review():
    names = [CorrectedName("north", "ldl", unit_key("mg/dL"), "VLDL")]
    [there] = renamed(reading(row(30), lab_name="North"), names).biomarkers
    [elsewhere] = renamed(reading(row(30), lab_name="South"), names).biomarkers
    assert (there.name, there.needs_review, elsewhere.name) == ("VLDL", True, "LDL")


def test_json_that_quotes_a_pdf_is_not_taken_for_one():
    assert media_type(b'{\n "notes": "%PDF-1.4"}') is None
    assert media_type(b"Content-Type: x\r\n\r\n%PDF-1.4") == "application/pdf"
