# PyInstaller's specification, for all three systems. contents.py says what goes in.
import os
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files

sys.path.insert(0, SPECPATH)
import contents
from icons import draw_icons
from notices import write_notices

from herofolio_desktop import __version__

work = Path(workpath)
icons = work / "icons"
draw_icons(icons)

analysis = Analysis(
    [str(Path(SPECPATH, "entry.py"))],
    pathex=contents.SOURCE_FOLDERS,
    # anyascii finds its tables by the name of their package.
    hiddenimports=[*contents.modules(), "anyascii._data"],
    datas=[*contents.data(), *collect_data_files("anyascii")],
    runtime_hooks=[str(Path(SPECPATH, "remember_environment.py"))],
    excludes=contents.UNUSED_MODULES,
    # It is under the LGPL, so it stays in files that its user can replace.
    module_collection_mode={"bidi": "py"},
)
binaries = contents.pruned(analysis.binaries)
datas = contents.pruned(analysis.datas) + write_notices(binaries, work)
code = PYZ(analysis.pure)


def program(name, **options):
    return EXE(code, analysis.scripts, name=name, exclude_binaries=True, upx=False, **options)


def windows_program(name, description, console):
    from PyInstaller.utils.win32 import versioninfo as info

    number = (*map(int, __version__.split(".")), 0)
    strings = {
        "FileDescription": description,
        "FileVersion": __version__,
        "LegalCopyright": "MIT licence",
        "OriginalFilename": f"{name}.exe",
        "ProductName": "Herofolio",
        "ProductVersion": __version__,
    }
    table = info.StringTable("040904B0", [info.StringStruct(*item) for item in strings.items()])
    english = info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])
    details = info.VSVersionInfo(
        info.FixedFileInfo(filevers=number, prodvers=number),
        [info.StringFileInfo([table]), english],
    )
    return program(name, console=console, icon=str(icons / "herofolio.ico"), version=details)


if sys.platform == "win32":
    programs = [
        windows_program("Herofolio", "Herofolio", console=False),
        windows_program("herofolio-cli", "Herofolio's command line", console=True),
    ]
elif sys.platform == "darwin":
    identity = os.environ.get("MACOS_SIGNING_IDENTITY") or None
    programs = [program("herofolio", console=False, codesign_identity=identity)]
else:
    programs = [program("herofolio")]

folder = COLLECT(*programs, binaries, datas, name="herofolio", upx=False)

if sys.platform == "darwin":
    from macos.minimum import OLDEST_MACOS, dotted

    character = "app.herofolio.character"
    BUNDLE(
        folder,
        name="Herofolio.app",
        icon=str(icons / "herofolio.icns"),
        bundle_identifier="app.herofolio.Herofolio",
        version=__version__,
        info_plist={
            "CFBundleVersion": __version__,
            "LSApplicationCategoryType": "public.app-category.role-playing-games",
            "LSMinimumSystemVersion": dotted(OLDEST_MACOS),
            "NSPrincipalClass": "NSApplication",
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Herofolio character",
                    "CFBundleTypeIconFile": "herofolio.icns",
                    "CFBundleTypeRole": "Editor",
                    "LSHandlerRank": "Owner",
                    "LSItemContentTypes": [character],
                }
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": character,
                    "UTTypeDescription": "Herofolio character",
                    "UTTypeConformsTo": ["public.json"],
                    "UTTypeTagSpecification": {"public.filename-extension": ["herofolio"]},
                }
            ],
        },
    )
