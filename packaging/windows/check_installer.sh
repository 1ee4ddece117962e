#!/usr/bin/env bash
# Install, upgrade, run and uninstall dist/'s Windows installer under Wine, and run the portable zip.
# shellcheck source=packaging/windows/tools.sh
. "$(dirname "$0")/tools.sh"

need_packages unzip
fetch_wine
work=build/windows/check
rm -rf "$work"
mkdir -p "$work"
unzip -q "dist/Herofolio-$VERSION-windows-portable.zip" -d "$work"

step "Making an older version to upgrade from"
mkdir -p "$work/old/_internal"
cp "$work/Herofolio/Herofolio.exe" "$work/old"
touch "$work/old/_internal/obsolete"
make_installer 0.0.1 "$work/old" "$work/old-version.exe"

in_wine_root bash packaging/windows/check_under_wine.sh </dev/null 2>&1 | cat
step "The installer and the portable zip passed"
