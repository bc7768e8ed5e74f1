import os

import pytest

from historian_models import registry
from tests.support.fake_models import FakeModels

PREFIXES = ("OPENAI_", "GOOGLE_", "GEMINI_", "HISTORIAN_")


@pytest.fixture(scope="module")
def model_server():
    with FakeModels() as server:
        yield server


@pytest.fixture(autouse=True)
def no_real_models(monkeypatch):
    for name in [name for name in os.environ if name.startswith(PREFIXES)]:
        monkeypatch.delenv(name)


@pytest.fixture
async def fake(model_server, no_real_models, monkeypatch):
    for name, value in model_server.env.items():
        monkeypatch.setenv(name, value)
    yield model_server
    await registry.close()
