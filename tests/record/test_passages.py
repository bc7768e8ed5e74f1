import json
from uuid import UUID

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
