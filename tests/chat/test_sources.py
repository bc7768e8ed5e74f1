import pytest

from historian_chat.answer import elapsed_time
from historian_chat.sources import used_sources
from historian_models.provider import Step
from historian_record.lookups import run_tool
from tests.support.api import lab, result
from tests.support.memory_record import MemoryRecord

RECORD = [
    lab("2021-03-01", result("LDL", 140.43), title="a"),
    lab("2022-03-01", result("LDL", 100), title="b"),
    lab("2023-03-01", result("LDL", 100), title="c"),
    lab("2024-03-01", result("LDL", 3), title="d"),
]


@pytest.mark.parametrize(
    ("tool", "answer", "used"),
    [
        ("get_biomarker_history", "It was **140** mg/dL.", "a"),
        ("get_biomarker_history", "It was 100 mg/dL on March 1, 2023.", "c"),
        ("get_biomarker_history", "It was 100 mg/dL twice.", "bc"),
        ("get_biomarker_history", "On 2021-03-01 it was at its highest.", "a"),
        ("get_biomarker_history", "It has fallen.", "abcd"),
        ("get_biomarker_statistics", "The mean is 85.9, and the highest 140.4.", "abcd"),
        ("get_recent_labs", "LDL was 140.4.", "a"),
    ],
)
async def test_sources_are_the_events_that_the_answer_used(tool, answer, used):
    arguments = {} if tool == "get_recent_labs" else {"name": "LDL"}
    reply = await run_tool(MemoryRecord(RECORD), tool, arguments)
    sources = used_sources(Step(answer), [reply], None)
    assert "".join(sorted(source.title for source in sources)) == used


@pytest.mark.parametrize(("seconds", "shown"), [(0.2, "0s"), (59.7, "1m 0s"), (185, "3m 5s")])
def test_elapsed_time_reads_as_minutes_and_seconds(seconds, shown):
    assert elapsed_time(seconds) == shown
