#!/usr/bin/env bash
# Runs every test, those in real Chromium included. Arguments go to `go test`.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/install.sh

need_chromium
need npm # the browser tests fetch axe-core with it

go test -timeout 30m "$@" ./...
