"""The supervisor's parts, on processes that stand in for servers."""

import signal
import subprocess
import sys

import psutil
import pytest

from historian_cli.local.child import Launch, pause_after, rotate
from historian_cli.local.folder import DataFolder
from historian_cli.local.orphans import Watchdog
from historian_cli.local.services import service_launch
from historian_cli.local.supervisor import Supervisor
from historian_contracts.errors import HistorianError
from tests.support.stack import wait_for

CALLER = {
    "OPENAI_API_KEY": "sk-1",
    "GOOGLE_API_KEY": "",
    "HISTORIAN_LOCAL_API_KEY": "sk-2",
    "HISTORIAN_DATABASE_URL": "admin",
    "HISTORIAN_SECRET": "secret",
    "HISTORIAN_TOKEN": "token",
    "HISTORIAN_SIGNUP": "open",
}


@pytest.fixture
def supervisor(tmp_path):
    folder = DataFolder(tmp_path)
    with folder.claimed():
        supervisor = Supervisor(folder)
        yield supervisor
        supervisor.stop()


def shell(name, script, **options):
    return Launch(name, ("/bin/sh", "-c", script), **options)


@pytest.mark.parametrize(
    ("service", "keys"),
    [
        ("chat-orchestrator", ["sk-1", "", "sk-2"]),
        ("lab-extraction", ["sk-1", "", "sk-2"]),
        ("gateway", ["set", "set"]),
        ("tool-executor", []),
    ],
)
def test_only_services_that_call_models_get_the_keys(service, keys):
    env = service_launch(service, CALLER, {}).env
    assert [value for name, value in env.items() if name.endswith("_KEY")] == keys
    assert env["HISTORIAN_SIGNUP"] == "open"
    assert not {"admin", "secret", "token"} & set(env.values())


def test_a_process_that_fails_at_start_has_its_last_lines_shown(supervisor, tmp_path):
    (tmp_path / "logs" / "broken.log").write_text("from an earlier run\n")
    supervisor.start(shell("broken", "echo no such setting >&2; exit 3"))
    with pytest.raises(HistorianError, match="broken exited with status 3") as failure:
        supervisor.wait_for(lambda: ["broken"])
    assert failure.value.message.splitlines()[1:] == ["  no such setting"]


def test_services_stop_before_the_servers_that_they_use(supervisor, tmp_path):
    for name in ("server", "service"):
        script = f"trap 'echo {name} >>order; exit' TERM; : >{name}; while :; do sleep 0.05; done"
        supervisor.start(shell(name, script, cwd=tmp_path))
        wait_for((tmp_path / name).exists)
    supervisor.stop()
    assert (tmp_path / "order").read_text().split() == ["service", "server"]


@pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc.")
def test_what_a_killed_process_had_started_ends_before_it_starts_again(supervisor, tmp_path):
    script = "[ -e once ] && exec sleep 60; : >once; sleep 60 & wait"
    supervisor.start(shell("server", script, cwd=tmp_path))
    server = psutil.Process(supervisor.children[0].pid)
    [backend] = wait_for(server.children)
    supervisor.tend()
    server.kill()
    wait_for(supervisor.tend)
    wait_for(lambda: not backend.is_running() or backend.status() == "zombie", timeout=30)


def test_restarts_back_off_to_a_limit():
    assert [pause_after(n) for n in (0, 1, 2, 3, 6, 5000)] == [0, 0.5, 1, 2, 10, 10]


def test_the_watchdog_ends_the_children_last_named_to_it():
    with subprocess.Popen(["sleep", "60"]) as gone, subprocess.Popen(["sleep", "60"]) as named:
        watchdog = Watchdog()
        watchdog.watch({gone.pid: signal.SIGKILL})
        watchdog.watch({named.pid: signal.SIGKILL})
        watchdog.close()
        gone.terminate()
        assert (named.wait(30), gone.wait(30)) == (-signal.SIGKILL, -signal.SIGTERM)


def test_a_long_log_keeps_its_newest_part_and_its_writer(tmp_path):
    log = tmp_path / "gateway.log"
    with log.open("ab", buffering=0) as writer:
        writer.write(b"0123456789")
        rotate(log, limit=4)
        writer.write(b"next")
    assert (log.read_text(), (tmp_path / "gateway.log.1").read_text()) == ("next", "6789")


def test_a_shared_folder_is_not_closed_to_others(tmp_path):
    (tmp_path / "someone else's").touch()
    tmp_path.chmod(0o1777)
    with pytest.raises(HistorianError, match="shared or home"), DataFolder(tmp_path).claimed():
        pass
    assert len(list(tmp_path.iterdir())) == 1
    assert tmp_path.stat().st_mode & 0o7777 == 0o1777
