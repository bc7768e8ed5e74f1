"""What `ask` does when a stream misbehaves, which only a scripted server does on cue."""

import json
import signal
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from historian_cli.client.api import Api
from historian_cli.client.asking import Turn
from historian_cli.client.credentials import Credentials
from tests.support.command import historian, refusal
from tests.support.stack import HISTORIAN, clean_environment, wait_for

ANSWER = {
    "content": "It was 96.",
    "claims": [],
    "sources": [],
    "webSearchResults": [],
    "metadata": {"provider": "openai", "model": "m", "notices": []},
}


def frame(number, kind, **data):
    return f"id: {number}\ndata: {json.dumps({'type': kind, 'data': data})}\n\n"


class Scripted(BaseHTTPRequestHandler):
    def do_GET(self):
        self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.seen.append((self.path, self.headers.get("Last-Event-ID")))
        status, body = self.server.replies.pop(0)
        self.send_response(status)
        self.send_header("X-Turn-Id", "T")
        self.end_headers()
        if body is None:
            self.rfile.read(1)
        else:
            self.wfile.write(body.encode())

    do_POST = do_GET  # noqa: N815

    def log_message(self, *ignored):
        pass


@pytest.fixture
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), Scripted) as server:
        server.seen = []
        server.url = f"http://127.0.0.1:{server.server_port}"
        server.env = {"HISTORIAN_URL": server.url, "HISTORIAN_TOKEN": "t"}
        threading.Thread(target=server.serve_forever, args=(0.02,)).start()
        yield server
        server.shutdown()


def test_a_dropped_stream_resumes_after_its_last_whole_frame(server):
    server.replies = [
        (200, frame(7, "content_chunk", content="It was 69") + "id: 8\ndata: {"),
        (502, "Bad Gateway"),
        (200, frame(8, "content_reset") + frame(9, "complete", **ANSWER)),
    ]
    done = historian("ask", "My LDL?", env=server.env)
    assert done.stdout == "It was 96.\n\nAnswered by openai (m).\n"
    assert server.seen == [("/api/ai/chat", None), *[("/api/ai/turns/T/events", "7")] * 2]


def test_a_reset_withdraws_the_draft(server):
    frames = [
        frame(1, "content_chunk", content="69"),
        frame(2, "content_reset"),
        frame(3, "content_chunk", content="9"),
        frame(4, "content_chunk", content="6"),
        frame(5, "complete", **ANSWER),
    ]
    server.replies = [(200, "".join(frames))]
    drafts = []
    Turn(Api(Credentials(server.url, "t")), {}, lambda text, doing: drafts.append(text)).answer()
    assert drafts == ["69", "", "9", "96"]


def test_a_failed_turn_prints_its_reason_and_none_of_its_draft(server):
    failure = frame(2, "error", message="OpenAI is busy.", code="provider_busy")
    server.replies = [(200, frame(1, "content_chunk", content="It was 6") + failure)]
    done = historian("ask", "My LDL?", env=server.env)
    assert (refusal(done), done.stdout) == ("error: OpenAI is busy.", "")


def test_ctrl_c_cancels_the_turn(server):
    server.replies = [(200, frame(1, "phase", name="reasoning")), (200, None), (200, "{}")]
    with subprocess.Popen(
        [*HISTORIAN, "ask", "My LDL?"],
        env=clean_environment() | server.env,
        # Tests that were started in the background pass on an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as asking:
        wait_for(lambda: len(server.seen) == 2)
        asking.send_signal(signal.SIGINT)
        assert asking.wait(30) == 130
    assert server.seen[-1] == ("/api/ai/turns/T/cancel", None)


def test_a_proxy_is_not_used_for_this_machine(server):
    server.replies = [(200, frame(1, "complete", **ANSWER))]
    proxies = {"HTTP_PROXY": server.url, "ALL_PROXY": server.url, "NO_PROXY": "", "no_proxy": ""}
    historian("ask", "My LDL?", env=server.env | proxies)
    # A request to a proxy names the whole URL.
    assert server.seen == [("/api/ai/chat", None)]


def test_another_program_at_the_address_is_named_as_such(server):
    server.replies = [(404, "<html>Not found</html>")]
    assert "not as Health Historian does" in refusal(historian("export", env=server.env))
