import itertools
import json
import socket

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from historian_contracts.turns import ThinkingStep
from historian_models.local.reader import ChatReader
from historian_models.local.think_tags import ThinkTags
from historian_models.provider import Context, ProviderError, TextDelta, ToolsRefusedError
from tests.support.fake_models import Call, Raw, Reply, Status
from tests.support.fake_models.turns import Turn


def chunk(finish_reason=None, **delta):
    return {"choices": [{"delta": delta, "finish_reason": finish_reason}]}


def piece(name=None, arguments=None, **fields):
    return {"function": {"name": name, "arguments": arguments}, **fields}


@pytest.mark.parametrize(("key", "sent"), [("", None), ("own-key", "Bearer own-key")])
async def test_nothing_of_the_openai_account_is_sent(fake, monkeypatch, key, sent):
    for name in ("OPENAI_API_KEY", "OPENAI_ADMIN_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
        monkeypatch.setenv(name, "secret")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Team: secret\nAuthorization: Bearer secret")
    monkeypatch.setenv("HISTORIAN_LOCAL_API_KEY", key)
    with fake.script(Reply("Hello.")) as script:
        await Turn(script, "local").ask()
    headers = script.requests[0].headers
    assert "secret" not in str(headers)
    assert headers.get("authorization") == sent


async def test_the_record_does_not_go_through_a_proxy(fake, monkeypatch):
    with socket.socket() as not_listening, fake.script(Reply("Hello.")) as script:
        not_listening.bind(("127.0.0.1", 0))
        monkeypatch.setenv("http_proxy", f"http://127.0.0.1:{not_listening.getsockname()[1]}")
        monkeypatch.setenv("no_proxy", "")
        assert (await Turn(script, "local").ask()).text == "Hello."


async def test_with_no_model_named_the_servers_first_chat_model_runs(fake):
    with fake.script(Reply("Hello.")) as script:
        await Turn(script, "local", web_search=True).ask()
    assert script.requests[0].model == "fake-local"


async def test_a_server_with_no_model_says_what_to_set(fake, monkeypatch):
    monkeypatch.setattr(fake, "local_models", [])
    with pytest.raises(ProviderError, match="HISTORIAN_LOCAL_MODEL"):
        await Turn(fake.script(), "local").ask()


async def test_a_template_that_would_drop_the_tools_counts_as_refusing_them(fake, monkeypatch):
    monkeypatch.setattr(fake, "local_template", lambda body: json.dumps(body["messages"]))
    with fake.script(Reply("It is 96.")) as script:
        turn = Turn(script, "local")
        with pytest.raises(ToolsRefusedError, match="chat template"):
            await turn.ask()
        assert (await turn.ask(Context("LDL 96"), tools="none")).text == "It is 96."


async def test_a_template_that_shows_the_tools_gets_them(fake, monkeypatch):
    monkeypatch.setattr(fake, "local_template", json.dumps)
    with fake.script(Reply(calls=[Call("get_profile")])) as script:
        assert (await Turn(script, "local").ask()).calls[0].name == "get_profile"


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"error": {"message": "gemma:2b does not support tools"}}, "provider_refused_tools"),
        (
            {"object": "error", "message": '"auto" tool choice needs a flag'},
            "provider_refused_tools",
        ),
        ({"error": "This model's maximum context length is 4096"}, "provider_context_overflow"),
        ({"detail": "No."}, "provider_bad_request"),
    ],
)
async def test_each_servers_error_body_is_understood(fake, body, code):
    with fake.script(Status(400, body=body)) as script, pytest.raises(ProviderError) as raised:
        await Turn(script, "local").ask()
    assert raised.value.code == code


async def test_an_overflow_inside_the_stream_names_the_setting(fake):
    script = fake.script(Raw([b'error: {"code":400,"message":"exceeds the context size"}\n\n']))
    with script, pytest.raises(ProviderError, match="HISTORIAN_LOCAL_CONTEXT"):
        await Turn(script, "local").ask()


async def test_bad_arguments_reach_the_caller_but_do_not_break_the_next_request(fake):
    with fake.script(Reply(calls=[Call("get_profile", '{"a": ')]), Reply("Sorry.")) as script:
        turn = Turn(script, "local")
        step = await turn.ask()
        assert (await turn.answer(step)).text == "Sorry."
    assert step.calls[0].arguments == '{"a": '


async def test_a_server_that_ignores_tool_choice_gets_no_tools_on_the_retry(fake):
    stubborn = Raw([chunk("tool_calls", tool_calls=[piece("get_profile", "{}", id="x")])])
    with fake.script(Reply(calls=[Call("get_profile")]), stubborn, Reply("96.")) as script:
        turn = Turn(script, "local")
        step = await turn.ask()
        with pytest.raises(ProviderError) as raised:
            await turn.answer(step, tools="none")
        await turn.answer(step, tools="none")
    assert raised.value.retryable
    assert script.requests[2].tools == []


DIALECTS = {
    "fragments": [
        piece("a", "", index=0, id="1"),
        piece("b", None, index=1, id="2"),
        piece(None, '{"n":', index=0),
        piece(None, "1}", index=0),
    ],
    "all at index 0": [piece("a", '{"n":1}', index=0, id="1"), piece("b", "{}", index=0, id="2")],
    "no index or id": [piece("a", {"n": 1}), piece("b", {})],
    "one id for both": [piece("a", '{"n":1}', index=0, id="1"), piece("b", "", index=1, id="1")],
    "name repeated": [
        piece("a", '{"n"', index=0, id="1"),
        piece("a", ":1}", index=0, id="1"),
        piece("b", "{}", index=1, id="2"),
    ],
}


@pytest.mark.parametrize("dialect", DIALECTS)
def test_calls_are_put_together_however_they_are_cut(dialect):
    reader = ChatReader(sent_tools=True)
    for one in DIALECTS[dialect]:
        reader.read(chunk(tool_calls=[one]))
    calls = reader.reply().step.calls
    assert [(call.name, call.arguments) for call in calls] == [("a", '{"n":1}'), ("b", "{}")]
    assert len({call.id for call in calls}) == 2


@pytest.mark.parametrize(
    "events",
    [
        [chunk(reasoning="H"), chunk(reasoning="m."), chunk("stop", content="96")],
        [chunk(content="<thi"), chunk(content="nk>Hm.</think>\n\n"), chunk("stop", content="96")],
    ],
)
def test_reasoning_is_thinking_and_never_the_answer(events):
    reader = ChatReader(sent_tools=False)
    deltas = [delta for event in events for delta in reader.read(event)]
    assert deltas == [ThinkingStep(content="Hm."), TextDelta("96")]


@pytest.mark.parametrize(
    ("text", "thought", "answer"),
    [
        ("\n<think>is 3 < 5?</think>\n\nYes, <think>.", "is 3 < 5?", "Yes, <think>."),
        ("<3 mg/L is normal", "", "<3 mg/L is normal"),
        ("<th", "", "<th"),
        ("<think>never closed", "never closed", ""),
    ],
)
@settings(derandomize=True, max_examples=50, deadline=None)
@given(cuts=st.lists(st.integers(0, 45), max_size=12))
def test_think_tags_are_found_wherever_the_stream_is_cut(text, thought, answer, cuts):
    tags, edges = ThinkTags(), [0, *sorted(cuts), len(text) + 45]
    pieces = [tags.split(text[a:b]) for a, b in itertools.pairwise(edges)]
    thoughts, answers = zip(*pieces, tags.split("", last=True), strict=True)
    assert ("".join(thoughts), "".join(answers)) == (thought, answer)
