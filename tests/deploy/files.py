"""The deployment's files as they are written, for tests that have no compose and no kustomize."""

import json
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

import yaml

ROOT = Path(__file__).parents[2]
DEPLOY = ROOT / "deploy"
MOUNT = "/run/secrets/historian"
SERVERS = {"postgres", "nats", "redis", "qdrant"}
NAME = "app.kubernetes.io/name"


@cache
def compose():
    return yaml.safe_load((ROOT / "docker-compose.yml").read_text())


@cache
def _resources(path):
    if path.is_dir():
        listed = yaml.safe_load((path / "kustomization.yaml").read_text())["resources"]
        return [resource for name in listed for resource in _resources(path / name)]
    return list(yaml.safe_load_all(path.read_text()))


def manifests(*kinds):
    """By name, and before any patch."""
    every = _resources(DEPLOY / "kubernetes") + _resources(DEPLOY / "ingress")
    return {each["metadata"]["name"]: each for each in every if each["kind"] in kinds}


def pods():
    workloads = manifests("Deployment", "StatefulSet", "Job")
    return {name: workload["spec"]["template"] for name, workload in workloads.items()}


def dashboard_queries():
    dashboard = json.loads((DEPLOY / "telemetry/grafana/historian.json").read_text())
    return [target["expr"] for panel in dashboard["panels"] for target in panel["targets"]]


def variables(secrets, container):
    return json.loads((secrets / container / "variables.json").read_text())


def connections(secrets):
    """Who talks to whom, as (client, server, port), from the URLs that each is given."""
    return {
        (file.parent.name, urlsplit(url).hostname, urlsplit(url).port)
        for file in secrets.glob("*/variables.json")
        for name, url in json.loads(file.read_text()).items()
        if name.endswith("_URL")
    }
