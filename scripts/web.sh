#!/bin/sh
# The web app's tools. Only its developers need them, since the built app is in the repository.
# Usage: web.sh install | browser | build | digest | npm ARGUMENTS
set -eu
cd "$(dirname "$0")/.."
PATH="$PWD/.venv/node/bin:$PATH"
built=services/gateway/historian_gateway/web/built

apt_install() {
    command -v apt-get >/dev/null || return 1
    sudo=$([ "$(id -u)" = 0 ] || echo sudo)
    $sudo apt-get -qq update
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends "$@" >&2
}

has_node() {
    command -v npm >/dev/null &&
        node -e 'const [major, minor] = process.versions.node.split(".").map(Number);
                 process.exit(major * 100 + minor >= 2019 ? 0 : 1)' 2>/dev/null
}

install() {
    if ! has_node && command -v micromamba >/dev/null; then
        micromamba create --quiet --yes --prefix "$PWD/.venv/node" --channel conda-forge nodejs
    fi
    has_node || apt_install nodejs npm || :
    if ! has_node; then
        echo "error: Working on the web app needs Node.js 20.19 or newer, with npm." >&2
        exit 1
    fi
    wanted=$(cksum <web/package-lock.json)
    if [ "$(cat web/node_modules/.installed 2>/dev/null)" != "$wanted" ]; then
        echo "Installing the web app's packages in web/node_modules" >&2
        npm --prefix web ci --ignore-scripts --loglevel error
        echo "$wanted" >web/node_modules/.installed
    fi
}

browser() {
    for name in "${CHROMIUM:-chromium-headless-shell}" chromium chromium-browser google-chrome; do
        if command -v "$name" >/dev/null; then return; fi
    done
    apt_install chromium-headless-shell || apt_install chromium || {
        echo "error: The browser tests need Chromium. Install it, or set CHROMIUM to its path." >&2
        exit 1
    }
}

# Of all that the built app is made from. A test compares it with the one stored at the build.
digest() {
    cd web
    find index.html package-lock.json public src tsconfig.json vite.config.ts -type f \
        ! -name '.*' ! -name '*.test.ts' ! -name '*.test.tsx' ! -name schema.d.ts |
        LC_ALL=C sort | xargs cat | tr -d '\r' | cksum
}

case $1 in
    install | browser | digest) "$1" ;;
    build)
        install
        npm --prefix web run --silent build -- --logLevel warn
        (digest) >$built/source.txt
        ;;
    npm)
        shift
        install
        npm --prefix web --silent "$@"
        ;;
    *)
        echo "error: web.sh has no command $1." >&2
        exit 2
        ;;
esac
