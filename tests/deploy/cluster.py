"""A real Kubernetes control plane on loopback. It has no node, so its pods never start."""

import json
import os
import secrets
import subprocess
from contextlib import ExitStack, contextmanager

from historian_cli.local.ports import free_ports
from tests.support.stack import wait_for

_CONTROLLERS = (
    "deployment,replicaset,statefulset,job,serviceaccount,garbagecollector,"
    "horizontalpodautoscaling,disruption"
)


class Cluster:
    def __init__(self, folder):
        # Nothing of the caller's, so no real cluster can be reached.
        self.env = {
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            "KUBECONFIG": str(folder / "kubeconfig"),
        }

    def kubectl(self, *arguments):
        command = ["kubectl", "--namespace", "historian", *map(str, arguments)]
        return subprocess.run(command, env=self.env, capture_output=True, text=True)

    def get(self, kinds):
        done = self.kubectl("get", kinds, "--output", "json")
        assert done.returncode == 0, done.stderr
        return {each["metadata"]["name"]: each for each in json.loads(done.stdout)["items"]}


@contextmanager
def control_plane(folder):
    etcd, peers, port = (f"127.0.0.1:{each}" for each in free_ports(3))
    cluster, token = Cluster(folder), secrets.token_hex()
    (folder / "tokens.csv").write_text(f"{token},operator,operator,system:masters\n")
    subprocess.run(["openssl", "genrsa", "-out", folder / "accounts.key"], check=True)
    server = {"server": f"https://{port}", "certificate-authority": "certs/apiserver.crt"}
    config = {
        "apiVersion": "v1",
        "kind": "Config",
        "clusters": [{"name": "it", "cluster": server}],
        "users": [{"name": "it", "user": {"token": token}}],
        "contexts": [{"name": "it", "context": {"cluster": "it", "user": "it"}}],
        "current-context": "it",
    }
    (folder / "kubeconfig").write_text(json.dumps(config))

    with ExitStack() as running:

        def start(line):
            log = running.enter_context((folder / f"{line.split()[0]}.log").open("wb"))
            process = subprocess.Popen(
                line.split(), cwd=folder, env=cluster.env, stdout=log, stderr=log
            )
            running.enter_context(process)
            running.callback(process.kill)
            return process

        start(
            f"etcd --listen-client-urls=http://{etcd} --advertise-client-urls=http://{etcd} "
            f"--listen-peer-urls=http://{peers} --initial-advertise-peer-urls=http://{peers} "
            f"--initial-cluster=default=http://{peers}"
        )
        api = start(
            f"kube-apiserver --etcd-servers=http://{etcd} --bind-address=127.0.0.1 "
            f"--secure-port={port.partition(':')[2]} --advertise-address=127.0.0.1 "
            "--endpoint-reconciler-type=none --cert-dir=certs --token-auth-file=tokens.csv "
            "--authorization-mode=RBAC --service-cluster-ip-range=10.96.0.0/24 "
            "--service-account-issuer=check --service-account-key-file=accounts.key "
            "--service-account-signing-key-file=accounts.key"
        )

        def is_ready():
            assert api.poll() is None, (folder / "kube-apiserver.log").read_text()
            has_certificate = (folder / "certs/apiserver.crt").exists()
            return has_certificate and cluster.kubectl("get", "--raw", "/readyz").returncode == 0

        wait_for(is_ready, timeout=120)
        start(
            "kube-controller-manager --kubeconfig=kubeconfig --secure-port=0 "
            f"--leader-elect=false --controllers={_CONTROLLERS}"
        )
        yield cluster
