import json

import pytest

from historian_contracts.errors import HistorianError
from historian_contracts.events import DRAFT
from historian_contracts.imports import ImportOptions
from historian_extraction.formats import decoding, parse, upload
from historian_extraction.formats.json_text import read_json
from historian_record import spool
from historian_record.spool import Spool
from tests.support.api import export_of

WEIGHT = {"type": "metric", "date": "2024-03-15", "metricName": "Poids µ", "value": -7.25e-7}
TEXT = json.dumps(
    export_of(WEIGHT, WEIGHT | {"isPrivate": True, "notes": None}, count=2),
    indent=1,
    ensure_ascii=False,
)


def refusal(read, content):
    with pytest.raises(HistorianError) as caught:
        read(content)
    return caught.value.message


def read(text, encoding="utf-8"):
    return parse(text.encode(encoding), ImportOptions())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32-be", "cp1252"])
def test_an_export_is_never_read_whole_and_reads_alike_wherever_its_blocks_end(
    encoding, monkeypatch
):
    whole = read(TEXT)
    assert [event.metric_name for event in whole.events] == ["Poids µ"] * 2
    monkeypatch.setattr(upload, "MAX_WHOLE_BYTES", 0)
    for size in range(4, 24):
        monkeypatch.setattr(decoding, "_BLOCK_BYTES", size)
        assert read(TEXT + "\r\n\x1a", encoding) == whole


def test_a_streamed_export_is_refused_in_the_words_of_a_whole_one(monkeypatch):
    monkeypatch.setattr(decoding, "_BLOCK_BYTES", 16)
    faulty = [
        *(TEXT[:length] for length in range(1, len(TEXT))),
        *(TEXT.replace("true", bad) for bad in ("NaN", "1e999", "yes", 'true, "value": 1')),
        TEXT.replace("true", "[" * 70 + "]" * 70),
        TEXT.replace("true", "[" * 70_000),
        TEXT.replace("},", "}"),
    ]
    for text in faulty:
        assert refusal(read, text) == refusal(read_json, text)


@pytest.mark.parametrize(
    ("text", "said"),
    [(TEXT + TEXT, "More data follows"), (TEXT[:-1] + ', "events": []}', "is given twice")],
    ids=["two exports", "two lists"],
)
def test_a_second_list_of_events_is_not_dropped_in_silence(text, said):
    assert said in refusal(read, text)


def test_spooled_events_come_back_in_order_or_in_whole_days(monkeypatch):
    monkeypatch.setattr(spool, "_IN_MEMORY", 4)
    monkeypatch.setattr(spool, "_BATCH", 3)
    days = [f"2024-03-1{number % 3}" for number in range(7)]
    events = [DRAFT.validate_python(WEIGHT | {"date": d, "value": n}) for n, d in enumerate(days)]
    spooled = Spool(events)
    assert spooled.is_on_disk
    assert (list(spooled), spooled[-1], spooled[1:3]) == (events, events[-1], events[1:3])
    batches = [[event.value for event in files[0]] for files in spooled.batches()]
    assert batches == [[0, 3, 6], [1, 4, 2, 5]]
