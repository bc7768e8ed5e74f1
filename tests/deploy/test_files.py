import inspect
import re
import tomllib

import yaml

from historian_bus.interface import service_packages
from historian_database.pool import Database
from historian_telemetry import metrics
from tests.deploy.files import (
    DEPLOY,
    MOUNT,
    NAME,
    ROOT,
    SERVERS,
    compose,
    connections,
    dashboard_queries,
    manifests,
    pods,
)

SERVICES = set(service_packages())
CONTAINERS = compose()["services"]


def test_every_service_is_in_both_with_an_autoscaler_and_a_budget():
    for name in SERVICES:
        assert CONTAINERS[name]["command"] == ["serve", name]
        assert pods()[name]["spec"]["containers"][0]["args"] == ["serve", name]
        scaled = manifests("HorizontalPodAutoscaler")[name]["spec"]["scaleTargetRef"]
        budgeted = manifests("PodDisruptionBudget")[name]["spec"]["selector"]["matchLabels"]
        assert scaled["name"] == budgeted[NAME] == name
        waits_for = CONTAINERS[name]["depends_on"]["migrate"]["condition"]
        assert waits_for == "service_completed_successfully"


def test_a_container_mounts_its_own_secrets_and_no_others(secrets):
    holders = {folder.name for folder in secrets.iterdir()} - {"keys"}
    for name in CONTAINERS.keys() - {"secrets"}:
        mounts = [v for v in CONTAINERS[name].get("volumes", ()) if re.match("secrets-|keys", v)]
        assert mounts == ([f"secrets-{name}:{MOUNT}:ro"] if name in holders else [])
        assert "env_file" not in CONTAINERS[name]
    assert {f"secrets-{name}:/secrets/{name}" for name in holders} < {
        *CONTAINERS["secrets"]["volumes"]
    }
    owned_in_image = (DEPLOY / "Dockerfile").read_text().partition("cd /secrets")[2].split()
    assert holders <= set(owned_in_image)

    assert {
        name: [v["secret"]["secretName"] for v in pod["spec"]["volumes"] if "secret" in v]
        for name, pod in pods().items()
    } == {name: [name] for name in holders}
    generated = yaml.safe_load((DEPLOY / "kubernetes/kustomization.yaml").read_text())
    assert {each["name"]: set(each["files"]) for each in generated["secretGenerator"]} == {
        name: {f"secrets/{name}/{file.name}" for file in (secrets / name).iterdir()}
        for name in holders
    }


def test_only_the_gateway_is_published_and_nothing_beyond_loopback_by_default():
    published = {name: each for name, each in CONTAINERS.items() if "ports" in each}
    assert [name for name, each in published.items() if "profiles" not in each] == ["gateway"]
    for each in published.values():
        for port in each["ports"]:
            assert re.sub(r"\$\{\w+:-(.*?)\}", r"\1", port).startswith("127.0.0.1:")
    assert not any("type" in service["spec"] for service in manifests("Service").values())
    assert "ingress" not in (DEPLOY / "kubernetes/kustomization.yaml").read_text()


def test_every_container_is_confined_and_its_image_pinned():
    for name, each in CONTAINERS.items():
        assert (each["read_only"], each["cap_drop"]) == (True, ["ALL"]), name
        assert re.fullmatch(r"health-historian:local|(\w+/)?[\w-]+:v?\d+\.\d+.*", each["image"])
    for name in SERVERS:
        assert pods()[name]["spec"]["containers"][0]["image"] == CONTAINERS[name]["image"]


def test_the_qdrant_server_is_within_one_minor_version_of_its_client():
    client = re.search(r"qdrant-client==1\.(\d+)", (ROOT / "requirements.lock").read_text())
    server = re.search(r":v1\.(\d+)", CONTAINERS["qdrant"]["image"])
    assert abs(int(client[1]) - int(server[1])) <= 1


def test_the_image_is_built_from_all_that_the_wheel_needs():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    packages = project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
    needed = {project["project"]["readme"], *(path.split("/")[0] for path in packages)}
    copied = re.findall(r"^COPY (\S+)", (DEPLOY / "Dockerfile").read_text(), re.MULTILINE)
    assert needed <= set(copied)
    assert {f"!{name}" for name in needed} <= set((ROOT / ".dockerignore").read_text().split())


