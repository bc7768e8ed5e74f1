import datetime as dt
import json
from uuid import uuid4

import pytest

from historian_contracts.errors import HistorianError
from historian_contracts.extraction import DateDoubt, ExtractedBiomarker, ExtractionResult
from historian_contracts.profile import Profile
from historian_contracts.uploads import Corrections, media_type
from historian_extraction.uploads.person import CorrectedName, identity_warnings, renamed
from historian_gateway.uploads.old_readings import stored_reading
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
    earlier = row(141).undated(DateDoubt(text="03/04/2023"), "In any words at all.")
    result = reading(row(120), earlier, test_date=dt.date(2024, 6, 18))
    with pytest.raises(HistorianError, match="date is not known"):
        saved(result)
    rows = [row(120).model_dump(), earlier.model_dump() | {"date": "2023-04-03"}]
    assert saved(result, biomarkers=rows) == {"2023-04-03": [141], "2024-06-18": [120]}


def test_a_date_order_settles_each_column_and_is_learnt():
    doubts = [
        DateDoubt(text="03/04/2023", choices=("2023-04-03", "2023-03-04")),
        DateDoubt(text="05/06/2024", choices=("2024-06-05", "2024-05-06")),
    ]
    result = reading(row(141).undated(doubts[0], "?"), row(120).undated(doubts[1], "?"))
    assert saved(result, date_order="mdy") == {"2023-03-04": [141], "2024-05-06": [120]}
    assert review(uuid4(), result, Corrections(date_order="mdy")).date_order == "mdy"
    plain = reading(row(141), test_date="2024-06-18")
    assert review(uuid4(), plain, Corrections(date_order="mdy")).date_order is None


def stored_before_the_fields(*reasons, **fields):
    rows = [
        {"name": "LDL", "value": 100 + n, "page": 1, "box": [0, n / 10, 1, 1], "reviewReasons": why}
        for n, why in enumerate(reasons)
    ]
    return stored_reading(json.dumps({"success": True, "biomarkers": rows} | fields))


@pytest.mark.parametrize(
    "reason",
    [
        'Its date, "03/04/23", can\'t be settled. Give --date-order dmy or mdy.',
        "Its date is 2023-04-03 to a model, but day and month may be the other way round.",
        "Its date is 2023-04-03 to a model, and none to the local reader.",
    ],
)
def test_a_row_stored_with_its_doubt_in_words_keeps_it(reason):
    result = stored_before_the_fields([], ["It is odd.", reason], testDate="2024-06-18")
    with pytest.raises(HistorianError, match="date is not known"):
        saved(result)
    if "settled" in reason:
        assert saved(result, date_order="dmy") == {"2023-04-03": [101], "2024-06-18": [100]}


def test_a_report_stored_with_its_doubt_in_words_still_teaches_the_order():
    warning = 'The collection date, "03/04/2024", may be 3 April 2024 or 4 March 2024.'
    result = stored_before_the_fields([], warnings=[warning])
    with pytest.raises(HistorianError, match="may be 3 April"):
        saved(result)
    assert review(uuid4(), result, Corrections(test_date="2024-03-04")).date_order == "mdy"


def test_the_words_of_a_reading_that_has_the_fields_mean_nothing():
    result = reading(row(141).doubted("Its date is fine."), test_date="2024-06-18")
    assert stored_reading(result.model_dump_json()) == result


def test_figures_that_a_model_found_in_a_letter_never_replace_the_letter():
    letter = {"title": "Clinic letter", "text": ["Her LDL was 141."]}
    result = reading(row(141), document=letter, test_date="2024-06-18")

    def kinds(result, **corrections):
        return [e.type for e in review(uuid4(), result, Corrections(**corrections)).events]

    assert kinds(result) == ["document", "lab_result"]
    assert kinds(result, biomarkers=[]) == ["document"]
    with pytest.raises(HistorianError, match="date is not known"):
        kinds(reading(row(141, "2024-01-20"), document=letter))
    with pytest.raises(HistorianError, match="no row to save"):
        kinds(reading(row(141), test_date="2024-06-18"), biomarkers=[])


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
