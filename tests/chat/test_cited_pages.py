import datetime as dt

import pytest

from historian_chat.one_shot import build_context
from historian_chat.sources import used_sources
from historian_models.provider import Step
from historian_record.lookups import run_tool
from tests.support.api import add, ask, lab, result
from tests.support.documents import ECHO, LETTER, document
from tests.support.fake_models import Call, Reply
from tests.support.memory_record import MemoryRecord


@pytest.mark.parametrize(
    ("answer", "cited"),
    [
        ("It was 58.5% (report of March 12, 2024, p. 2).", {"scan_0042.pdf": (2,)}),
        ("See pages 1-2 of the clinic letter.", {"Clinic letter": (1, 2)}),
        ("It says: we will arrange an MRI and a CT.", {"Clinic letter": (2,)}),
        ("On page 2: “no sign of mitral stenosis. See page 1”", {"scan_0042.pdf": (2,)}),
        ("It is on page 2.", {}),
        ("The clinic letter has it on page 9.", {}),
    ],
)
async def test_a_source_has_pages_only_where_the_answer_tells_them(answer, cited):
    reply = await run_tool(MemoryRecord([ECHO, LETTER]), "search_events", {})
    sources = used_sources(Step(answer), [reply], None)
    assert {source.title: source.pages for source in sources if source.pages} == cited


async def test_the_one_shot_context_gives_a_long_documents_passage_under_its_page():
    pages = ["Echocardiogram views were taken. " * 300] * 6 + ["The ejection fraction is 58%."]
    record = MemoryRecord([document("2024-03-12", "Echocardiogram", *pages)])
    question = "What did my echocardiogram say about the ejection fraction?"
    context = await build_context(record, question, dt.date(2025, 1, 1), 2_000)
    assert "- Page 7: […] The ejection fraction is 58%." in context.text
    (source,) = used_sources(Step("58%, on page 7."), [], context)
    assert source.pages == (7,)


def test_builtin_cites_the_page_and_other_sources_have_no_pages(stack):
    client = stack.account(provider="builtin")
    echo = add(client, ECHO)
    add(client, LETTER)
    add(client, lab("2024-01-05", result("LDL", 96)))
    answer = ask(client, "what did my echocardiogram say about the ejection fraction?")
    assert "58.5%" in answer["content"]
    assert [(s["eventId"], s["pages"]) for s in answer["sources"]] == [(echo["id"], [2])]
    (letter,) = ask(client, "what does the cardiology letter say?")["sources"]
    assert letter["pages"] == [1, 2]
    (source,) = ask(client, "What was my latest LDL?")["sources"]
    assert set(source) == {"eventId", "type", "date", "title"}


def test_a_model_is_given_the_page_and_its_source_carries_it(stack, fake_models):
    client = stack.account(provider="openai", embodiedMode=False)
    add(client, ECHO)
    search = Reply(calls=[Call("search_events", {"query": "ejection fraction"})])
    with fake_models.script(search, Reply("It was 58.5% (page 2).")) as script:
        answer = ask(client, script.marker)
    assert '"page":2' in script.requests[-1].tool_outputs[-1]
    assert answer["sources"][0]["pages"] == [2]
