#!/usr/bin/env bash
# Check that the locked wheels run on the oldest macOS that we promise. This needs no Mac.
# shellcheck source=packaging/common.sh
. "$(dirname "$0")/../common.sh"

step "The wheels for macOS"
wheels=$(mktemp -d)
trap 'rm -rf "$wheels"' EXIT
for processor in aarch64 x86_64; do
  # Take the wheels that the newest Mac would, as it is such a Mac that builds the program.
  MACOSX_DEPLOYMENT_TARGET=26.0 install_locked --python build/tools --target "$wheels/$processor" \
    --python-platform "$processor-apple-darwin" --python-version 3.11
done
tool python packaging/macos/minimum.py "$wheels"/*
