"""What OpenAI, Gemini and a local server all do alike."""

import asyncio
import json
import socket

import pytest

from historian_contracts.tool_calls import TOOLS
from historian_contracts.turns import ThinkingStep
from historian_models.provider import Context, Exchange, ProviderError, TextDelta, ToolsRefusedError
from tests.support.fake_models import (
    Call,
    ContextOverflow,
    Hang,
    OutOfQuota,
    Pause,
    Raw,
    RefuseTools,
    Reply,
    Status,
)
from tests.support.fake_models.turns import SYSTEM, Turn

pytestmark = pytest.mark.parametrize("provider", ["openai", "google", "local"])

LABELS = {"openai": "OpenAI", "google": "Gemini", "local": "The local model server"}
KEYS = {"openai": "OPENAI_API_KEY", "google": "GOOGLE_API_KEY", "local": "HISTORIAN_LOCAL_API_KEY"}
URLS = {
    "openai": "OPENAI_BASE_URL",
    "google": "GOOGLE_GEMINI_BASE_URL",
    "local": "HISTORIAN_LOCAL_URL",
}
LOOK_UP = Reply(calls=[Call("get_profile")])


async def happens(event):
    return await asyncio.to_thread(event.wait, 20)


async def failure_of(step):
    with pytest.raises(ProviderError) as raised:
        await step
    return raised.value


async def test_the_streamed_text_is_the_steps_text(fake, provider):
    text = "Your LDL is 2.5 mmol/L 🙂\n\ndata: and\u2028B₁₂ is 300 µg."
    with fake.script(Reply(text, tokens=42)) as script:
        turn = Turn(script, provider)
        step = await turn.ask()
    assert (step.text, turn.streamed) == (text, text)
    assert (step.calls, step.tokens_used, step.cut_short) == ((), 42, False)
    (seen,) = script.requests
    assert (seen.system, seen.tools, seen.web_search) == (SYSTEM, list(TOOLS), False)
    assert (turn.provider.name, turn.provider.model) == (provider, seen.model)


async def test_text_is_heard_before_the_reply_ends(fake, provider):
    pause, heard = Pause(), []

    async def listen(delta):
        heard.append(delta)
        pause.release()

    with fake.script(Reply(["Your LDL", pause, " is 96."])) as script:
        turn = Turn(script, provider)
        await turn.session.step([turn.question], listen)
    assert heard == [TextDelta("Your LDL"), TextDelta(" is 96.")]


async def test_thinking_comes_as_titled_steps_apart_from_the_text(fake, provider):
    thinking = ["**Finding LDL**\n\nOne result.", "**Checking units**\n\nAll mg/dL."]
    with fake.script(Reply(["It is 96."], thinking=thinking)) as script:
        turn = Turn(script, provider)
        await turn.ask()
    assert turn.deltas == [
        ThinkingStep(title="Finding LDL", content="One result."),
        ThinkingStep(title="Checking units", content="All mg/dL."),
        TextDelta("It is 96."),
    ]


async def test_parallel_calls_are_answered_together(fake, provider):
    arguments = {"name": "LDL", "date_range": {"start": "2024-01-01"}}
    calls = [Call("get_biomarker_history", arguments), Call("get_profile")]
    replies = [Reply("Looking.", calls, ["Hm."]), Reply(calls=[Call("list_biomarkers")])]
    with fake.script(*replies, Reply("It is 96.")) as script:
        turn = Turn(script, provider)
        first = await turn.ask()
        last = await turn.answer(await turn.answer(first))
    assert [(call.name, json.loads(call.arguments)) for call in first.calls] == [
        ("get_biomarker_history", arguments),
        ("get_profile", {}),
    ]
    assert (first.text, last.text) == ("Looking.", "It is 96.")
    assert script.requests[2].messages[1:] == [
        ("assistant", "Looking."),
        ("tool", '{"from":"get_biomarker_history"}'),
        ("tool", '{"from":"get_profile"}'),
        ("tool", '{"from":"list_biomarkers"}'),
    ]


async def test_turns_share_a_connection_except_to_a_local_server(fake, provider):
    with fake.script(LOOK_UP, Reply("It is 96."), Reply("Again.")) as script:
        turn = Turn(script, provider)
        await turn.answer(await turn.ask())
        await Turn(script, provider).ask()
    ports = {seen.client_port for seen in script.requests}
    assert len(ports) == (3 if provider == "local" else 1)


async def test_a_session_goes_on_after_an_answer(fake, provider):
    with fake.script(Reply("It is 69.", thinking=["Hm."]), Reply("It is 96.")) as script:
        turn = Turn(script, provider)
        await turn.answer(await turn.ask(), Context("69 is not in the record."))
    assert script.requests[1].messages[1:] == [
        ("assistant", "It is 69."),
        ("user", "69 is not in the record."),
    ]


