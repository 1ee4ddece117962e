#!/usr/bin/env bash
# Build the .deb and the portable archive into dist/. Run it on Debian: the result needs a C
# library at least as new as the one that it was built with.
# shellcheck source=packaging/common.sh
. "$(dirname "$0")/../common.sh"
umask 022

need_packages binutils dpkg-dev xz-utils desktop-file-utils \
  libcups2 libwayland-client0 libwayland-cursor0 libwayland-egl1
need_qt_libraries
# Debian's own Python keeps the library that PyInstaller needs in a package apart.
[ "$(command -v python3)" != /usr/bin/python3 ] ||
  need_packages "$(python3 -c 'import sys; print(f"libpython3.{sys.version_info.minor}")')"

step "Freezing Herofolio $VERSION"
freeze linux
program=build/linux/dist/herofolio
icons=build/linux/herofolio/icons
cp build/linux/herofolio/LICENCES.txt "$program"
# A Python built by hand carries 25 MB of debugging symbols. The wheels' libraries are left as they are.
find "$program" \( -name 'libpython3*' -o -path '*/lib-dynload/*' \) -exec strip --strip-debug {} +
chmod -R u=rwX,go=rX "$program"

step "Making the .deb"
arch=$(dpkg --print-architecture)
tree=build/linux/debian/herofolio
share=$tree/usr/share
id=app.herofolio.Herofolio
mkdir -p dist "$tree"/{DEBIAN,usr/bin,usr/lib} "$share/metainfo"
cp -a "$program" "$tree/usr/lib/herofolio"
ln -s ../lib/herofolio/herofolio "$tree/usr/bin/herofolio"
install -Dm644 "$program/LICENCES.txt" "$share/doc/herofolio/copyright"
install -Dm644 "packaging/linux/herofolio.desktop" -t "$share/applications"
install -Dm644 packaging/linux/herofolio.mime.xml "$share/mime/packages/herofolio.xml"
install -Dm644 assets/herofolio_assets/icon.svg "$share/icons/hicolor/scalable/apps/herofolio.svg"
for size in 16 24 32 48 64 128 256 512; do
  install -Dm644 "$icons/$size.png" "$share/icons/hicolor/${size}x$size/apps/herofolio.png"
done
desktop-file-validate "$share/applications/herofolio.desktop"
sed "s/@VERSION@/$VERSION/; s/@DATE@/$(date -u +%F)/" "packaging/linux/$id.metainfo.xml" \
  >"$share/metainfo/$id.metainfo.xml"

# The dependencies are read from the binaries. shlibs.local names the libraries that we bring, and
# GTK's plugin is left out because it loads only where GTK already is.
depends=$(
  cd build/linux
  private=$PWD/debian/herofolio/usr/lib/herofolio/_internal
  touch debian/control
  find "$private" -maxdepth 1 -name '*.so.*' -printf '%f herofolio\n' |
    sed 's/\.so\./ /' >debian/shlibs.local
  find debian/herofolio/usr/lib -type f \( -name '*.so*' -o -name herofolio \) ! -name libqgtk3.so \
    -exec dpkg-shlibdeps -O --warnings=0 -xherofolio -l"$private" {} + 2>shlibdeps.log ||
    fail "$(cat shlibdeps.log)"
)
sed "s/@VERSION@/$VERSION/; s/@ARCH@/$arch/; s/@SIZE@/$(du -sk "$tree" | cut -f1)/
  s/@DEPENDS@/${depends#shlibs:Depends=}/" packaging/linux/control >"$tree/DEBIAN/control"
deb=dist/herofolio_${VERSION}_$arch.deb
dpkg-deb --root-owner-group -Zxz --build "$tree" "$deb"
at_most_mb 55 "$deb"

step "Making the portable archive"
archive=dist/herofolio-$VERSION-linux-$(uname -m).tar.gz
tar -czf "$archive" --owner=0 --group=0 -C build/linux/dist herofolio
ls -l "$deb" "$archive"
