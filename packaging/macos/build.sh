#!/usr/bin/env bash
# Build Herofolio.app and a .dmg of it into dist/. Run it on a Mac, with python.org's Python 3.11.
# With MACOS_SIGNING_IDENTITY (a Developer ID in the keychain) it signs; with APPLE_ID,
# APPLE_TEAM_ID and APPLE_APP_PASSWORD as well, it notarises.
# shellcheck source=packaging/common.sh
. "$(dirname "$0")/../common.sh"
[ "$(uname)" = Darwin ] || fail "The macOS program can be built only on a Mac."

step "Freezing Herofolio $VERSION"
freeze macos
tool python packaging/macos/minimum.py build/macos/dist/Herofolio.app

step "Making the disk image"
volume=build/macos/volume
image=dist/Herofolio-$VERSION-macos-$(uname -m).dmg
mkdir -p "$volume" dist
ditto build/macos/dist/Herofolio.app "$volume/Herofolio.app"
cp build/macos/herofolio/LICENCES.txt "$volume"
ln -s /Applications "$volume/Applications"
hdiutil create -volname Herofolio -srcfolder "$volume" -format ULFO -ov "$image"

if [ -n "${MACOS_SIGNING_IDENTITY:-}" ]; then
  codesign --sign "$MACOS_SIGNING_IDENTITY" --timestamp "$image"
  if [ -n "${APPLE_ID:-}" ]; then
    xcrun notarytool submit "$image" --wait \
      --apple-id "$APPLE_ID" --team-id "$APPLE_TEAM_ID" --password "$APPLE_APP_PASSWORD"
    xcrun stapler staple "$image"
  fi
fi
ls -l "$image"
