"""What `up`, `status` and `doctor` say when the system can't start."""

import json
import os
import socket

import pytest

from tests.support.command import historian, refusal


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def taken_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener.getsockname()[1]


@pytest.fixture
def closed_port():
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


def script(path, text):
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)


def up(data, **env):
    return historian("up", "--data-dir", data, "--port", 0, env=env)


def test_a_taken_port_is_named(data, taken_port):
    done = historian("up", "--data-dir", data, "--port", taken_port)
    assert f"Port {taken_port} is taken" in refusal(done)


def test_a_folder_that_cannot_be_made_is_named(data):
    data.touch()
    assert f"Can't use {data / 'inside'} as the data folder" in refusal(up(data / "inside"))


def test_a_missing_program_points_to_the_doctor(data, tmp_path):
    assert "historian doctor --fix" in refusal(up(data, HISTORIAN_PROGRAM_PATH=tmp_path))


def test_a_database_of_another_major_version_is_left_alone(data):
    (data / "postgres" / "data").mkdir(parents=True)
    (data / "postgres" / "data" / "PG_VERSION").write_text("9.6\n")
    (data / "secret").write_text("s")
    assert "made by PostgreSQL 9.6" in refusal(up(data))
    assert "made by PostgreSQL 9.6" in historian("doctor", "--data-dir", data, "--port", 0).stdout


@pytest.mark.parametrize(
    ("variable", "scheme"),
    [
        ("HISTORIAN_DATABASE_URL", "postgresql"),
        ("HISTORIAN_NATS_URL", "nats"),
        ("HISTORIAN_REDIS_URL", "redis"),
    ],
)
def test_an_own_server_that_is_down_is_named_without_its_password(
    data, closed_port, variable, scheme
):
    line = refusal(up(data, **{variable: f"{scheme}://me:hunter2@127.0.0.1:{closed_port}"}))
    assert variable in line
    assert "hunter2" not in line


def test_status_fails_when_nothing_runs(data):
    done = historian("status", "--data-dir", data, "--json")
    assert (done.returncode, json.loads(done.stdout)["processes"]) == (1, [])
    assert not data.exists()


def test_the_doctor_lists_every_problem_at_once(data, tmp_path, taken_port):
    script(tmp_path / "nats-server", "echo nats-server: v2.1.9")
    script(tmp_path / "valkey-server", "echo Valkey server v=8.0.1")
    env = {"HISTORIAN_PROGRAM_PATH": tmp_path, "HISTORIAN_SIGNUP": "yes"}
    done = historian("doctor", "--data-dir", data, "--port", taken_port, env=env)
    assert done.returncode == 1
    for expected in (
        "nats-server is 2.1.9",
        "PostgreSQL 14 or newer is needed, and none is installed",
        "ok       Redis 8.0.1",
        "HISTORIAN_SIGNUP must be first or open",
        f"Port {taken_port} is taken",
    ):
        assert expected in done.stdout


def test_fix_installs_only_what_is_missing(tmp_path):
    calls, server = tmp_path / "calls", tmp_path / "nats-server"
    script(tmp_path / "redis-server", "echo Redis server v=7.0.15")
    script(tmp_path / "postgres", "echo postgres 16.2")
    script(tmp_path / "initdb", "")
    script(tmp_path / "packaged", "echo nats-server: v2.10.0")
    script(tmp_path / "sudo", f'echo sudo >>{calls}; exec "$@"')
    script(tmp_path / "dnf", f'echo "$@" >>{calls}; /bin/cp {tmp_path / "packaged"} {server}')
    env = {"PATH": tmp_path, "HISTORIAN_PROGRAM_PATH": tmp_path}
    done = historian("doctor", "--fix", "--programs", env=env)
    assert done.returncode == 0
    sudo = ["sudo"] if os.geteuid() else []
    assert calls.read_text().splitlines() == [*sudo, "install -y nats-server"]