async def test_earlier_turns_are_plain_messages(fake, provider):
    history = [Exchange("My HDL?", "It is 50.", memo="private note"), Exchange("Hello?", "")]
    with fake.script(Reply("It is 96.")) as script:
        turn = Turn(script, provider, history=history)
        await turn.ask()
    (seen,) = script.requests
    assert seen.messages[:2] == [("user", "My HDL?"), ("assistant", "It is 50.")]
    assert seen.user_text == f"My HDL?\n\nHello?\n\n{turn.question.text}"
    assert "private note" not in seen.text


@pytest.mark.parametrize(("specs", "tools"), [({}, "none"), ({"tools": []}, "auto")])
async def test_a_one_shot_request_declares_no_tools(fake, provider, specs, tools):
    with fake.script(Reply("It is 96.")) as script:
        await Turn(script, provider, **specs).ask(Context("LDL 96"), tools=tools)
    (seen,) = script.requests
    assert "tools" not in seen.body
    assert seen.user_text.endswith("\n\nLDL 96")


async def test_a_fallback_after_calls_keeps_them_and_forbids_more(fake, provider):
    with fake.script(LOOK_UP, Reply("It is 96.")) as script:
        turn = Turn(script, provider)
        await turn.answer(await turn.ask(), Context("LDL 96"), tools="none")
    seen = script.requests[1]
    assert (seen.tools, seen.may_call) == (list(TOOLS), False)
    assert seen.messages[1:] == [("tool", '{"from":"get_profile"}'), ("user", "LDL 96")]


async def test_once_tools_are_refused_their_results_go_as_text(fake, provider):
    with fake.script(LOOK_UP, RefuseTools(), Reply("It is 96.")) as script:
        turn = Turn(script, provider)
        step = await turn.ask()
        error = await failure_of(turn.answer(step))
        answer = await turn.answer(step, Context("LDL 96"), tools="none")
    assert isinstance(error, ToolsRefusedError)
    assert (error.retryable, answer.text) == (False, "It is 96.")
    seen = script.requests[2]
    assert (seen.tools, {role for role, _ in seen.messages}) == ([], {"user"})
    assert 'get_profile({}) returned:\n{"from":"get_profile"}' in seen.user_text


async def test_once_tools_are_refused_web_search_is_not_offered_either(fake, provider):
    with fake.script(RefuseTools(), Reply("It is 96.")) as script:
        turn = Turn(script, provider, web_search=True)
        await failure_of(turn.ask())
        await turn.ask(Context("LDL 96"), tools="none")
    assert "tools" not in script.requests[1].body


async def test_keep_alive_comments_count_as_silence(fake, provider, monkeypatch):
    pauses = [Pause() for _ in range(400)]
    pings = Raw([event for pause in pauses for event in (b": ping\n\n", pause)])

    async def keep_pinging():
        for pause in pauses:
            await asyncio.sleep(0.05)
            pause.release()

    with fake.script(Reply("Warm."), pings) as script:
        await Turn(script, provider).ask()
        monkeypatch.setenv("HISTORIAN_PROVIDER_TIMEOUT", "0.5")
        pinging = asyncio.create_task(keep_pinging())
        error = await failure_of(Turn(script, provider).ask())
        pinging.cancel()
    assert error.code == ("provider_incomplete" if provider == "google" else "provider_timeout")


async def test_half_a_character_makes_a_reply_unreadable(fake, provider):
    content = {"role": "model", "parts": [{"text": "a \ud83d"}]}
    event = json.dumps({"candidates": [{"content": content, "finishReason": "STOP"}]})
    with fake.script(Raw([f"data: {event}\n\n".encode()])) as script:
        assert (await failure_of(Turn(script, provider).ask())).code == "provider_incomplete"


async def test_tools_are_not_blamed_when_none_were_sent(fake, provider):
    with fake.script(Status(400, "The search tool is not supported.")) as script:
        error = await failure_of(Turn(script, provider).ask(tools="none"))
    assert error.code == "provider_bad_request"


@pytest.mark.parametrize(
    ("fault", "code", "retryable"),
    [
        (Status(429), "provider_rate_limited", True),
        (OutOfQuota(), "provider_quota", False),
        (Status(403), "provider_auth", False),
        (Status(500), "provider_unavailable", True),
        (Status(502, body="<html>Bad gateway</html>"), "provider_unavailable", True),
        (Status(503, body=["odd"]), "provider_unavailable", True),
        (Status(400), "provider_bad_request", False),
        (Status(404), "provider_bad_request", False),
        (ContextOverflow(), "provider_context_overflow", False),
        (Reply("It is 9", end="error"), "provider_unavailable", True),
        (Reply("It is 9", end="early"), "provider_incomplete", True),
        (Reply("It is 9", end="cut"), "provider_incomplete", True),
        (Reply("It is 9", end="filtered"), "provider_refused", False),
        (Reply(calls=[Call("get_profile")], end="early"), "provider_incomplete", True),
        (Reply(calls=[Call("get_profile")], end="length"), "provider_incomplete", False),
        (Reply(thinking=["Hm."], end="length"), "provider_incomplete", False),
        (Reply(), "provider_incomplete", True),
        (Reply(" \n"), "provider_incomplete", True),
        (Raw([b"data: {not json\n\n"]), "provider_incomplete", True),
        (Raw([b"data: [1]\n\n"]), "provider_incomplete", True),
        (Raw([]), "provider_incomplete", True),
    ],
)
async def test_a_failure_is_named_and_the_step_can_be_taken_again(
    fake, provider, fault, code, retryable
):
    with fake.script(LOOK_UP, fault, Reply("It is 96.")) as script:
        turn = Turn(script, provider)
        step = await turn.ask()
        error = await failure_of(turn.answer(step))
        assert (await turn.answer(step)).text == "It is 96."
    assert (error.code, error.retryable) == (code, retryable)
    assert error.message.startswith(LABELS[provider])
    assert "<html>" not in error.message
    assert script.requests[1].body == script.requests[2].body


