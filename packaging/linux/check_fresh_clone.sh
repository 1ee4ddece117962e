#!/usr/bin/env bash
# Try the README's two commands on the last commit, in a bare Debian with only Python and git.
# Arguments go to pytest.
# shellcheck source=packaging/linux/bare_root.sh
. "$(dirname "$0")/bare_root.sh"

apt_get install python3 git
git clone --quiet . "$root$home/herofolio"
as_root chown -R zoe: "$home"
# pip must trust what this machine trusts, or it would fail behind a company's proxy.
cp "${PIP_CERT:-/etc/ssl/certs/ca-certificates.crt}" "$root/certificates.crt"
python=(env PIP_CERT=/certificates.crt python3)
example=herofolio/$(find assets/herofolio_assets/examples -name '*.herofolio' -print -quit)

# The command must stop and print a line to run. Then run that line, as the player would.
follow_advice() {
  local line
  ! as_player "${python[@]}" "$@" >"$root/advice" 2>&1 || fail "It asked for nothing."
  line=$(grep 'sudo apt-get' "$root/advice") || fail "$(cat "$root/advice")"
  echo "$line"
  # shellcheck disable=SC2086
  apt_get install ${line##*apt-get install}
}

step "A player with no rights is told what Python lacks"
follow_advice herofolio/run.py --version

step "The command line works without Qt's libraries, and prints only its JSON"
as_player "${python[@]}" herofolio/run.py check --json "$example" >"$root/check.json"
python3 -m json.tool "$root/check.json" >/dev/null

step "The window opens after the line for Qt's libraries"
follow_advice herofolio/run.py
as_player "${python[@]}" herofolio/run.py --smoke-test smoke
smoke_passed "$root$home/smoke"

step "As root, in a new clone without those packages, the tests install them and pass"
apt_get autopurge python3.11-venv libegl1 libgl1 libxkbcommon0
git clone --quiet . "$root/root/herofolio"
as_root env -C /root/herofolio "${python[@]}" run_tests.py -q "$@"

step "Both commands passed"
