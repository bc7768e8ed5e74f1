"""The files in deploy/proxy, run on loopback with a certificate of the test's own."""

import os
import ssl
import subprocess
from contextlib import contextmanager

import httpx

from historian_cli.local.ports import free_ports
from tests.deploy.files import DEPLOY
from tests.support.stack import wait_for


@contextmanager
def proxied(program, gateway, folder):
    """A client of the proxy. What the proxy logs is in `folder`/log."""
    (port,) = free_ports(1)
    subprocess.run(
        "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -keyout privkey.pem "
        "-out fullchain.pem -addext subjectAltName=IP:127.0.0.1",
        shell=True,
        cwd=folder,
        check=True,
        capture_output=True,
    )
    command, name, config = {"caddy": _caddy, "nginx": _nginx}[program](folder, port)
    (folder / name).write_text(config.replace("127.0.0.1:8080", gateway))
    env = {"PATH": os.environ["PATH"], "HOME": str(folder)}
    trust = ssl.create_default_context(cafile=folder / "fullchain.pem")
    url = f"https://127.0.0.1:{port}"
    with (
        (folder / "log").open("wb") as log,
        subprocess.Popen(command, cwd=folder, env=env, stdout=log, stderr=log) as process,
        httpx.Client(base_url=url, verify=trust, trust_env=False, timeout=60) as client,
    ):
        try:
            wait_for(lambda: process.poll() is not None or _answers(client))
            assert process.poll() is None, (folder / "log").read_text()
            yield client
        finally:
            process.terminate()


def _answers(client):
    try:
        return client.get("/healthz") is not None
    except httpx.TransportError:
        return False


def _caddy(folder, port):
    config = (DEPLOY / "proxy/Caddyfile").read_text()
    # So that it asks no certificate authority, and opens no other port.
    config = config.replace("{\n", "{\nadmin off\nauto_https off\ndefault_bind 127.0.0.1\n", 1)
    site = f"https://:{port} {{\ntls fullchain.pem privkey.pem"
    assert "historian.example.org {" in config
    return ["caddy", "run"], "Caddyfile", config.replace("historian.example.org {", site)


def _nginx(folder, port):
    server = (DEPLOY / "proxy/nginx.conf").read_text().replace("/etc/ssl/historian", str(folder))
    server = server.replace("listen 443", f"listen 127.0.0.1:{port}")
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    paths = "".join(f"{kind}_temp_path {folder / kind};\n" for kind in kinds)
    config = f"daemon off; pid pid; events {{}}\nhttp {{\naccess_log log;\n{paths}{server}}}\n"
    return ["nginx", "-p", folder, "-e", "stderr", "-c", "nginx.conf"], "nginx.conf", config
