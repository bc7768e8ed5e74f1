import json
import subprocess
import zipfile
from urllib.parse import urlsplit

import psutil
import pytest

from historian_bus.interface import load_interfaces, service_packages
from historian_bus.permissions import permissions
from historian_cli.hosting import shares
from historian_cli.hosting.secrets_folder import write_secrets
from historian_cli.hosting.settings import read_settings
from historian_cli.hosting.variables import load_variables
from historian_cli.local.folder import DataFolder
from historian_cli.local.migrations import login_url
from historian_contracts.errors import HistorianError
from tests.deploy.files import variables
from tests.support.stack import HISTORIAN, clean_environment


def contents(folder):
    return {str(file.relative_to(folder)): file.read_text() for file in folder.glob("*/*")}


def holders(secrets, text):
    return {name.split("/")[0] for name, held in contents(secrets).items() if text in held}


def test_each_secret_is_with_those_who_need_it_and_no_one_else(secrets):
    def password(container, server):
        return urlsplit(variables(secrets, container)[f"HISTORIAN_{server}_URL"]).password

    for service in service_packages():
        assert holders(secrets, password(service, "NATS")) == {service, "nats"}
        assert holders(secrets, password(service, "DATABASE")) == {service}
    expected = {
        password("admin", "DATABASE"): {"postgres", "migrate", "admin"},
        variables(secrets, "admin")["HISTORIAN_SECRET"]: {"migrate", "admin"},
        password("gateway", "REDIS"): {"redis", "gateway", "chat-orchestrator"},
        variables(secrets, "memory")["HISTORIAN_QDRANT_API_KEY"]: {"qdrant", "memory"},
        (secrets / "keys/secret").read_text(): {"keys"},
        "PRIVATE KEY": {"keys", "msp-archive", "admin"},
        "sk-made-up": {"chat-orchestrator", "lab-extraction"},
    }
    assert {secret: holders(secrets, secret) for secret in expected} == expected
    gateway = variables(secrets, "gateway")
    assert (gateway["OPENAI_API_KEY"], gateway["HISTORIAN_RATE_LIMIT"]) == ("set", "7")


def test_a_service_gets_the_servers_and_the_database_login_that_up_gives_it(stack, secrets):
    secret = DataFolder(stack.data_dir).password("database logins")
    for interface in load_interfaces():
        under_up = psutil.Process(stack.pid(interface.component)).environ()
        assert under_up["HISTORIAN_DATABASE_URL"] == login_url(
            stack.admin_database_url, interface.database_role, secret
        )
        for name in ("HISTORIAN_NATS_URL", "HISTORIAN_REDIS_URL", "HISTORIAN_SIGNING_KEY_FILE"):
            assert (name in under_up) == (name in variables(secrets, interface.component))


def test_an_upgrade_changes_the_permissions_and_no_password(tmp_path, monkeypatch):
    def logins():
        config = json.loads((tmp_path / "new/nats/nats.conf").read_text())
        return {each.pop("user"): each for each in config["authorization"]["users"]}

    now = load_interfaces()
    earlier = [each.model_copy(update={"bindings": each.bindings[:1]}) for each in now]
    with monkeypatch.context() as patched:
        patched.setattr(shares, "load_interfaces", lambda: earlier)
        write_secrets(tmp_path / "new", None, None)
    files, before = contents(tmp_path / "new"), logins()
    write_secrets(tmp_path / "new", None, None)

    changed = {name for name, text in contents(tmp_path / "new").items() if text != files[name]}
    assert changed == {"nats/nats.conf"}
    assert logins() == {
        i.component: {"password": before[i.component]["password"], "permissions": permissions(i)}
        for i in now
    }


def test_lost_keys_are_not_replaced_and_two_installations_share_none(tmp_path, secrets):
    write_secrets(tmp_path / "new", None, None)
    assert holders(secrets, (tmp_path / "new/postgres/password").read_text()) == set()
    (tmp_path / "new/keys/signing.key").unlink()
    before = contents(tmp_path / "new")
    with pytest.raises(HistorianError, match=r"signing\.key is missing"):
        write_secrets(tmp_path / "new", None, None)
    assert contents(tmp_path / "new") == before


def test_secrets_are_not_written_where_others_can_read_them(tmp_path):
    tmp_path.chmod(0o755)
    with pytest.raises(HistorianError, match="Other users can open"):
        write_secrets(tmp_path, None, None)
    assert list(tmp_path.iterdir()) == []


def test_the_operators_own_database_is_shared_out_as_logins(tmp_path, monkeypatch):
    monkeypatch.setenv("HISTORIAN_DATABASE_URL", "postgresql://boss:hunter2@db/hh?sslmode=require")
    write_secrets(tmp_path / "new", None, None)
    assert holders(tmp_path / "new", "hunter2") == {"migrate", "admin"}
    url = urlsplit(variables(tmp_path / "new", "memory")["HISTORIAN_DATABASE_URL"])
    assert (url.username, url.hostname) == ("historian_memory%40hh", "db")
    assert url.query == "sslmode=require"


def test_a_settings_file_is_read_in_place_of_the_environment(tmp_path, monkeypatch):
    monkeypatch.setenv("GOOGLE_API_KEY", "the operator's own")
    lines = ["# A note", "", "OPENAI_API_KEY='a #b'", "HISTORIAN_LOG_FORMAT = text # why"]
    (tmp_path / "file").write_text("\r\n".join([*lines, "OTEL_X=a=b#c"]))
    assert read_settings(tmp_path / "file") == {
        "OPENAI_API_KEY": "a #b",
        "HISTORIAN_LOG_FORMAT": "text",
        "HISTORIAN_MODEL_DOWNLOAD": "0",
        "OTEL_X": "a=b#c",
    }


@pytest.mark.parametrize(
    "line", ["sk-made-up", 'OPENAI_API_KEY="sk-made-up', "OPEN_AI=sk-made-up", "HISTORIAN_PORT=1"]
)
def test_a_bad_setting_is_named_by_its_line_and_not_quoted(tmp_path, line):
    (tmp_path / "file").write_text(f"\n{line}\n")
    with pytest.raises(HistorianError, match="line 2") as refused:
        read_settings(tmp_path / "file")
    assert "sk-made-up" not in refused.value.message


def test_a_damaged_file_of_variables_is_named(tmp_path, monkeypatch):
    (tmp_path / "file").write_text("[]")
    monkeypatch.setenv("HISTORIAN_VARIABLES_FILE", str(tmp_path / "file"))
    with pytest.raises(HistorianError, match="not a JSON object"):
        load_variables()


def test_a_backup_on_standard_output_gives_its_key_only_to_a_new_installation(
    stack, secrets, tmp_path
):
    backup = tmp_path / "backup.zip"
    command = [*HISTORIAN, "backup", "-", "--data-dir", stack.data_dir]
    with backup.open("ab") as appended:
        subprocess.run(command, env=clean_environment(), stdout=appended, check=True)
    with zipfile.ZipFile(backup) as saved:
        assert saved.testzip() is None

    write_secrets(tmp_path / "new", None, backup)
    key = (stack.data_dir / "signing.key").read_text()
    assert holders(tmp_path / "new", key) == {"keys", "msp-archive", "admin"}
    with pytest.raises(HistorianError, match="another installation's signing key"):
        write_secrets(secrets, None, backup)
    assert holders(secrets, key) == set()
