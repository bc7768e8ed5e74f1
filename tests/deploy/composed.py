"""docker-compose.yml as compose itself resolves it, started in the order that it gives."""

import json
import os
import shutil
import subprocess
from graphlib import TopologicalSorter

from tests.deploy.files import ROOT
from tests.deploy.processes import Container


def resolved(folder, settings):
    """In a copy, so that the .env of a real installation in this checkout is not read."""
    shutil.copy(ROOT / "docker-compose.yml", folder)
    (folder / ".env").write_text("".join(f"{name}={text}\n" for name, text in settings.items()))
    command = ["docker-compose", "--profile", "*", "config", "--format", "json"]
    env = {"PATH": os.environ["PATH"], "HOME": str(folder)}
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout.replace("$$", "$"))["services"]


class Composed:
    def __init__(self, host, settings):
        self.host, self.services = host, resolved(host.folder, settings)
        # The image has /secrets, and each volume is mounted in it.
        host.volume("image-secrets").chmod(0o700)
        for mount in self.services["secrets"]["volumes"]:
            if mount["target"].startswith("/secrets/"):
                link = host.volume("image-secrets") / mount["target"].removeprefix("/secrets/")
                link.symlink_to(host.volume(mount["source"]))

    def container(self, name):
        service = self.services[name]
        mounts = {m["target"]: m.get("source") for m in service.get("volumes", ())}
        mounts |= {each.partition(":")[0]: None for each in service.get("tmpfs", ())}
        if name == "secrets":
            mounts["/secrets"] = "image-secrets"
        kind, *check = service.get("healthcheck", {}).get("test", [None])
        return Container(
            name,
            service["image"],
            service.get("entrypoint"),
            service.get("command") or [],
            service.get("environment", {}),
            {path: volume or name + path.replace("/", "-") for path, volume in mounts.items()},
            {"CMD": [check], "CMD-SHELL": [["sh", "-c", *check]], None: []}[kind],
        )

    def run(self, name, *arguments, stdin=b""):
        return self.host.run(self.container(name), *arguments, stdin=stdin)

    def up(self, *only):
        needs = {
            name: service.get("depends_on", {})
            for name, service in self.services.items()
            if "profiles" not in service and name != "qdrant" and name in (only or [name])
        }
        for name in TopologicalSorter(needs).static_order():
            for other, wanted in needs[name].items():
                if wanted["condition"] == "service_healthy":
                    self.host.wait_healthy(other)
            if self.services[name]["restart"] == "no":
                self.run(name)
            elif name not in self.host.running:
                self.host.start(self.container(name))
        for name in self.host.running:
            self.host.wait_healthy(name)
