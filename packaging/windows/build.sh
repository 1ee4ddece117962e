#!/usr/bin/env bash
# Build the Windows installer and portable zip into dist/. Run it on Debian, as root.
# To sign them, set WINDOWS_SIGN_COMMAND to a shell command that signs the file "$1" in place.
# shellcheck source=packaging/windows/tools.sh
. "$(dirname "$0")/tools.sh"

sign() {
  [ -n "${WINDOWS_SIGN_COMMAND:-}" ] || return 0
  need_packages osslsigncode
  local file
  for file; do
    bash -euo pipefail -c "$WINDOWS_SIGN_COMMAND" sign "$ROOT/$file"
    rm -f "$work/signature"
    osslsigncode extract-signature -in "$file" -out "$work/signature" >/dev/null ||
      fail "WINDOWS_SIGN_COMMAND left $file unsigned."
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
install_windows_python "$work/python"
run_windows_python "$work/python" /root/build-prefix -m PyInstaller --log-level WARN \
  --workpath "$work" --distpath "$work/dist" packaging/herofolio.spec
program=$work/dist/Herofolio
mv "$work/dist/herofolio" "$program"
cp "$work/herofolio/LICENCES.txt" "$program"
sign "$program"/*.exe

step "Making the installer and the portable zip"
installer=dist/Herofolio-$VERSION-windows-installer.exe
archive=dist/Herofolio-$VERSION-windows-portable.zip
# NSIS makes the uninstaller inside the Wine root, which the signing command can't run in. So an
# installer of next to nothing hands it out, and the real one takes it back, signed.
mkdir "$work/nothing"
touch "$work/nothing/nothing"
make_installer "$VERSION" "$work/nothing" "$work/nothing.exe" -DSAVE_UNINSTALLER="/src/$work/Uninstall.exe"
sign "$work/Uninstall.exe"
make_installer "$VERSION" "$program" "$installer" -DUSE_UNINSTALLER="/src/$work/Uninstall.exe"
sign "$installer"
at_most_mb 45 "$installer"
rm -f "$archive"
(cd "$work/dist" && zip -qr "$ROOT/$archive" Herofolio)
ls -l "$installer" "$archive"
