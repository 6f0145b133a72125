; Installs for one user, without administrator rights. /S is silent; /DESKTOP adds the desktop shortcut.
; Games and settings are in $LOCALAPPDATA\Plancia, which nothing here touches.
Unicode true
ManifestDPIAware true
RequestExecutionLevel user
!ifdef UNCOMPRESSED
    SetCompress off
!else
    SetCompressor /SOLID lzma
!endif

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include Sections.nsh
!include WinVer.nsh
!include x64.nsh

!define APPS_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Plancia"
!define CLASSES "Software\Classes"
!define FILE_TYPE "Plancia.Game"

Name "Plancia"
BrandingText "Plancia ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Plancia"
InstallDirRegKey HKCU "${APPS_KEY}" "InstallLocation"

!define MUI_ICON "plancia.ico"
!define MUI_UNICON "plancia.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "side.bmp"
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_WELCOMEPAGE_TEXT "$(WELCOME)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\Plancia.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(GAMES_STAY)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
; Windows' own language picks one; English serves all others.
!insertmacro MUI_LANGUAGE "English"
!insertmacro MUI_LANGUAGE "Italian"

!macro SAY NAME ENGLISH ITALIAN
    LangString ${NAME} ${LANG_ENGLISH} "${ENGLISH}"
    LangString ${NAME} ${LANG_ITALIAN} "${ITALIAN}"
!macroend
!insertmacro SAY WELCOME \
    "Plancia plays the bots of your board games. It is unofficial and needs the physical games.$\n$\nIt is installed for you alone. Games and settings from an earlier version are kept." \
    "Plancia fa giocare i bot dei tuoi giochi da tavolo. Non è ufficiale e richiede i giochi in scatola.$\n$\nViene installata solo per te. Le partite e le impostazioni di una versione precedente restano dove sono."
!insertmacro SAY DESKTOP "Shortcut on the desktop" "Collegamento sul desktop"
!insertmacro SAY ABOUT "Plays the bots of your board games" "Fa giocare i bot dei tuoi giochi da tavolo"
!insertmacro SAY GAME "Plancia game" "Partita di Plancia"
!insertmacro SAY GAMES_STAY \
    "Plancia will be removed. Your games and settings stay." \
    "Plancia verrà rimossa. Le partite e le impostazioni restano."
!insertmacro SAY RUNNING \
    "Plancia is open. Close it and try again: your game is already saved." \
    "Plancia è aperta. Chiudila e riprova: la partita è già salvata."
!insertmacro SAY TOO_OLD \
    "Plancia needs 64-bit Windows 10, version 1809 or later." \
    "Plancia richiede Windows 10 a 64 bit, versione 1809 o successiva."

VIProductVersion "${NUMBERS}"
VIAddVersionKey "ProductName" "Plancia"
VIAddVersionKey "FileDescription" "Plancia setup"
VIAddVersionKey "FileVersion" "${VERSION}"
VIAddVersionKey "LegalCopyright" "MIT licence"

; Only what an earlier setup put there, so that nothing else in a folder chosen with /D is lost.
!macro REMOVE_PROGRAM
    ${If} ${FileExists} "$INSTDIR\runtime\plancia-python.txt"
        ${Do}
            ; A library in use cannot be opened for writing.
            ClearErrors
            FileOpen $0 "$INSTDIR\runtime\${PYTHON_DLL}" a
            ${IfNot} ${Errors}
                FileClose $0
                ${Break}
            ${EndIf}
            ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(RUNNING)" /SD IDCANCEL IDRETRY`
                SetErrorLevel 2
                Quit
            ${EndIf}
        ${Loop}
        RMDir /r "$INSTDIR\runtime"
        RMDir /r "$INSTDIR\licenses"
        Delete "$INSTDIR\Plancia.exe"
        Delete "$INSTDIR\bin\plancia.exe"
        RMDir "$INSTDIR\bin"
    ${EndIf}
!macroend

!macro REFRESH_FILE_TYPES
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section "Plancia"
    SectionIn RO
    !insertmacro REMOVE_PROGRAM
    ; First, so that an interrupted install is cleared by the next.
    SetOutPath "$INSTDIR\runtime"
    FileOpen $0 "$INSTDIR\runtime\plancia-python.txt" w
    FileWrite $0 "Plancia's own Python. Setup replaces this whole folder."
    FileClose $0
    SetOutPath "$INSTDIR"
    File /r "program\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Plancia.lnk" "$INSTDIR\Plancia.exe" "" "" "" "" "" "$(ABOUT)"

    WriteRegStr HKCU "${CLASSES}\.plancia" "" "${FILE_TYPE}"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "$(GAME)"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" "$INSTDIR\Plancia.exe,0"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"$INSTDIR\Plancia.exe" "%1"'
    !insertmacro REFRESH_FILE_TYPES

    WriteRegStr HKCU "${APPS_KEY}" "DisplayName" "Plancia"
    WriteRegStr HKCU "${APPS_KEY}" "DisplayVersion" "${VERSION}"
    WriteRegStr HKCU "${APPS_KEY}" "DisplayIcon" "$INSTDIR\Plancia.exe,0"
    WriteRegStr HKCU "${APPS_KEY}" "Publisher" "Plancia contributors"
    WriteRegStr HKCU "${APPS_KEY}" "InstallLocation" "$INSTDIR"
    WriteRegStr HKCU "${APPS_KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${APPS_KEY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${APPS_KEY}" "EstimatedSize" ${KILOBYTES}
    WriteRegDWORD HKCU "${APPS_KEY}" "NoModify" 1
    WriteRegDWORD HKCU "${APPS_KEY}" "NoRepair" 1
SectionEnd

Section "$(DESKTOP)" SHORTCUT
    CreateShortcut "$DESKTOP\Plancia.lnk" "$INSTDIR\Plancia.exe" "" "" "" "" "" "$(ABOUT)"
SectionEnd

Function .onInit
    ${IfNot} ${AtLeastWin10}
    ${OrIfNot} ${AtLeastBuild} 17763
    ${OrIfNot} ${RunningX64}
        MessageBox MB_ICONSTOP "$(TOO_OLD)" /SD IDOK
        Abort
    ${EndIf}
    ${GetParameters} $0
    ClearErrors
    ${GetOptions} $0 "/DESKTOP" $1
    ${If} ${Errors}
    ${AndIf} ${Silent}
        !insertmacro UnselectSection ${SHORTCUT}
    ${EndIf}
FunctionEnd

Section "Uninstall"
    !insertmacro REMOVE_PROGRAM
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Plancia.lnk"
    Delete "$DESKTOP\Plancia.lnk"
    ReadRegStr $0 HKCU "${CLASSES}\.plancia" ""
    ${If} $0 == "${FILE_TYPE}"
        DeleteRegKey HKCU "${CLASSES}\.plancia"
    ${EndIf}
    DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
    DeleteRegKey HKCU "${APPS_KEY}"
    !insertmacro REFRESH_FILE_TYPES
SectionEnd
