"""For `make check-deploy`."""

import base64
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from historian_bus.interface import service_packages
from tests.deploy.cluster import control_plane
from tests.deploy.files import DEPLOY, NAME, ROOT, SERVERS
from tests.deploy.processes import Container, local_host
from tests.deploy.visit import check_logs, signed_in, use
from tests.support.stack import wait_for

pytestmark = pytest.mark.timeout(600)
SERVICES = set(service_packages())
WORKLOADS = "deployments,statefulsets,jobs"


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with control_plane(tmp_path_factory.mktemp("cluster")) as running:
        yield running


@pytest.fixture(scope="module")
def deploy(cluster, tmp_path_factory, fake_models):
    """A copy of deploy/ that has been applied."""
    copy = fresh_copy(tmp_path_factory.mktemp("checkout"))
    settings = "".join(f"{name}={text}\n" for name, text in fake_models.env.items())
    (copy / "kubernetes/settings.env").write_text(settings)
    apply(cluster, copy)
    return copy


def fresh_copy(folder):
    operators_own = shutil.ignore_patterns("secrets", "settings.env", "site")
    return shutil.copytree(DEPLOY, folder / "deploy", ignore=operators_own)


def apply(cluster, deploy, *arguments, status=0):
    env = cluster.env | {"HISTORIAN": str(Path(sys.executable).with_name("historian"))}
    env |= {"PYTHONPATH": os.environ.get("PYTHONPATH", "")}
    command = [deploy / "kubernetes/apply.sh", *arguments]
    done = subprocess.run(command, env=env, capture_output=True, text=True)
    assert done.returncode == status, done.stderr
    return done.stderr


def templates(cluster):
    workloads = cluster.get(WORKLOADS)
    return {name: each["spec"]["template"]["spec"] for name, each in workloads.items()}


def containers(cluster, host):
    """As the API server holds them, with their Secrets in `host`'s volumes."""
    for name, secret in cluster.get("secrets").items():
        for file, content in secret["data"].items():
            (host.volume(name) / file).write_bytes(base64.b64decode(content))
    found = {}
    for name, pod in templates(cluster).items():
        secrets = {v["name"]: v["secret"]["secretName"] for v in pod["volumes"] if "secret" in v}
        for each in (*pod.get("initContainers", ()), *pod["containers"]):
            assert each["securityContext"]["readOnlyRootFilesystem"]
            assert set(each["resources"]["limits"]) == {"cpu", "memory"}
            key = name if each["name"] == "main" else f"{name}-init"
            probes = [probe for kind, probe in each.items() if kind.endswith("Probe")]
            found[key] = Container(
                key,
                each["image"],
                each.get("command"),
                each.get("args", []),
                {variable["name"]: variable["value"] for variable in each.get("env", ())},
                {
                    mount["mountPath"]: secrets.get(mount["name"], f"{name}-{mount['name']}")
                    for mount in each["volumeMounts"]
                },
                [probe.get("httpGet") or probe["exec"]["command"] for probe in probes],
            )
    return found


def test_every_pod_is_admitted_at_the_restricted_level(cluster, deploy):
    assert cluster.kubectl("scale", "deployment/admin", "--replicas=1").returncode == 0
    expected = sorted([*SERVICES, *SERVICES, *SERVERS, "migrate", "admin"])

    def admitted():
        return sorted(pod["metadata"]["labels"][NAME] for pod in cluster.get("pods").values())

    wait_for(lambda: admitted() == expected, timeout=120)
    assert "restricted" in cluster.kubectl("run", "unconfined", "--image=none").stderr


def test_the_pods_commands_make_a_working_installation(cluster, deploy, fake_models, tmp_path):
    with local_host() as host:
        found = containers(cluster, host)
        for name in SERVERS - {"qdrant"}:
            host.start(found[name])
            host.wait_healthy(name)
        host.start(found["gateway-init"])
        wait_for(lambda: "Waiting for `historian migrate`" in host.log("gateway-init"))
        waiting = host.running["gateway-init"][0]
        assert waiting.poll() is None
        host.run(found["migrate"])
        assert waiting.wait(60) == 0

        for name in SERVICES:
            host.run(found[f"{name}-init"])
            host.start(found[name])
        for name in SERVICES:
            host.wait_healthy(name)
        with signed_in(host, "register") as client:
            use(client, fake_models)
        check_logs(host)
        found["admin"].entrypoint = ["historian"]
        (tmp_path / "backup.zip").write_bytes(host.run(found["admin"], "backup", "-"))

    apply(cluster, deploy, "--for-restore", tmp_path / "backup.zip")
    assert cluster.get("jobs") == {}
    apply(cluster, deploy)
    assert list(cluster.get("jobs")) == ["migrate"]


def test_a_new_key_restarts_only_those_who_hold_it(cluster, deploy):
    def replaced(before):
        return {name for name, pod in templates(cluster).items() if pod != before[name]}

    before = templates(cluster)
    apply(cluster, deploy)
    assert replaced(before) == set()
    with (deploy / "kubernetes/settings.env").open("a") as settings:
        settings.write("OPENAI_API_KEY=sk-another\n")
    apply(cluster, deploy)
    assert replaced(before) == {"chat-orchestrator", "lab-extraction"}


def test_a_checkout_without_the_keys_leaves_the_installation_alone(cluster, deploy, tmp_path):
    before = cluster.get("secrets")
    assert "lock it out" in apply(cluster, fresh_copy(tmp_path), status=1)
    assert cluster.get("secrets") == before


def test_the_manuals_overlays_name_the_image_and_the_host(cluster, deploy):
    manual = (ROOT / "docs/hosting.md").read_text()
    for path, text in re.findall(r"```yaml\n# deploy/(\S+)\n(.*?)```", manual, re.DOTALL):
        (deploy / path).parent.mkdir(parents=True, exist_ok=True)
        (deploy / path).write_text(text)
    before = templates(cluster)
    apply(cluster, deploy, deploy / "site")
    for name, pod in templates(cluster).items():
        images = {each["image"] for each in (*pod.get("initContainers", ()), *pod["containers"])}
        assert pod == before[name] if name in SERVERS else images == {"you/health-historian:0.1.0"}

    assert cluster.get("ingresses") == {}
    strictly = ("--validate=strict", "--warnings-as-errors")
    done = cluster.kubectl("apply", *strictly, "--kustomize", deploy / "site/ingress")
    assert done.returncode == 0, done.stderr
    spec = cluster.get("ingresses")["gateway"]["spec"]
    assert [spec["rules"][0]["host"]] == spec["tls"][0]["hosts"] == ["health.example.net"]
