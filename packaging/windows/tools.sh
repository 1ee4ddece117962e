# shellcheck shell=bash
# A Debian 13 root with Wine and NSIS. Debian 12's Wine is too old for Qt 6.9.
# shellcheck source=packaging/common.sh
. "$(dirname "${BASH_SOURCE[0]}")/../common.sh"
need_root

fetch_wine() {
  local packages=wine,wine64,nsis,xvfb,xauth,x11-utils,fonts-dejavu-core,libcups2t64
  [ "$(cat "$CACHE/wine/packages" 2>/dev/null)" != $packages ] || return 0
  step "Fetching Wine and NSIS"
  need_packages mmdebstrap
  mkdir -p "$CACHE"
  rm -rf "$CACHE/wine.part" "$CACHE/wine"
  mmdebstrap --variant=apt --include=$packages trixie "$CACHE/wine.part"
  echo $packages >"$CACHE/wine.part/packages"
  mv "$CACHE/wine.part" "$CACHE/wine"
}

fetch_windows_python() {
  [ ! -d "$CACHE/windows-python" ] || return 0
  step "Fetching Python for Windows"
  local python=$CACHE/windows-python.part record package
  rm -rf "$python"
  conda_create "$python" --platform win-64 python=3.11
  # micromamba leaves these as if for Linux, and Wine would take them for Lib.
  rm -rf "${python:?}/lib" "${python:?}/bin"
  mkdir "$python/licences"
  for record in "$python"/conda-meta/*.json; do
    package=$(python3 -c 'import json, sys; print(json.load(sys.stdin)["extracted_package_dir"])' <"$record")
    [ ! -d "$package/info/licenses" ] ||
      cp -r "$package/info/licenses" "$python/licences/$(basename "$record" .json)"
  done
  mv "$python" "$CACHE/windows-python"
}

# Run a command in the root, with a screen. The checkout is at /src, which Wine calls Z:\src.
# It has no network, or Wine would reach a screen of the same number outside the root.
# Its only print server is the one whose socket is in $CUPS_FOLDER, if that is set.
in_wine_root() {
  in_root "$CACHE/wine" --bind "$ROOT:/src" ${CUPS_FOLDER:+--bind "$CUPS_FOLDER:/cups"} \
    env -C /src CUPS_SERVER=/cups/socket \
    WINEDEBUG=-all WINEDLLOVERRIDES='mscoree=;mshtml=;winemenubuilder.exe=' \
    unshare --net xvfb-run -a -s "$SCREEN" "$@"
}

# install_windows_python FOLDER: Python for Windows, with Herofolio and the locked packages in it.
install_windows_python() {
  local for_windows=(
    --python build/tools --target "$1/Lib/site-packages"
    --python-platform x86_64-pc-windows-msvc --python-version 3.11
  )
  cp -a "$CACHE/windows-python" "$1"
  install_locked "${for_windows[@]}"
  install_herofolio "${for_windows[@]}"
}

# run_windows_python FOLDER WINE_PREFIX ARGUMENT...
run_windows_python() {
  # Without Library/bin on the path, a build succeeds and the program dies importing _ctypes.
  # shellcheck disable=SC2016
  in_wine_root env WINEPREFIX="$2" WINEPATH="Z:\\src\\${1//\//\\}\\Library\\bin" \
    sh -c 'wine "$@" </dev/null 2>&1; status=$?; wineserver --wait; exit $status' wine \
    "$1/python.exe" "${@:3}" | cat
}

# make_installer VERSION PROGRAM_FOLDER OUTPUT [OPTION...], with paths from the top of the checkout.
make_installer() {
  in_root "$CACHE/wine" --bind "$ROOT:/src" makensis -V2 -WX -DVERSION="$1" -DPROGRAM="/src/$2" \
    -DOUTPUT="/src/$3" -DICONS=/src/build/windows/herofolio/icons "${@:4}" \
    /src/packaging/windows/installer.nsi
}
