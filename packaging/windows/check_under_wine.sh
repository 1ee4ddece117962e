# shellcheck shell=bash
# The part of check_installer.sh that runs inside the Wine root, in a Windows with no Python.
# shellcheck source=packaging/common.sh
. "$(dirname "$0")/../common.sh"

work=$ROOT/build/windows/check
installer=dist/Herofolio-$VERSION-windows-installer.exe
example=$(find assets/herofolio_assets/examples -name '*.herofolio' -print -quit)
export WINEPREFIX=$work/prefix
trap 'wineserver --kill || true; wineserver --wait; rm -rf "$WINEPREFIX"' EXIT
c=$WINEPREFIX/drive_c
user=$c/users/root
shortcut="$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Herofolio.lnk"
entry='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Herofolio'

# An uninstaller copies itself elsewhere and returns at once, so wait for all of Windows.
finish() {
  timeout 900 wine "$@"
  wineserver --wait
}

try_program() { # FOLDER, and the name of a folder for the results under C:\Zoë
  finish "$1/Herofolio.exe" --smoke-test "C:\\Zoë\\$2" || true
  smoke_passed "$c/Zoë/$2"
  finish "$1/herofolio-cli.exe" check --json 'C:\Zoë\hero.herofolio' | grep '"values"' >/dev/null
  finish "$1/herofolio-cli.exe" sheet 'C:\Zoë\hero.herofolio' -o "C:\\Zoë\\$2\\hero.pdf"
  grep -q %PDF "$c/Zoë/$2/hero.pdf"
}

uninstall() {
  finish "$1/Uninstall.exe" /S
  [ ! -e "$shortcut" ] || fail "The Start menu entry was left behind."
  for key in "$entry" 'HKCU\Software\Classes\.herofolio'; do
    ! wine reg query "$key" >/dev/null 2>&1 || fail "$key was left behind."
  done
}

finish wineboot --init 2>/dev/null
# Loose, in the library, and in Herofolio's own folder.
characters=("$c/Zoë/hero.herofolio" "$user"/{Documents,AppData/Local}/Herofolio/hero.herofolio)
for character in "${characters[@]}"; do install -Dm644 "$example" "$character"; done

step "Installing in the usual place"
folder=$user/AppData/Local/Programs/Herofolio
finish "$installer" /S
[ -f "$shortcut" ] || fail "There is no Start menu entry."
wine reg query 'HKCU\Software\Classes\Herofolio.Character\shell\open\command' | grep 'Herofolio.exe'
cmp "$folder/Uninstall.exe" build/windows/Uninstall.exe || fail "It is not the uninstaller that was signed."
try_program "$folder" usual

step "An upgrade leaves a running Herofolio alone"
wine "$folder/Herofolio.exe" &
until wine tasklist | grep Herofolio.exe >/dev/null; do kill -0 $!; done
! wine "$installer" /S || fail "It was upgraded while it ran."
[ -f "$folder/_internal/base_library.zip" ] || fail "The refused upgrade removed files."
wineserver --kill
wait || true
uninstall "$folder"
[ ! -e "$folder" ] || fail "Left behind: $(ls "$folder")"

step "Upgrading an older version in C:\\Zoë, where the player also keeps a character"
finish "$work/old-version.exe" /S '/D=C:\Zoë'
[ -f "$c/Zoë/_internal/obsolete" ] || fail "The older version was not installed."
finish "$installer" /S
[ ! -e "$c/Zoë/_internal/obsolete" ] || fail "The upgrade left an old file."
wine reg query "$entry" /v DisplayVersion | grep -F "$VERSION"
try_program "$c/Zoë" upgraded
uninstall "$c/Zoë"
left=$(find "$c/Zoë" -name '*.exe' -o -name _internal)
[ -z "$left" ] || fail "Left behind: $left"
for character in "${characters[@]}"; do cmp "$example" "$character"; done

step "Running the portable zip"
try_program "$work/Herofolio" portable

step "An error before the window exists is shown in a box"
rm "$work/Herofolio/_internal/PySide6/QtWidgets.pyd"
wine "$work/Herofolio/Herofolio.exe" &
deadline=$((SECONDS + 120))
until xwininfo -root -tree | grep "Herofolio can't start"; do
  [ $SECONDS -lt $deadline ] || fail "No box said why."
  sleep 1
done
