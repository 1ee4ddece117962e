#!/usr/bin/env bash
# Build the Windows installer and portable zip into dist/. Run it on Debian, as root.
# With WINDOWS_CERTIFICATE (a .pfx file) and WINDOWS_CERTIFICATE_PASSWORD, it signs them.
# shellcheck source=packaging/windows/tools.sh
. "$(dirname "$0")/tools.sh"

sign() {
  [ -n "${WINDOWS_CERTIFICATE:-}" ] || return 0
  need_packages osslsigncode
  local file
  for file; do
    osslsigncode sign -pkcs12 "$WINDOWS_CERTIFICATE" -h sha256 -n Herofolio \
      -readpass <(printf %s "$WINDOWS_CERTIFICATE_PASSWORD") \
      ${WINDOWS_TIMESTAMP_URL:+-ts "$WINDOWS_TIMESTAMP_URL"} -in "$file" -out "$file.signed"
    mv "$file.signed" "$file"
  done
}

python3 packaging/lock.py --check
need_packages zip
fetch_wine
fetch_windows_python

step "Freezing Herofolio $VERSION"
work=build/windows
rm -rf "$work"
mkdir -p "$work" dist
cp -a "$CACHE/windows-python" "$work/python"
uv pip install --python "$(command -v python3)" --target "$work/python/Lib/site-packages" \
  --python-platform x86_64-pc-windows-msvc --python-version 3.11 --only-binary :all: --no-binary herofolio \
  --reinstall-package herofolio -r packaging/locks/installers.txt .
# Without Library\bin on the path, the build succeeds and the program dies importing _ctypes.
# shellcheck disable=SC2016
in_wine_root env WINEPREFIX=/root/build-prefix WINEPATH='Z:\src\build\windows\python\Library\bin' \
  sh -c 'wine "$@" </dev/null 2>&1; status=$?; wineserver --wait; exit $status' wine \
  "$work/python/python.exe" -m PyInstaller --log-level WARN --workpath "$work" \
  --distpath "$work/dist" packaging/herofolio.spec | cat
program=$work/dist/Herofolio
mv "$work/dist/herofolio" "$program"
cp "$work/herofolio/LICENCES.txt" "$program"
sign "$program"/*.exe

step "Making the installer and the portable zip"
installer=dist/Herofolio-$VERSION-windows-installer.exe
archive=dist/Herofolio-$VERSION-windows-portable.zip
make_installer "$VERSION" "$program" "$installer"
sign "$installer"
at_most_mb 45 "$installer"
rm -f "$archive"
(cd "$work/dist" && zip -qr "$ROOT/$archive" Herofolio)
ls -l "$installer" "$archive"
