import pytest

from tests.support.stack import Stack


@pytest.fixture(scope="session")
def breakable_stack(tmp_path_factory, fake_models):
    """For the tests that kill and freeze processes, or meet the operator's limits."""
    env = fake_models.env | {
        "HISTORIAN_SIGNUP": "open",
        "HISTORIAN_RATE_LIMIT": "3",
        "HISTORIAN_MAX_UPLOAD_MB": "1",
        "HISTORIAN_SESSION_TIMEOUT": "3",
        "AI_MAX_TOOL_ITERATIONS": "2",
        "GOOGLE_API_KEY": "",
    }
    data, scale = tmp_path_factory.mktemp("outages") / "data", {"chat-orchestrator": 2}
    with Stack(data, env, scale=scale) as running:
        yield running
