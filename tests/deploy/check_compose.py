"""For `make check-deploy`."""

import json
import subprocess
import zipfile

import httpx
import pytest

from historian_bus.interface import service_packages
from tests.deploy.composed import Composed, resolved
from tests.deploy.files import DEPLOY, ROOT, dashboard_queries
from tests.deploy.processes import local_host
from tests.deploy.proxies import proxied
from tests.deploy.visit import EMAIL, check_logs, signed_in, use
from tests.support import api
from tests.support.fake_models import Pause, Reply
from tests.support.stack import PASSWORD, PLAIN_HTTP, wait_for

pytestmark = pytest.mark.timeout(600)


@pytest.fixture(scope="module")
def installation(fake_models):
    with local_host() as host:
        composed = Composed(host, fake_models.env | {"HISTORIAN_TRUSTED_PROXIES": "127.0.0.0/8"})
        composed.up()
        with signed_in(host, "register") as client:
            use(client, fake_models)
        yield composed


def test_no_setting_is_needed_and_one_turns_telemetry_on(tmp_path):
    def collector(settings):
        environment = resolved(tmp_path, settings)["secrets"]["environment"]
        return environment["OTEL_EXPORTER_OTLP_ENDPOINT"]

    assert collector({}) == ""
    assert collector({"COMPOSE_PROFILES": "telemetry"}) == "http://collector:4318"
    assert collector({"OTEL_EXPORTER_OTLP_ENDPOINT": "http://mine:4318"}) == "http://mine:4318"
    services = resolved(tmp_path, {"OPENAI_API_KEY": "sk-made-up"})
    assert [name for name in services if "sk-made-up" in json.dumps(services[name])] == ["secrets"]
    for service in services.values():
        for mount in filter(lambda each: each["type"] == "bind", service.get("volumes", ())):
            assert (ROOT / mount["source"].removeprefix(f"{tmp_path}/")).is_file()


def test_the_logs_are_json_and_quote_no_statement(installation):
    check_logs(installation.host)


def test_the_operator_adds_an_account(installation):
    email = "second@example.com"
    installation.run("admin", "users", "add", email, "--password-stdin", stdin=PASSWORD.encode())
    with signed_in(installation.host, email=email) as client:
        assert api.events(client) == []
    assert email in installation.run("admin", "users", "list").decode()


@pytest.mark.parametrize("program", ["caddy", "nginx"])
def test_the_proxy_streams_answers_and_passes_large_uploads(
    installation, fake_models, tmp_path, program
):
    large = tmp_path / "large.zip"
    with zipfile.ZipFile(large, "w") as archive:
        made = api.lab("2020-01-01", api.result(f"Marker {program}", 5))
        archive.writestr("record.json", json.dumps(api.export_of(made)))
        archive.writestr("scan.dcm", bytes(150_000_000))

    with proxied(program, f"{installation.host.address('gateway')}:8080", tmp_path) as client:
        entered = client.post("/api/auth/login", json={"email": EMAIL, "password": PASSWORD})
        client.headers["Authorization"] = f"Bearer {api.ok(entered)['token']}"
        assert api.ok(client.post("/api/auth/link"))["url"].startswith(str(client.base_url))
        pause = Pause()
        with (
            fake_models.script(Reply(["One ", pause, "two"])) as script,
            api.streaming(client, script.marker) as response,
        ):
            frames = api.frames_of(response)
            assert api.shown_text(api.until(frames, "content_chunk")) == "One "
            pause.release()
            assert list(frames)[-1]["data"]["content"] == "One two"
        with large.open("rb") as file:
            job = api.ok(client.post("/api/imports", files={"file": file}))
        assert api.finished(client, job["id"])["status"] == "complete"
        assert api.values(client, f"Marker {program}") == [5]


@pytest.mark.parametrize("program", ["caddy", "nginx"])
def test_the_proxy_logs_no_url_when_the_gateway_is_down(tmp_path, program):
    with local_host() as host, proxied(program, f"{host.address('down')}:8080", tmp_path) as client:
        assert client.get("/api/biomarkers/history?name=ferritin").status_code == 502
    assert "ferritin" not in (tmp_path / "log").read_text()


def test_after_a_stop_it_starts_again_with_the_same_secrets_and_record(installation):
    host = installation.host
    for name in reversed(list(host.running)):
        _, container, options = host.running[name]
        status = host.stop(name)
        assert status == 0 or name not in service_packages(), host.log(name)
        assert not any(host.check(container, options)), f"{name} is stopped, and looks healthy"
    installation.up()
    with signed_in(host) as client:
        assert api.values(client, "LDL") == [162, 141]


def test_a_backup_restores_into_a_new_installation(installation):
    backup = installation.run("admin", "backup", "-")
    with local_host() as host:
        new = Composed(host, {})
        new.run("secrets", "--key-from", "-", stdin=backup)
        new.up("secrets", "postgres")
        assert b"Restored" in new.run("admin", "restore", "-", stdin=backup)
        new.up()
        with signed_in(host) as client:
            assert api.values(client, "LDL") == [162, 141]
            chain = api.ok(client.get("/api/memory/verify"))
            assert (chain["valid"], chain["episodes"] >= 2) == (True, True)


def test_prometheus_takes_its_configuration_and_every_query_of_the_dashboard(tmp_path):
    with local_host() as host:
        config = (DEPLOY / "telemetry/prometheus.yml").read_text()
        config = config.replace("collector:8889", f"{host.address('collector')}:8080")
        (tmp_path / "prometheus.yml").write_text(config)
        address = f"{host.address('prometheus')}:9090"
    with (
        subprocess.Popen(["prometheus", f"--web.listen-address={address}"], cwd=tmp_path) as server,
        httpx.Client(base_url=f"http://{address}", **PLAIN_HTTP) as client,
    ):

        def is_ready():
            assert server.poll() is None
            try:
                return client.get("/-/ready").is_success
            except httpx.TransportError:
                return False

        try:
            wait_for(is_ready)
            for query in dashboard_queries():
                api.ok(client.get("/api/v1/query", params={"query": query}))
        finally:
            server.terminate()