@pytest.mark.parametrize(
    ("header", "seconds"),
    [(7, 7), ("0.2", 1), ("Wed, 21 Oct 2015 07:28:00 GMT", 0), ("soon", None), ("inf", None)],
)
async def test_retry_after_is_passed_on(fake, provider, header, seconds):
    with fake.script(Status(429, retry_after=header)) as script:
        assert (await failure_of(Turn(script, provider).ask())).retry_after == seconds


async def test_an_answer_that_hits_the_length_limit_is_kept_and_marked(fake, provider):
    with fake.script(Reply("Your LDL has", end="length")) as script:
        step = await Turn(script, provider).ask()
    assert (step.text, step.cut_short) == ("Your LDL has", True)


async def test_a_model_that_never_stops_is_stopped(fake, provider):
    with fake.script(Reply(["again " * 5000] * 8, end="hang")) as script:
        error = await failure_of(Turn(script, provider).ask())
    assert (error.code, error.retryable) == ("provider_incomplete", False)
    assert await happens(script.requests[0].dropped)


@pytest.mark.parametrize("fault", [Hang(), Reply("It is", end="hang")])
async def test_silence_times_out_and_hangs_up(fake, provider, fault, monkeypatch):
    with fake.script(Reply("Warm."), fault) as script:
        await Turn(script, provider).ask()
        monkeypatch.setenv("HISTORIAN_PROVIDER_TIMEOUT", "0.5")
        error = await failure_of(Turn(script, provider).ask())
        assert await happens(script.requests[1].dropped)
    assert (error.code, error.retryable) == ("provider_timeout", True)
    assert "HISTORIAN_PROVIDER_TIMEOUT" in error.message


@pytest.mark.parametrize("while_listening", [False, True])
async def test_cancelling_hangs_up(fake, provider, while_listening):
    heard = asyncio.Event()

    async def listen(delta):
        heard.set()
        if while_listening:
            await asyncio.Event().wait()

    with fake.script(Reply(["It is", Pause()])) as script:
        turn = Turn(script, provider)
        task = asyncio.create_task(turn.session.step([turn.question], listen))
        await heard.wait()
        task.cancel()
        with pytest.raises(asyncio.CancelledError):
            await task
    assert await happens(script.requests[0].dropped)


async def test_a_listeners_own_error_is_not_blamed_on_the_provider(fake, provider):
    async def listen(delta):
        raise TimeoutError("the bus")

    with fake.script(Reply(["It is", Pause()])) as script:
        turn = Turn(script, provider)
        with pytest.raises(TimeoutError, match="the bus"):
            await turn.session.step([turn.question], listen)
    assert await happens(script.requests[0].dropped)


async def test_a_server_that_is_down_is_named_with_its_variable(fake, provider, monkeypatch):
    with socket.socket() as not_listening, fake.script() as script:
        not_listening.bind(("127.0.0.1", 0))
        port = not_listening.getsockname()[1]
        monkeypatch.setenv(URLS[provider], f"http://127.0.0.1:{port}/v1")
        error = await failure_of(Turn(script, provider).ask())
    assert (error.code, error.retryable) == ("provider_unavailable", True)
    assert URLS[provider] in error.message


async def test_a_wrong_key_is_named_by_its_variable(fake, provider, monkeypatch):
    monkeypatch.setenv(KEYS[provider], "wrong-key")
    error = await failure_of(Turn(fake.script(), provider).ask())
    assert (error.code, error.retryable) == ("provider_auth", False)
    assert KEYS[provider] in error.message
    assert "wro" not in error.message


async def test_a_key_that_the_api_repeats_is_not_shown(fake, provider, monkeypatch):
    key = fake.env.get(KEYS[provider], "a-local-secret")
    monkeypatch.setenv(KEYS[provider], key)
    with fake.script(Status(400, f"Bad header\x1b {key} or sk-other123456.")) as script:
        error = await failure_of(Turn(script, provider).ask())
    assert '("Bad header [key] or [key]")' in error.message


async def test_turns_at_once_do_not_mix(fake, provider):
    scripts = [fake.script(LOOK_UP, Reply(f"It is {n}.")) for n in range(8)]

    async def run(script):
        turn = Turn(script, provider)
        await turn.answer(await turn.ask())
        return turn.streamed

    assert await asyncio.gather(*map(run, scripts)) == [f"It is {n}." for n in range(8)]
