import contextlib
import io
import os
import signal
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from reportlab.pdfgen.canvas import Canvas

from historian_reports import children, isolation
from historian_reports.isolation import extract
from historian_reports.sources import limits


def report(value="5.4", **options):
    canvas = Canvas(io.BytesIO(), **options)
    rows = [("Test", "Result", "Units", "Range"), ("Glucose", value, "mmol/L", "3.9 - 6.0")]
    for n, row in enumerate(rows):
        for column, text in enumerate(row):
            canvas.drawString(50 + 120 * column, 700 - 20 * n, text)
    return canvas.getpdfdata()


@pytest.fixture
def no_forker():
    children._let_go()
    yield
    children._let_go()


def until(condition):
    deadline = time.monotonic() + 30
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return found


def forked_by(pid):
    return [int(each) for each in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]


def has_ended(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] == "Z"
    except OSError:
        return True


on_linux = pytest.mark.skipif(sys.platform != "linux", reason="looks at processes in /proc")


@on_linux
def test_the_child_sees_no_secret_and_leaves_no_file(monkeypatch, tmp_path, no_forker):
    monkeypatch.setenv("OPENAI_API_KEY", "made-up-key")
    monkeypatch.chdir(tmp_path)
    result = extract(report(encrypt="sesame"), password="sesame")
    process = Path(f"/proc/{children._forker.process.pid}")
    started = (process / "environ").read_text() + (process / "cmdline").read_text()

    assert [(row.name, row.value) for row in result.biomarkers] == [("Glucose", 5.4)]
    assert "made-up-key" not in started
    assert "sesame" not in started
    assert not list(tmp_path.iterdir())


def test_a_module_in_the_working_folder_is_not_imported(monkeypatch, tmp_path, no_forker):
    (tmp_path / "pypdfium2.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    assert extract(report()).success


@on_linux
@pytest.mark.parametrize(("victim", "code"), [(0, "unavailable"), (1, "reader_stopped")])
def test_a_killed_forker_or_child_gives_a_result_and_no_orphan(monkeypatch, victim, code):
    exchange, pids = isolation._exchange, []

    def killed_first(*arguments):
        pids.append(children._forker.process.pid)
        pids.append(forked_by(pids[0])[-1])
        os.kill(pids[victim], signal.SIGKILL)
        until(lambda: has_ended(pids[1]))
        return exchange(*arguments)

    with monkeypatch.context() as patched:
        patched.setattr(isolation, "_exchange", killed_first)
        assert extract(report()).code == code
    assert extract(b"plain text").code == "unsupported_file"


@on_linux
def test_nothing_outlives_a_caller_that_is_killed():
    script = (
        "from historian_reports import children\n"
        "with children.new_child(): print(children._forker.process.pid, flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as caller:
        forker = int(caller.stdout.readline())
        (child,) = forked_by(forker)
        caller.kill()
    assert until(lambda: has_ended(forker) and has_ended(child))


def test_an_idle_forker_leaves_and_the_next_file_is_still_read(monkeypatch, no_forker):
    monkeypatch.setattr(children, "_IDLE_SECONDS", 0.05)
    assert extract(b"plain text").code == "unsupported_file"
    process = children._forker.process
    assert process.wait(30) == 0
    assert extract(b"plain text").code == "unsupported_file"


def test_a_default_timeout_on_sockets_does_not_reach_the_child(no_forker):
    socket.setdefaulttimeout(0.001)
    try:
        assert extract(bytes(5_000_000)).code == "unsupported_file"
    finally:
        socket.setdefaulttimeout(None)


def test_a_reader_that_cannot_start_is_no_fault_of_the_file(monkeypatch, tmp_path, no_forker):
    monkeypatch.setenv("PYTHONHOME", str(tmp_path))
    assert extract(report()).code == "unavailable"


def test_several_callers_at_once_each_get_their_own_result():
    values = [4.1, 4.2, 4.3, 4.4, 4.5, 4.6]
    with ThreadPoolExecutor(len(values)) as pool:
        results = list(pool.map(extract, [report(str(value)) for value in values]))
    assert [result.biomarkers[0].value for result in results] == values


@on_linux
def test_a_child_holds_no_line_to_another_and_is_killed_when_given_up():
    def sockets(pid):
        links = []
        for end in Path(f"/proc/{pid}/fd").iterdir():
            with contextlib.suppress(FileNotFoundError):
                links.append(str(end.readlink()))
        return [link for link in links if link.startswith("socket:")]

    with children.new_child(), children.new_child():
        forker = children._forker.process.pid
        second = forked_by(forker)[-1]
        assert until(lambda: len(sockets(second)) == 1)
    assert until(lambda: not forked_by(forker))


@pytest.mark.parametrize(
    ("content", "code"), [(b"", "empty_file"), (report(encrypt="sesame"), "password_required")]
)
def test_a_refusal_comes_back_as_a_result(content, code):
    result = extract(content)
    assert (result.success, result.code, result.biomarkers) == (False, code, ())
    assert result.error


def test_a_read_that_runs_out_of_time_is_stopped(monkeypatch):
    monkeypatch.setattr(limits, "SECONDS", 0.001)
    assert extract(report()).code == "timeout"


def test_a_read_that_runs_out_of_memory_is_stopped(monkeypatch):
    monkeypatch.setattr(limits, "MAX_MEMORY_BYTES", 1_000_000)
    result = extract(report() + bytes(20_000_000))
    assert result.code in ("out_of_memory", "reader_stopped")
