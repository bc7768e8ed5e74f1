#!/bin/sh
# Runs a command with the programs of `make check-deploy` on the PATH. What is missing is
# installed in .venv, from conda-forge, and nginx from Debian.
set -eu
tools=$(cd "$(dirname "$0")/.." && pwd)/.venv/deploy-tools
PATH=$PATH:/usr/sbin:$tools/conda/bin:$tools/nginx/usr/sbin

fail() {
    echo "error: $*" >&2
    exit 1
}

missing=
for each in docker-compose kubectl:kubernetes-client kube-apiserver:kubernetes-server \
    kube-controller-manager:kubernetes-server etcd prometheus caddy openssl wget; do
    command -v "${each%:*}" >/dev/null || missing="$missing ${each#*:}"
done
if [ -n "$missing" ]; then
    command -v micromamba >/dev/null || fail "Install micromamba, or these yourself:$missing"
    verb=$([ -d "$tools/conda/conda-meta" ] && echo install || echo create)
    # shellcheck disable=SC2086
    micromamba "$verb" --quiet --yes --prefix "$tools/conda" --override-channels \
        --channel conda-forge $missing
fi

# Unpacked and not installed, since the package would start a server on port 80.
if ! command -v nginx >/dev/null; then
    command -v apt-get >/dev/null || fail "Install nginx."
    mkdir -p "$tools/nginx"
    (cd "$tools/nginx" && apt-get -qq download nginx && dpkg --extract nginx_*.deb .) ||
        fail "Run 'apt-get update' and try again, or install nginx."
fi

exec "$@"
