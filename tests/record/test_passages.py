import datetime as dt
import json
from uuid import UUID

import pytest

from historian_chat.one_shot import build_context
from historian_record.lookups import run_tool
from tests.support.documents import ECHO, document
from tests.support.memory_record import MemoryRecord


async def called(draft, tool, **arguments):
    return json.loads((await run_tool(MemoryRecord([draft]), tool, arguments)).content)


async def test_a_search_gives_the_whole_sentence_and_its_page():
    (passage,) = (await called(ECHO, "search_events", query="mitral stenosis"))["passages"]
    assert passage == {
        "eventId": str(UUID(int=1)),
        "page": 2,
        "text": "There is no sign of mitral stenosis. See page 1 for the indication.",
    }


async def test_passages_are_bounded_and_never_cut_a_number():
    pages = ["123456.789 " * 500 + "biopsies taken " + "123456.789 " * 500] * 30
    found = await called(document("2024-01-01", "Long", *pages), "search_events", query="biopsy")
    assert [passage["page"] for passage in found["passages"]] == [1, 2, 3]
    for passage in found["passages"]:
        assert len(passage["text"]) < 520
        assert set(passage["text"].split()) == {"[…]", "123456.789", "biopsies", "taken"}


async def test_details_number_the_pages_and_read_any_one():
    wanted = {"event_id": str(UUID(int=1))}
    whole = await called(ECHO, "get_event_details", **wanted)
    assert [passage["page"] for passage in whole["passages"]] == [1, 2, 3]
    third = await called(ECHO, "get_event_details", page=3, **wanted)
    assert third["events"][0]["text"] == ["[…]", "[…]", ECHO["text"][2]]
    assert "last page is 3" in (await called(ECHO, "get_event_details", page=4, **wanted))["error"]


@pytest.mark.parametrize(
    ("page", "quoted"),
    [
        ("1. Mild stenosis.\n2. No clot.\n3. Normal size.", "1. Mild stenosis. 2. No clot."),
        ("1. Normal size\n2. Mild stenosis\n3. No clot\n4. Dry", "2. Mild stenosis 3. No clot"),
        ("Summary: 1. Stenosis. 2. No clot. 3. Dry.", "Summary: 1. Stenosis. 2. No clot."),
        ("Mild stenosis. Its grade is\n2. No clot.", "Mild stenosis. Its grade is 2."),
    ],
)
async def test_a_lists_number_stays_with_its_own_item(page, quoted):
    found = await called(document("2024-01-01", "Echo", page), "search_events", query="stenosis")
    assert [passage["text"] for passage in found["passages"]] == [quoted]


async def test_a_model_is_sent_a_results_page_but_not_its_box_or_upload():
    upload = str(UUID(int=77))
    row = {"name": "LDL", "value": 96, "unit": "mg/dL", "page": 2, "box": [0.4321, 0.5, 0.6, 0.7]}
    draft = {"type": "lab_result", "date": "2024-01-05", "uploadId": upload}
    draft["biomarkers"] = [row | {"uploadId": upload}]
    details = await called(draft, "get_event_details", event_id=str(UUID(int=1)))
    assert details["events"][0]["biomarkers"][0]["page"] == 2
    letter = ECHO | {"uploadId": upload}
    context = await build_context(MemoryRecord([draft, letter]), "LDL", dt.date(2025, 1, 1), 4000)
    for sent in (
        details,
        await called(draft, "get_recent_labs"),
        await called(draft, "search_events", query="LDL"),
        await called(draft, "get_biomarker_history", name="LDL"),
        await called(letter, "search_events", query="mitral"),
        context.text,
    ):
        assert "2024-0" in str(sent)
        assert upload not in str(sent)
        assert "4321" not in str(sent)
