# shellcheck shell=bash
# Unpack a Debian 12 with nothing but apt in it, at $root. It is deleted when the script ends.
# shellcheck source=packaging/common.sh
. "$(dirname "${BASH_SOURCE[0]}")/../common.sh"
need_root
need_packages mmdebstrap xvfb xauth

if [ ! -f "$CACHE/bare.tar" ]; then
  step "Fetching a bare Debian"
  mkdir -p "$CACHE"
  mmdebstrap --variant=apt bookworm "$CACHE/bare.part.tar"
  mv "$CACHE/bare.part.tar" "$CACHE/bare.tar"
fi
root=$(mktemp -d)
trap 'rm -rf --one-file-system "$root"' EXIT
tar -xf "$CACHE/bare.tar" -C "$root"
cp -L /etc/resolv.conf "$root/etc"

as_root() { in_root "$root" DEBIAN_FRONTEND=noninteractive "$@"; }

apt_get() {
  as_root apt-get -qq -y --no-install-recommends "$@" >"$root/apt.log" 2>&1 ||
    fail "$(cat "$root/apt.log")"
}

# The screen is outside the root: Xvfb inside would bring libraries that hide a missing dependency.
as_player() {
  # shellcheck disable=SC2016
  xvfb-run -a -s "$SCREEN" bash -c "$(declare -f in_root)"'
    root=$1 home=$2; shift 2
    install -m644 "$XAUTHORITY" "$root/tmp/xauthority"
    in_root "$root" --bind /tmp/.X11-unix:/tmp/.X11-unix \
      setpriv --reuid zoe --regid zoe --init-groups env -C "$home" HOME="$home" \
      DISPLAY="$DISPLAY" XAUTHORITY=/tmp/xauthority timeout 1800 "$@"' as_player "$root" "$home" "$@"
}

home=/home/Zoë
as_root useradd --create-home --home-dir "$home" zoe
apt_get update
