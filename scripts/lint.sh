#!/usr/bin/env bash
# Checks the format of, and lints, the Go, shell, JavaScript, CSS and workflow files.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/install.sh

staticcheck=v0.8.2
actionlint=v1.7.12
biome=2.6.12
acorn=8.15.0
shellcheck=0.9.0 # the package of Debian 12 and Ubuntu 24.04

need npm
need shellcheck
shellcheck --version | grep -qx "version: $shellcheck" ||
  echo "Note: ShellCheck is not version $shellcheck, so its findings may differ from CI's." >&2
export GOBIN=$PWD/.tools/bin
go install "honnef.co/go/tools/cmd/staticcheck@$staticcheck"
go install "github.com/rhysd/actionlint/cmd/actionlint@$actionlint"

status=0
check() {
  echo "$*"
  "$@" || status=1
}

check diff /dev/null <(gofmt -l main.go core ui wasm scripts)
check go vet ./...
check "$GOBIN/staticcheck" ./...
in_browser=(. ./core/... ./ui/... ./wasm/...)
check env GOOS=js GOARCH=wasm go vet "${in_browser[@]}"
check env GOOS=js GOARCH=wasm "$GOBIN/staticcheck" "${in_browser[@]}"
check shellcheck -x .ci/run scripts/*.sh
check npx --yes "@biomejs/biome@$biome" ci --error-on-warnings --config-path .biome.json .
# The site's scripts must parse in the oldest browsers that play, and the placeholder's in far older ones.
check npx --yes "acorn@$acorn" --silent --ecma2021 wasm/static/*.js
check npx --yes "acorn@$acorn" --silent --ecma2015 wasm/static/placeholder.js
check "$GOBIN/actionlint" .github/workflows/*.yml
exit "$status"
