#!/bin/sh
# Makes .venv and installs the project in it, at the versions in requirements.lock.
# Usage: install.sh run | dev | perception | lock [options for uv]
set -eu
cd "$(dirname "$0")/.."
mode=$1
shift

fail() {
    echo "error: $*" >&2
    exit 1
}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

find_python() {
    for name in ${PYTHON:-python3 python3.13 python3.12 python3.11 python3.14 python}; do
        if "$name" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "$name"
            return
        fi
    done
    fail "Health Historian needs Python 3.11 or newer. Install it (such as with" \
        "'apt-get install python3' or 'brew install python'), or name it: make run PYTHON=PATH"
}

make_venv() {
    python=$(find_python)
    # Debian and Ubuntu keep this part of Python in a package of its own.
    if ! "$python" -c 'import ensurepip' 2>/dev/null; then
        package=$("$python" -c 'import sys; print("python%d.%d-venv" % sys.version_info[:2])')
        echo "Installing $package" >&2
        { as_root apt-get -qq update &&
            as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq install "$package"; } ||
            fail "$python can't make a virtual environment. Install $package, and try again."
    fi
    "$python" -m venv .venv
    rm -f .venv/installed-*
}

uv() {
    if [ ! -x .venv/bin/uv ]; then
        .venv/bin/python -m pip --version >/dev/null 2>&1 || make_venv
        .venv/bin/python -m pip install --quiet --disable-pip-version-check \
            --constraint requirements.lock uv
    fi
    # uv reads neither pip's settings nor, unless told, the system's certificates.
    index=${PIP_INDEX_URL:-$(.venv/bin/python -m pip config get global.index-url 2>/dev/null || :)}
    if [ -n "$index" ]; then export UV_DEFAULT_INDEX="${UV_DEFAULT_INDEX:-$index}"; fi
    UV_SYSTEM_CERTS=${UV_SYSTEM_CERTS:-true} .venv/bin/uv "$@"
}

.venv/bin/python -c '' 2>/dev/null || make_venv

if [ "$mode" = lock ]; then
    uv pip compile --quiet --universal --no-header --python-version 3.11 --all-extras \
        --output-file requirements.lock "$@" pyproject.toml scripts/tools.in
    exit
fi

# The path is in it because the installed scripts name it, and a checkout can be moved.
wanted=$({ pwd && cat pyproject.toml requirements.lock scripts/tools.in; } | cksum)
if [ "$(cat ".venv/installed-$mode" 2>/dev/null)" != "$wanted" ]; then
    echo "Installing Python packages in .venv" >&2
    if [ "$mode" = dev ]; then
        set -- --editable '.[dev]' --requirement scripts/tools.in
    elif [ "$mode" = perception ]; then
        set -- --editable '.[perception]'
    else
        set -- --editable .
    fi
    uv pip install --quiet --python .venv/bin/python --compile-bytecode \
        --constraint requirements.lock --build-constraint requirements.lock \
        --reinstall-package health-historian "$@"
    .venv/bin/python -m compileall -q libs services
    echo "$wanted" | tee .venv/installed-run >".venv/installed-$mode"
fi
