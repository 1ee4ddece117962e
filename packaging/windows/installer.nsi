; Installs for one user, with no administrator. build.sh gives VERSION, PROGRAM, ICONS and OUTPUT.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
; The two executables hold the same 9 MB of code. A window this wide stores it once.
SetCompressorDictSize 32

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Herofolio"
!define FILE_TYPE "Herofolio.Character"

; build.sh signs the uninstaller between a run that saves it and a run that uses it.
!ifdef SAVE_UNINSTALLER
  !uninstfinalize 'cp "%1" "${SAVE_UNINSTALLER}"' = 0
!endif
!ifdef USE_UNINSTALLER
  !uninstfinalize 'cp "${USE_UNINSTALLER}" "%1"' = 0
!endif

Name Herofolio
OutFile "${OUTPUT}"
BrandingText "Herofolio ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Herofolio"
; An upgrade goes where the last version went.
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName Herofolio
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileDescription "Herofolio installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "MIT licence"

!define MUI_ICON "${ICONS}/herofolio.ico"
!define MUI_UNICON "${ICONS}/herofolio.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${ICONS}/panel.bmp"
!define MUI_FINISHPAGE_RUN "$INSTDIR\Herofolio.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Herofolio will be removed. Your characters are kept."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Only our own files go, by name: the player may keep characters in this folder.
!macro RemoveProgram
  ${If} ${FileExists} "$INSTDIR\Herofolio.exe"
    ; A running program can't be opened for writing. We never close it: it may hold unsaved work.
    ${Do}
      ClearErrors
      FileOpen $0 "$INSTDIR\Herofolio.exe" a
      ${IfNot} ${Errors}
        FileClose $0
        ${Break}
      ${EndIf}
      MessageBox MB_RETRYCANCEL|MB_ICONINFORMATION \
        "Herofolio is open. Save your work and close it, then choose Retry." /SD IDCANCEL IDRETRY +2
      Abort "Herofolio is still open, so nothing was changed."
    ${Loop}
    RMDir /r "$INSTDIR\_internal"
    Delete "$INSTDIR\Herofolio.exe"
  ${EndIf}
  Delete "$INSTDIR\herofolio-cli.exe"
  Delete "$INSTDIR\LICENCES.txt"
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${PROGRAM}/*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Herofolio.lnk" "$INSTDIR\Herofolio.exe"

  WriteRegStr HKCU "Software\Classes\.herofolio" "" "${FILE_TYPE}"
  WriteRegStr HKCU "Software\Classes\${FILE_TYPE}" "" "Herofolio character"
  WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\DefaultIcon" "" "$INSTDIR\Herofolio.exe,0"
  WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\shell\open\command" "" '"$INSTDIR\Herofolio.exe" "%1"'
  ${RefreshShellIcons}

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Herofolio
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\Herofolio.exe,0"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Herofolio.lnk"
  DeleteRegKey HKCU "Software\Classes\.herofolio"
  DeleteRegKey HKCU "Software\Classes\${FILE_TYPE}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  ${RefreshShellIcons}
SectionEnd
