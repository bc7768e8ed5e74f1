import pytest

from historian_models.provider import Context, ProviderError, TextDelta, ToolSpec
from tests.support.fake_models import Call, Cite, Raw, Reply, Status, Web
from tests.support.fake_models.openai_wire import OpenAIWire
from tests.support.fake_models.turns import Turn

COMPLETED = {"type": "response.completed", "response": {}}


def delta(text):
    return {"type": "response.output_text.delta", "delta": text}


def message(text, *annotations):
    part = {"type": "output_text", "text": text, "annotations": annotations}
    return {"type": "response.output_item.done", "item": {"type": "message", "content": [part]}}


@pytest.mark.parametrize(
    ("chosen", "sent"), [("minimal", "low"), ("none", "none"), ("xhigh", "xhigh")]
)
async def test_the_effort_sent_is_one_that_the_api_takes(fake, chosen, sent):
    with fake.script(Reply("Hello.")) as script:
        await Turn(script, "openai", openai_reasoning_effort=chosen).ask()
    assert script.requests[0].body["reasoning"] == {"effort": sent, "summary": "auto"}


async def test_a_model_that_does_not_reason_is_sent_no_effort(fake):
    with fake.script(Reply("Hello.")) as script:
        turn = Turn(script, "openai", model="gpt-4o")
        await turn.ask()
    assert not {"reasoning", "include"} & script.requests[0].body.keys()
    assert turn.provider.context_window == 128_000


async def test_items_go_back_with_their_encrypted_reasoning_and_phase(fake):
    with fake.script(Reply("Looking.", [Call("get_profile")]), Reply("Done.")) as script:
        turn = Turn(script, "openai")
        await turn.answer(await turn.ask())
    _, reasoning, said, call, output = script.requests[1].body["input"]
    assert (reasoning["encrypted_content"], said["phase"]) == ("gAAAA-whole", "commentary")
    assert output["call_id"] == call["call_id"]


async def test_arguments_that_do_not_parse_are_passed_on_as_written(fake):
    with fake.script(Reply(calls=[Call("get_profile", '{"a": ')])) as script:
        step = await Turn(script, "openai").ask()
    assert step.calls[0].arguments == '{"a": '


async def test_a_tool_is_strict_unless_its_schema_cannot_be(fake):
    open_ended = ToolSpec("note", "Notes.", {"type": "object", "additionalProperties": True})
    closed = ToolSpec("ping", "Pings.", {"type": "object", "properties": {}})
    with fake.script(Reply("Hello.")) as script:
        await Turn(script, "openai", tools=[open_ended, closed]).ask()
    assert [tool["strict"] for tool in script.requests[0].body["tools"]] == [False, True]


async def test_text_that_arrives_together_is_one_delta(fake):
    events = [delta("It"), delta(" is"), delta(" 96."), message("It is 96."), COMPLETED]
    with fake.script(Raw([b"".join(map(OpenAIWire().frame, events))])) as script:
        turn = Turn(script, "openai")
        await turn.ask()
    assert turn.deltas == [TextDelta("It is 96.")]


async def test_a_second_message_is_a_new_paragraph_with_its_own_offsets(fake):
    note = {"type": "url_citation", "url": "https://a.test/", "start_index": 4, "end_index": 8}
    events = [delta("Hm."), message("Hm."), delta("Eat oats"), message("Eat oats", note), COMPLETED]
    with fake.script(Raw(events)) as script:
        turn = Turn(script, "openai")
        step = await turn.ask()
    assert step.text == turn.streamed == "Hm.\n\nEat oats"
    assert [(c.start_index, c.end_index, c.text) for c in step.citations] == [(9, 13, "oats")]


@pytest.mark.parametrize("end", ["cut", "hang"])
async def test_a_completed_reply_survives_what_the_connection_does_next(fake, end):
    with fake.script(Raw([delta("96"), message("96"), COMPLETED], end=end)) as script:
        assert (await Turn(script, "openai").ask()).text == "96"


async def test_a_cut_message_goes_back_without_its_orphaned_reasoning(fake):
    reasoning = {"type": "response.output_item.done", "item": {"type": "reasoning", "id": "rs_x"}}
    events = [reasoning, delta("It is"), {"type": "response.incomplete", "response": {}}]
    with fake.script(Raw(events), Reply("96.")) as script:
        turn = Turn(script, "openai")
        await turn.answer(await turn.ask(), Context("Go on."))
    assert script.requests[1].body["input"][1] == {"role": "assistant", "content": "It is"}


REFUSAL = {"type": "message", "content": [{"type": "refusal", "refusal": "I can't help."}]}


@pytest.mark.parametrize(
    ("event", "code"),
    [
        ({"type": "response.output_item.done", "item": REFUSAL}, "provider_refused"),
        ({"type": "error", "code": None, "message": "Oops"}, "provider_unavailable"),
        ({"type": "error", "code": "rate_limit_exceeded"}, "provider_rate_limited"),
        ({"type": "error", "error": {"code": "insufficient_quota"}}, "provider_quota"),
        ({"type": "error", "code": "context_length_exceeded"}, "provider_context_overflow"),
        (
            {"type": "response.failed", "response": {"error": {"code": "bio_policy"}}},
            "provider_refused",
        ),
        ({"type": "response.output_item.done"}, "provider_incomplete"),
    ],
)
async def test_a_failure_inside_the_stream_is_raised(fake, event, code):
    with fake.script(Raw([event, COMPLETED])) as script, pytest.raises(ProviderError) as raised:
        await Turn(script, "openai").ask()
    assert raised.value.code == code


async def test_a_web_page_in_place_of_a_reply_points_at_the_url(fake):
    script = fake.script(Raw([b"<html>Sign in</html>"], content_type="text/html"))
    with script, pytest.raises(ProviderError, match=r"a web page.*OPENAI_BASE_URL"):
        await Turn(script, "openai").ask()


async def test_the_sdk_does_not_retry(fake):
    with fake.script(Status(500)) as script, pytest.raises(ProviderError):
        await Turn(script, "openai").ask()
    assert len(script.requests) == 1


@pytest.mark.parametrize("provider", ["openai", "google"])
async def test_web_citations_count_utf16_units_and_link_only_to_the_web(fake, provider):
    cites = [
        Cite("Run", "javascript:alert(1)"),
        Cite("oats", "https://www.a.test/oats", "Oats"),
        Cite("µg 🙂", "http://b.test/", "Doses"),
        Cite("Eat", "https://www.a.test/oats", "Oats"),
    ]
    reply = Reply("Run 🏃. Eat oats, 5 µg 🙂", web=Web(["lower ldl"], cites))
    with fake.script(reply) as script:
        turn = Turn(script, provider, web_search=True)
        step = await turn.ask()
    assert [(c.start_index, c.end_index, c.text, c.source_indices) for c in step.citations] == [
        (12, 16, "oats", (0,)),
        (20, 25, "µg 🙂", (1,)),
        (8, 11, "Eat", (0,)),
    ]
    assert {citation.kind for citation in step.citations} == {"web"}
    assert [(r.title, r.display_url) for r in step.web_results] == [
        ("Oats", "a.test"),
        ("Doses", "b.test"),
    ]
    assert [d.queries for d in turn.deltas if hasattr(d, "queries")] == [("lower ldl",)]
