import os
import queue
import subprocess
import sys

import pytest

from historian_contracts.errors import HistorianError
from historian_contracts.settings import AISettings
from historian_models import tokens
from historian_models.registry import provider_for, providers, warm_up


@pytest.fixture
def keys(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "made-up")
    monkeypatch.setenv("GOOGLE_API_KEY", "made-up")


def test_a_key_alone_never_sends_the_record_to_a_hosted_model(keys):
    assert provider_for(AISettings()).name == "builtin"


async def test_with_no_choice_a_configured_local_server_answers(fake):
    assert provider_for(AISettings()).name == "local"


@pytest.mark.parametrize(
    ("name", "variable"),
    [("openai", "OPENAI_API_KEY"), ("google", "GOOGLE_API_KEY"), ("local", "HISTORIAN_LOCAL_URL")],
)
def test_a_provider_that_is_not_set_up_names_its_variable(name, variable, monkeypatch):
    monkeypatch.setenv(variable, " ")
    with pytest.raises(HistorianError, match=variable) as raised:
        provider_for(AISettings(provider=name))
    assert (raised.value.code, raised.value.status) == ("provider_not_configured", 409)


def test_the_list_says_which_providers_are_ready_and_hosted(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "made-up")
    assert {p.name: (p.configured, p.hosted) for p in providers()} == {
        "builtin": (True, False),
        "local": (False, False),
        "openai": (True, True),
        "google": (False, True),
    }


@pytest.mark.parametrize(
    ("name", "stored", "model"),
    [
        ("openai", None, "gpt-5.2"),
        ("openai", "gpt-6", "gpt-6"),
        ("openai", "gemini-3-pro-preview", "gpt-5.2"),
        ("google", "gemini-3-pro-preview", "gemini-3.1-pro-preview"),
        ("google", "models/gemini-2.5-flash", "gemini-2.5-flash"),
        ("google", "gpt-5.2", "gemini-3.1-pro-preview"),
        ("google", "o3", "gemini-3.1-pro-preview"),
        ("google", "x/../../files", "gemini-3.1-pro-preview"),
        ("local", "gpt-5.2", "qwen3"),
        ("local", "gpt-oss:20b", "gpt-oss:20b"),
    ],
)
async def test_a_stored_model_runs_only_where_it_belongs(fake, monkeypatch, name, stored, model):
    monkeypatch.setenv("HISTORIAN_LOCAL_MODEL", "qwen3")
    assert provider_for(AISettings(provider=name, model=stored)).model == model


def test_the_operator_sets_the_default_model(keys, monkeypatch):
    monkeypatch.setenv("HISTORIAN_OPENAI_MODEL", "gpt-6")
    monkeypatch.setenv("HISTORIAN_GOOGLE_MODEL", "gemini-4")
    chosen = [provider_for(AISettings(provider=name)).model for name in ("openai", "google")]
    assert chosen == ["gpt-6", "gemini-4"]


@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("HISTORIAN_PROVIDER_TIMEOUT", "soon"),
        ("HISTORIAN_PROVIDER_TIMEOUT", "0"),
        ("HISTORIAN_LOCAL_CONTEXT", "8k"),
        ("HISTORIAN_LOCAL_URL", "127.0.0.1:8080/v1"),
        ("HISTORIAN_LOCAL_API_KEY", "two\nlines"),
    ],
)
async def test_a_bad_variable_is_named(fake, monkeypatch, variable, value):
    monkeypatch.setenv(variable, value)
    with pytest.raises(HistorianError, match=variable):
        await provider_for(AISettings(provider="local")).connect()


def test_warming_up_imports_only_the_sdks_that_are_configured():
    program = (
        "import os, sys; from historian_models.registry import warm_up\n"
        "loaded = lambda: sorted({'openai', 'google.genai', 'aiohttp'} & set(sys.modules))\n"
        "warm_up(); print(loaded())\n"
        "os.environ['OPENAI_API_KEY'] = 'made-up'; warm_up(); print(loaded())"
    )
    env = os.environ | {"HISTORIAN_TOKENIZER_DOWNLOAD": "0"}
    printed = subprocess.check_output([sys.executable, "-c", program], env=env, text=True)
    assert printed.splitlines() == ["[]", "['aiohttp', 'openai']"]


@pytest.mark.parametrize(
    ("variables", "downloads"),
    [
        ({"OPENAI_API_KEY": "made-up"}, True),
        ({"OPENAI_API_KEY": "made-up", "HISTORIAN_TOKENIZER_DOWNLOAD": "0"}, False),
        ({"HISTORIAN_LOCAL_URL": "not a url"}, False),
    ],
)
def test_the_token_table_is_fetched_only_for_a_hosted_provider(monkeypatch, variables, downloads):
    asked = queue.Queue()
    monkeypatch.setattr(tokens, "load_table", lambda download: asked.put(download))
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    warm_up()
    assert asked.get(timeout=20) is downloads