def selected(selector):
    wanted = {key: [value] for key, value in selector.get("matchLabels", {}).items()}
    for rule in selector.get("matchExpressions", ()):
        assert rule["operator"] == "In"
        wanted[rule["key"]] = rule["values"]
    return {
        name
        for name, pod in pods().items()
        if all(pod["metadata"]["labels"].get(key) in values for key, values in wanted.items())
    }


def allowed(direction, side):
    """(pod, peer, port), where a peer that is no pod here is the kind of its selector."""
    return {
        (pod, other, port["port"])
        for policy in manifests("NetworkPolicy").values()
        for pod in selected(policy["spec"]["podSelector"])
        for rule in policy["spec"].get(direction, ())
        for peer in rule[side]
        for other in (selected(peer["podSelector"]) if "podSelector" in peer else peer)
        for port in rule["ports"]
    }


def test_the_network_policies_allow_who_talks_to_whom_and_no_more(secrets):
    closed = manifests("NetworkPolicy")["closed"]["spec"]
    assert (closed["podSelector"], closed["policyTypes"]) == ({}, ["Ingress", "Egress"])
    talks = connections(secrets)
    assert allowed("ingress", "from") == {
        *((server, client, port) for client, server, port in talks),
        ("gateway", "namespaceSelector", 8080),
    }
    assert allowed("egress", "to") == {
        *talks,
        *((name, "namespaceSelector", 53) for name in pods()),
        *((name, "namespaceSelector", 4318) for name in SERVICES),
        ("chat-orchestrator", "ipBlock", 443),
        ("lab-extraction", "ipBlock", 443),
    }
    for _, server, port in talks:
        assert manifests("Service")[server]["spec"]["ports"][0]["port"] == port


def test_the_compose_networks_join_who_talks_to_whom(secrets):
    def networks(name):
        return set(CONTAINERS[name].get("networks", ()))

    talks = {(client, server) for client, server, _ in connections(secrets)}
    joined = {(c, s) for c in SERVICES for s in SERVERS if networks(c) & networks(s)}
    assert joined == {(client, server) for client, server in talks if client in SERVICES}
    assert all(networks(client) & networks(server) for client, server in talks)
    outside = {name for name in CONTAINERS if "outside" in networks(name)}
    assert outside == {"gateway", "chat-orchestrator", "lab-extraction"}


def test_postgres_has_room_for_every_pool_during_an_upgrade_at_full_scale():
    default = inspect.signature(Database.open).parameters["size"].default
    needed = 0
    for name, package in service_packages().items():
        source = (package / "service.py").read_text()
        [size] = re.findall(r"Database\.open\(url, role(?:, size=(\d+))?\)", source)
        most = manifests("HorizontalPodAutoscaler")[name]["spec"]["maxReplicas"]
        # One more asks whether a silent server is still there.
        needed += 2 * most * (int(size or default) + 1)
    arguments = " ".join(pods()["postgres"]["spec"]["containers"][0]["args"])
    assert needed + 20 <= int(re.search(r"max_connections=(\d+)", arguments)[1])


def test_the_dashboard_names_only_metrics_that_exist():
    endings = {"counter": ["_total"], "histogram": ["_bucket", "_count", "_sum"]}
    exported = {
        metric.name.replace(".", "_") + "_seconds" * (metric.unit == "s") + ending
        for metric in metrics.ALL
        for ending in endings.get(metric.kind, [""])
    }
    named = set()
    for query in dashboard_queries():
        bare = re.sub(r"by \(.*?\)|\{.*?\}|\[.*?\]|\w+\(|\b(sum|max|or)\b", " ", query)
        named |= set(re.findall(r"[a-z]\w+", bare))
    assert named <= exported
    assert {
        "historian_turn_duration_seconds_bucket",
        "historian_queue_depth",
        "historian_tokens_total",
        "historian_fallbacks_total",
        "historian_claims_total",
    } <= named
