import pytest

from historian_models.gemini.grounding import Grounding
from historian_models.gemini.provider import _contents
from historian_models.provider import ProviderError, ToolOutput, ToolsRefusedError, UserText
from historian_models.transcript import Reply as Said
from historian_models.transcript import Request
from tests.support.fake_models import Call, Raw, Reply, Status, Web
from tests.support.fake_models.turns import Turn


def ending(reason, *parts):
    return {"candidates": [{"content": {"role": "model", "parts": parts}, "finishReason": reason}]}


def cited(parts, segment, **support):
    grounding = Grounding()
    grounding.add({"grounding_chunks": [{"web": {"uri": "https://a.test/"}}]})
    support = {"segment": segment, "grounding_chunk_indices": [0]} | support
    grounding.add({"grounding_supports": [support]})
    return grounding.citations(parts)


@pytest.mark.parametrize(
    ("model", "level"), [("gemini-3-pro-preview", "LOW"), ("gemini-2.5-flash", None)]
)
async def test_the_thinking_level_goes_to_models_that_take_one(fake, model, level):
    with fake.script(Reply("Hello.")) as script:
        await Turn(script, "google", model=model, gemini_thinking_level="low").ask()
    config = script.requests[0].body["generationConfig"]
    assert config["thinkingConfig"].get("thinkingLevel") == level
    assert "temperature" not in config


async def test_only_the_first_of_parallel_calls_goes_back_signed(fake):
    calls = [Call("get_profile"), Call("get_recent_labs", {"limit": 3, "date_range": None})]
    with fake.script(Reply(calls=calls), Reply("Done.")) as script:
        turn = Turn(script, "google")
        await turn.answer(await turn.ask())
    _, said, outputs = script.requests[1].body["contents"]
    assert ["thoughtSignature" in part for part in said["parts"]] == [True, False]
    assert said["parts"][1]["functionCall"]["args"] == {"limit": 3, "date_range": None}
    assert len(outputs["parts"]) == 2


async def test_search_and_function_calls_combine(fake):
    web = Web(["ldl target"], suggestions_html="<div>chips</div>")
    with fake.script(Reply(calls=[Call("get_profile")], web=web), Reply("Done.")) as script:
        turn = Turn(script, "google", web_search=True)
        step = await turn.ask()
        await turn.answer(step)
    assert step.search_suggestions_html == "<div>chips</div>"
    replayed = script.requests[1].body["contents"][1]["parts"]
    kinds = [(part.keys() - {"thoughtSignature"}).pop() for part in replayed]
    assert kinds == ["toolCall", "toolResponse", "functionCall"]


async def test_calls_without_ids_are_told_apart_but_answered_without_them(fake):
    call = {"functionCall": {"name": "get_profile"}}
    with fake.script(Raw([ending("STOP", call, call)])) as script:
        step = await Turn(script, "google").ask()
    assert len({call.id for call in step.calls}) == 2
    assert step.calls[0].arguments == "{}"
    entries = [UserText("Hi"), Said(step), ToolOutput(step.calls[0].id, "get_profile", "No JSON")]
    assert _contents(Request("", entries))[-1]["parts"] == [
        {"function_response": {"name": "get_profile", "response": {"output": "No JSON"}}}
    ]


@pytest.mark.parametrize(
    ("event", "code", "said"),
    [
        (ending("RECITATION"), "provider_refused", "RECITATION"),
        (ending("SPII"), "provider_refused", "SPII"),
        (ending("OTHER"), "provider_incomplete", "OTHER"),
        (ending("MALFORMED_FUNCTION_CALL"), "provider_refused_tools", "MALFORMED"),
        (ending("MISSING_THOUGHT_SIGNATURE"), "provider_refused_tools", "SIGNATURE"),
        ({"promptFeedback": {"blockReason": "BLOCKLIST"}}, "provider_refused", "BLOCKLIST"),
    ],
)
async def test_each_way_of_stopping_is_named(fake, event, code, said):
    with fake.script(Raw([event])) as script, pytest.raises(ProviderError, match=said) as raised:
        await Turn(script, "google").ask()
    assert raised.value.code == code
    assert isinstance(raised.value, ToolsRefusedError) == (code == "provider_refused_tools")


@pytest.mark.filterwarnings("ignore:.*not a valid FinishReason")
async def test_a_reason_newer_than_the_sdk_is_no_success(fake):
    script = fake.script(Raw([ending("NEW_FILTER", {"text": "It is 9"})]))
    with script, pytest.raises(ProviderError, match="NEW_FILTER"):
        await Turn(script, "google").ask()


async def test_a_limit_per_minute_is_retried_after_the_delay_in_the_body(fake):
    details = [{"violations": [{"quotaId": "RequestsPerMinute"}]}, {"retryDelay": "17s"}]
    body = {"error": {"code": 429, "message": "You exceeded your quota.", "details": details}}
    with fake.script(Status(429, body=body)) as script, pytest.raises(ProviderError) as raised:
        await Turn(script, "google").ask()
    assert (raised.value.code, raised.value.retry_after) == ("provider_rate_limited", 17)


async def test_googles_own_variables_do_not_turn_to_vertex(fake, monkeypatch):
    monkeypatch.setenv("GOOGLE_GENAI_USE_VERTEXAI", "true")
    with fake.script(Reply("Hello.")) as script:
        assert (await Turn(script, "google").ask()).text == "Hello."


@pytest.mark.parametrize(
    ("parts", "segment", "span"),
    [
        (["é oats"], {"start_index": 3, "end_index": 7}, (2, 6)),
        (["Oats"], {"end_index": 4}, (0, 4)),
        (["oats. ", "", "é oats"], {"part_index": 2, "start_index": 3, "end_index": 7}, (8, 12)),
        (["oats. ", "é oats"], {"start_index": 3, "end_index": 7, "text": "oats"}, (8, 12)),
        (["Eat oats"], {"start_index": 50, "end_index": 54, "text": "oats"}, (4, 8)),
    ],
)
def test_a_segment_is_found_by_its_bytes_within_its_part(parts, segment, span):
    assert [(c.start_index, c.end_index) for c in cited(parts, segment)] == [span]


@pytest.mark.parametrize(
    "segment",
    [{}, {"end_index": 1}, {"end_index": 99}, {"end_index": 4, "text": "oats"}, {"text": "rye"}],
)
def test_a_segment_that_cannot_be_placed_cites_nothing(segment):
    assert cited(["é oats oats"], segment) == ()


def test_a_citation_keeps_its_best_confidence_and_only_chunks_that_exist():
    support = {"confidence_scores": [0.4, 0.8], "grounding_chunk_indices": [0, 5]}
    (citation,) = cited(["Oats"], {"end_index": 4}, **support)
    assert (citation.confidence, citation.source_indices) == (0.8, (0,))
