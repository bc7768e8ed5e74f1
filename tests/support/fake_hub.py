"""A model hub on loopback, for the real huggingface_hub client."""

import hashlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

COMMIT = "c0ffee" * 6 + "c0de"


class FakeHub:
    """Like the real one, it redirects each file to a store that serves ranges."""

    def __init__(self):
        self.files = {}  # (repo, name) -> bytes
        self.refusals = {}  # repo -> status
        self.claimed_size = None
        self.token = None
        self.cut_at = None
        self.garbles = False
        self.ignores_ranges = False
        self.requests = []  # (method, path, headers)

    def __enter__(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.hub = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self._server.shutdown()
        self._server.server_close()

    def downloads(self):
        """The Range header of each request for a file's bytes."""
        return [
            headers.get("Range")
            for method, path, headers in self.requests
            if method == "GET" and path.startswith("/store/")
        ]


class _Handler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.do_GET()

    def do_GET(self):
        hub = self.server.hub
        hub.requests.append((self.command, self.path, self.headers))
        repo, _, name = self.path.removeprefix("/store")[1:].partition("/resolve/main/")
        content = hub.files.get((repo, name))
        if hub.token and self.headers.get("Authorization") != f"Bearer {hub.token}":
            return self._reply(401)
        if repo in hub.refusals or content is None:
            return self._reply(hub.refusals.get(repo, 404))
        about = {
            "X-Repo-Commit": COMMIT,
            "X-Linked-Etag": f'"{hashlib.sha256(content).hexdigest()}"',
            "X-Linked-Size": hub.claimed_size or len(content),
        }
        if not self.path.startswith("/store/"):
            return self._reply(302, about | {"Location": f"{hub.url}/store{self.path}"})
        return self._send(hub, content[::-1] if hub.garbles else content, about)

    def _send(self, hub, content, about):
        asked = None if hub.ignores_ranges else self.headers.get("Range")
        start = int(asked.removeprefix("bytes=").rstrip("-")) if asked else 0
        self._reply(206 if asked else 200, about | {"Content-Length": len(content) - start})
        if self.command == "GET":
            self.wfile.write(content[start : hub.cut_at])

    def _reply(self, status, headers=None):
        self.send_response(status)
        for name, value in ({"Content-Length": 0} | (headers or {})).items():
            self.send_header(name, str(value))
        self.end_headers()

    def log_message(self, *_):
        pass
