#!/usr/bin/env bash
# Print from the checkout under Wine, through Windows' own dialog, to a private CUPS server, and
# read the jobs back. What the printer got is left in build/windows-printing/printed.
# shellcheck source=packaging/windows/tools.sh
. "$(dirname "$0")/tools.sh"

need_packages cups-client cups-daemon cups-filters ghostscript
fetch_wine
fetch_windows_python

step "Installing Herofolio for Windows, to print, and for Linux, to read what was printed"
work=build/windows-printing
rm -rf "$work"
mkdir -p "$work"
install_windows_python "$work/python"
uv venv --python "$(python3 -c 'import sys; print(sys.executable)')" "$work/venv"
install_locked --python "$work/venv"
install_herofolio --python "$work/venv"

step "Printing"
export -f in_root in_wine_root run_windows_python
PYTHONPATH=tests "$work/venv/bin/python" packaging/windows/printing/read_back.py "$work/printed" \
  bash -o pipefail -c 'run_windows_python "$@"' print \
  "$work/python" "/src/$work/prefix" packaging/windows/printing/send.py
step "Printing under Wine passed"
