from datetime import date

import pytest

from historian_models.builtin.periods import find_periods, find_time_phrases

TODAY = date(2025, 6, 18)


def spans(text):
    return [
        tuple(day and day.isoformat() for day in (period.start, period.end))
        for period in find_periods(text, TODAY)
    ]


@pytest.mark.parametrize(
    ("text", "start", "end"),
    [
        ("LDL 2019", "2019-01-01", "2019-12-31"),
        ("back in '19", "2019-01-01", "2019-12-31"),
        ("in February 2024", "2024-02-01", "2024-02-29"),
        ("on the 3rd of May, 2021", "2021-05-03", "2021-05-03"),
        ("on May 3, 2021", "2021-05-03", "2021-05-03"),
        ("2021-05-03", "2021-05-03", "2021-05-03"),
        ("on 25/03/2024", "2024-03-25", "2024-03-25"),
        ("on 3/25/24", "2024-03-25", "2024-03-25"),
        ("since the start of 2018", "2018-01-01", None),
        ("from 2018 onwards?", "2018-01-01", None),
        ("from 2018 on", "2018-01-01", None),
        ("from 2018 to now", "2018-01-01", None),
        ("between 2018 and today", "2018-01-01", None),
        ("since the end of 2018", "2019-01-01", None),
        ("after 2018", "2019-01-01", None),
        ("before March 2018", None, "2018-02-28"),
        ("before the end of 2018", None, "2018-12-31"),
        ("until 2018", None, "2018-12-31"),
        ("between 2016 and 2019", "2016-01-01", "2019-12-31"),
        ("2016-2019", "2016-01-01", "2019-12-31"),
        ("from March to June 2021", "2021-03-01", "2021-06-30"),
        ("over the last 3 years", "2022-06-19", "2025-06-18"),
        ("in the past year", "2024-06-19", "2025-06-18"),
        ("last year", "2024-01-01", "2024-12-31"),
        ("this year", "2025-01-01", "2025-12-31"),
        ("two years ago", "2023-01-01", "2023-12-31"),
        ("last month", "2025-05-01", "2025-05-31"),
        ("in October", "2024-10-01", "2024-10-31"),
        ("March last year", "2024-03-01", "2024-03-31"),
        ("Q3 2022", "2022-07-01", "2022-09-30"),
        ("the fourth quarter of 2022", "2022-10-01", "2022-12-31"),
        ("the second half of 2022", "2022-07-01", "2022-12-31"),
        ("in the 2010s", "2010-01-01", "2019-12-31"),
    ],
)
def test_a_time_expression_is_read_with_both_ends_included(text, start, end):
    assert spans(text) == [(start, end)]


def test_two_years_side_by_side_are_two_periods():
    assert spans("in 2016 vs 2019") == [("2016-01-01", "2016-12-31"), ("2019-01-01", "2019-12-31")]


@pytest.mark.parametrize("text", ["metformin 2000 mg", "above 2000", "may I see it", "B12 2019.5"])
def test_a_quantity_or_a_verb_is_not_a_date(text):
    assert spans(text) == []


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        ("on 03/04/2024", "4 March 2024 or 3 April 2024"),
        ("on 31 February 2024", "can't read"),
        ("last summer", "Which months"),
        ("after 9999-12-31", "can't read"),
    ],
)
def test_a_doubtful_date_is_asked_about_and_never_guessed(text, asked):
    assert spans(text) == []
    assert asked in find_time_phrases(text, TODAY)[0].doubt
