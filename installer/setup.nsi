; A per-user setup program, which needs no administrator. for_windows.py defines VERSION, APP, ICON and SETUP.
Unicode true
!ifndef NSIS_WIN32_MAKENSIS
  Target amd64-unicode ; a 64-bit Wine cannot run the usual 32-bit stub, and NSIS for Windows has only that one
!endif
SetCompressor /SOLID lzma
SetCompressorDictSize 64
RequestExecutionLevel user
ManifestDPIAware true
!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Scorekeeper"
!define EVENT_KEY "Software\Classes\Scorekeeper.Event"
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\Scorekeeper.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Scorekeeper will be removed. Your events and their backups are kept."

Name "Scorekeeper"
OutFile "${SETUP}"
InstallDir "$LOCALAPPDATA\Programs\Scorekeeper"

!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Only what the setup put there: an event saved in the program's folder stays.
!macro RemoveProgram
  retry:
  Delete "$INSTDIR\Scorekeeper.exe"
  IfFileExists "$INSTDIR\Scorekeeper.exe" 0 closed
    MessageBox MB_RETRYCANCEL "Close Scorekeeper, then press Retry." /SD IDCANCEL IDRETRY retry
    Abort
  closed:
  Delete "$INSTDIR\scorekeeper-cli.exe"
  RMDir /r "$INSTDIR\_internal"
!macroend

!macro AnnounceFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${APP}\*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Scorekeeper.lnk" "$INSTDIR\Scorekeeper.exe"
  WriteRegStr HKCU "Software\Classes\.scorekeeper" "" "Scorekeeper.Event"
  WriteRegStr HKCU "${EVENT_KEY}" "" "Scorekeeper event"
  WriteRegStr HKCU "${EVENT_KEY}\DefaultIcon" "" "$INSTDIR\Scorekeeper.exe,0"
  WriteRegStr HKCU "${EVENT_KEY}\shell\open\command" "" '"$INSTDIR\Scorekeeper.exe" "%1"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Scorekeeper"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\Scorekeeper.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
  !insertmacro AnnounceFileTypes
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Scorekeeper.lnk"
  DeleteRegKey HKCU "Software\Classes\.scorekeeper"
  DeleteRegKey HKCU "${EVENT_KEY}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  !insertmacro AnnounceFileTypes
SectionEnd
