import pytest

from historian_cli.hosting.secrets_folder import write_secrets


@pytest.fixture(scope="session")
def secrets(tmp_path_factory):
    """What `historian secrets` writes for an operator who has set a provider's key."""
    folder = tmp_path_factory.mktemp("hosting")
    (folder / "settings.env").write_text("OPENAI_API_KEY=sk-made-up\nHISTORIAN_RATE_LIMIT=7\n")
    write_secrets(folder / "secrets", folder / "settings.env", None)
    return folder / "secrets"
