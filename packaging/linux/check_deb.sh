#!/usr/bin/env bash
# Install, upgrade, run and remove dist/'s .deb in a bare Debian, and run the portable archive.
# shellcheck source=packaging/linux/bare_root.sh
. "$(dirname "$0")/bare_root.sh"

cp "dist/herofolio_${VERSION}_$(dpkg --print-architecture).deb" "$root/new.deb"
cp "dist/herofolio-$VERSION-linux-$(uname -m).tar.gz" "$root/portable.tar.gz"

step "Installing an older version, with its dependencies and nothing else"
dpkg-deb --raw-extract "$root/new.deb" "$root/old"
sed -i 's/^Version: .*/Version: 0.0.1/' "$root/old/DEBIAN/control"
touch "$root/old/usr/lib/herofolio/obsolete"
dpkg-deb -Znone --build "$root/old" "$root/old.deb" >/dev/null
apt_get install /old.deb
as_root test -f /usr/lib/herofolio/obsolete

# Loose, in the library, and in Herofolio's own folder.
characters=("$home"/{,Documents/Herofolio/,.local/share/Herofolio/}hero.herofolio)
example=$(find assets/herofolio_assets/examples -name '*.herofolio' -print -quit)
for character in "${characters[@]}"; do install -Dm644 "$example" "$root$character"; done
as_root chown -R zoe: "$home"

step "Upgrading"
apt_get install /new.deb
as_root test ! -e /usr/lib/herofolio/obsolete

step "Running it as a player"
as_player herofolio --smoke-test "$home/installed"
smoke_passed "$root$home/installed"
as_player herofolio check hero.herofolio >/dev/null
as_player herofolio sheet hero.herofolio -o hero.pdf
grep -q %PDF "$root$home/hero.pdf"

step "Checking the file type and the menu entry"
apt_get install shared-mime-info desktop-file-utils
grep 'application/x-herofolio:\*.herofolio' "$root/usr/share/mime/globs2"
grep 'application/x-herofolio=herofolio.desktop' "$root/usr/share/applications/mimeinfo.cache"

step "Removing it"
apt_get purge herofolio
left=$(find "$root/usr" -iname '*herofolio*')
[ -z "$left" ] || fail "Left behind: $left"
for character in "${characters[@]}"; do cmp "$example" "$root$character"; done

step "Running the portable archive"
as_player tar -xzf /portable.tar.gz
as_player herofolio/herofolio --smoke-test "$home/portable"
smoke_passed "$root$home/portable"

step "A missing library is named"
rm "$root$home/herofolio/_internal/libxcb-icccm.so.4"
! as_player herofolio/herofolio >"$root/complaint" 2>&1 || fail "It ran without the library."
grep 'apt-get install libxcb-icccm4' "$root/complaint" || fail "$(cat "$root/complaint")"

step "The .deb and the portable archive passed"
