# shellcheck shell=bash
# Shared by the build and check scripts, which all work from the top of the checkout.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

ROOT=$PWD
VERSION=$(sed -n 's/^__version__ = "\(.*\)"$/\1/p' desktop/herofolio_desktop/__init__.py)
# Debian roots and Windows' Python are slow to fetch, so they outlive the checkout.
CACHE=${HEROFOLIO_BUILD_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/herofolio-build}
# The smallest screen that we promise, and the one that GitHub's Windows runners have.
SCREEN='-screen 0 1024x768x24'
export ROOT VERSION CACHE SCREEN

step() { printf '\n== %s\n' "$*"; }

fail() {
  echo "$*" >&2
  exit 1
}

need_root() { [ "$(id -u)" = 0 ] || fail "This enters a Debian root, so run it as root."; }

# conda_create FOLDER ARGUMENT...
conda_create() {
  command -v micromamba >/dev/null ||
    fail "This needs micromamba, to fetch from conda-forge: ${*:2}"
  # Its own --quiet would hide the errors too.
  micromamba create --yes --override-channels --channel conda-forge --prefix "$@" >/dev/null
}

# from_conda_forge PROGRAM PACKAGE...: fetch the packages into build/, once, and put them on the path.
from_conda_forge() {
  local prefix=$ROOT/build/conda/$1
  [ -x "$prefix/bin/$1" ] || conda_create "$prefix" "${@:2}"
  PATH=$prefix/bin:$PATH
}

# Install whichever of these Debian packages are missing.
need_packages() {
  local package missing=()
  for package; do
    [ "$(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] ||
      missing+=("$package")
  done
  [ ${#missing[@]} = 0 ] || python3 -c 'import run, sys; run.apt_install(sys.argv[1:])' "${missing[@]}"
}

need_qt_libraries() {
  python3 -c 'import run; run.install_qt_libraries(run.QT_LIBRARIES | run.X11_LIBRARIES)'
}

# tool NAME ARGUMENT...: run a program of locks/tools.txt. They are installed in build/tools.
tool() {
  if ! cmp -s packaging/locks/tools.txt build/tools/tools.txt; then
    python3 -c 'import run; run.make_venv(run.ROOT / "build/tools")'
    build/tools/bin/pip install -q --disable-pip-version-check --require-hashes \
      --only-binary :all: -r packaging/locks/tools.txt
    cp packaging/locks/tools.txt build/tools
  fi
  "build/tools/bin/$1" "${@:2}"
}

uv() { UV_LINK_MODE=copy tool uv --quiet "$@"; }

# Install what the installers hold, where uv's arguments say. Each download must match its hash, and
# must be a wheel: building one would fetch tools that no hash covers.
install_locked() {
  python3 packaging/lock.py --check
  uv pip install --require-hashes --only-binary :all: -r packaging/locks/installers.txt "$@"
}

# Install the checkout itself, where uv's arguments say.
install_herofolio() {
  tool python -m hatchling build --target wheel --directory build/wheel >/dev/null
  uv pip install --no-index --no-deps --no-cache "build/wheel/herofolio-$VERSION-py3-none-any.whl" "$@"
}

# Run PyInstaller with this system's Python. The program lands in build/$1/dist.
freeze() {
  local work=build/$1
  rm -rf "$work"
  uv venv --python "$(python3 -c 'import sys; print(sys.executable)')" "$work/venv"
  install_locked --python "$work/venv"
  install_herofolio --python "$work/venv"
  "$work/venv/bin/pyinstaller" --log-level WARN --workpath "$work" --distpath "$work/dist" \
    packaging/herofolio.spec
}

# Pass only on the smoke test's own word, since a program that did nothing also exits with 0.
smoke_passed() {
  grep '^Smoke test passed' "$1/report.txt" || fail "$(cat "$1/report.txt")"
}

# Run the smoke test of the program given, in a real window on a screen of its own.
smoke_test() {
  local folder
  need_packages xvfb xauth
  folder=$(mktemp -d)
  (cd "$folder" && QT_QPA_PLATFORM=xcb xvfb-run -a -s "$SCREEN" \
    timeout 900 "$@" --smoke-test "$folder") || fail "The smoke test failed: see $folder"
  smoke_passed "$folder"
  rm -rf "$folder"
}

# Run a command in a Debian root, with a clean environment. Leading pairs of `--bind FROM:TO` share
# folders. The mounts are private and end with the command, so deleting a root is always safe.
in_root() {
  # shellcheck disable=SC2016
  unshare --mount bash -euc '
    root=$1; shift
    mount -t proc proc "$root/proc"
    mount -t tmpfs tmpfs "$root/dev/shm"
    while [ "$1" = --bind ]; do
      mkdir -p "$root${2##*:}"
      mount --bind "${2%:*}" "$root${2##*:}"
      shift 2
    done
    exec chroot "$root" env -i HOME=/root LANG=C.UTF-8 PATH=/usr/sbin:/usr/bin "$@"' in_root "$@"
}

at_most_mb() {
  [ "$(wc -c <"$2")" -le $(($1 * 1000000)) ] || fail "$2 is over its limit of $1 MB."
}
