#!/bin/sh
# Installs or upgrades Health Historian in kubectl's current cluster. See docs/hosting.md.
# Usage: apply.sh [--for-restore BACKUP] [OVERLAY]
set -eu
here=$(cd "$(dirname "$0")" && pwd)
historian=${HISTORIAN:-$here/../../.venv/bin/historian}
backup=
if [ "${1:-}" = --for-restore ]; then
    backup=${2:?Name the backup after --for-restore.}
    shift 2
fi
overlay=${1:-$here}

if [ ! -e "$here/secrets/keys/secret" ]; then
    found=$(kubectl --namespace historian get deployment/gateway pvc/data-postgres-0 \
        --ignore-not-found --output name)
    if [ -n "$found" ]; then
        echo "error: This cluster has an installation, and new secrets would lock it out of its" \
            "database. Copy its keys folder to $here/secrets/keys." >&2
        exit 1
    fi
fi

[ -e "$here/settings.env" ] || (umask 077 && : >"$here/settings.env")
"$historian" secrets "$here/secrets" --settings "$here/settings.env" \
    ${backup:+--key-from "$backup"}

# So that a broken overlay stops this before anything is changed.
kubectl kustomize "$overlay" >/dev/null
# A Job can't be changed, and runs only once.
kubectl --namespace historian delete job migrate --ignore-not-found
# A restore needs an empty database, so then nothing migrates it.
kubectl apply --validate=strict --warnings-as-errors --kustomize "$overlay" \
    ${backup:+--selector app.kubernetes.io/name!=migrate}
