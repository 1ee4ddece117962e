#!/usr/bin/env bash
# Install Herofolio outside the checkout, from a built wheel and from the last commit's git URL,
# and make every game's sheet with each. They hold the same files, so one takes the smoke test.
# shellcheck source=packaging/common.sh
. "$(dirname "$0")/common.sh"

need_packages git
need_qt_libraries
outside=$(mktemp -d)
trap 'rm -rf "$outside"' EXIT

try_install() {
  local venv=$outside/$1
  step "Installing from $1"
  uv venv --python "$(python3 -c 'import sys; print(sys.executable)')" "$venv"
  uv pip install --python "$venv" --constraints packaging/locks/ci.txt "$2"
  (
    cd "$outside"
    "$venv/bin/herofolio" sheet "$venv"/lib/*/site-packages/herofolio_assets/examples/*.herofolio \
      -o "$1.pdf"
    grep -q %PDF "$1.pdf"
  )
}

# The wheel is built from the source archive, which tries that too.
uv build --out-dir "$outside"
try_install wheel "$outside/herofolio-$VERSION-py3-none-any.whl"
smoke_test "$outside/wheel/bin/herofolio"
try_install git "git+$(python3 -c 'import run; print(run.ROOT.as_uri())')@$(git rev-parse HEAD)"
