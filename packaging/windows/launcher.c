/* Runs `python -m plancia` inside this process, so that Windows shows Plancia's own name and icon.
   Built twice: as Plancia.exe without a console, and with CONSOLE as bin\plancia.exe. */
#include <windows.h>
#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>

#define LONGEST_PATH 32768
#ifdef CONSOLE
#define FOLDERS_UP 2
#else
#define FOLDERS_UP 1
#endif

static int fail(const wchar_t *library) {
    static wchar_t message[LONGEST_PATH + 200];
    BOOL italian = PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_ITALIAN;
    swprintf(message, ARRAYSIZE(message),
             italian ? L"Plancia non riesce a caricare %ls. Installala di nuovo: le partite restano."
                     : L"Plancia cannot load %ls. Install it again: your games are kept.",
             library);
#ifdef CONSOLE
    fwprintf(stderr, L"%ls\n", message);
#else
    MessageBoxW(NULL, message, L"Plancia", MB_ICONERROR);
#endif
    return 1;
}

int wmain(int count, wchar_t **given) {
    static wchar_t path[LONGEST_PATH + 64];
    GetModuleFileNameW(NULL, path, LONGEST_PATH);
    for (int up = 0; up < FOLDERS_UP && wcsrchr(path, L'\\'); up++) *wcsrchr(path, L'\\') = 0;
    wcscat(path, L"\\runtime");
    SetDllDirectoryW(path);
    wcscat(path, L"\\" PYTHON_DLL);
    /* Another Qt program's plug-ins would not fit this Qt. */
    SetEnvironmentVariableW(L"QT_PLUGIN_PATH", NULL);
    SetEnvironmentVariableW(L"QT_QPA_PLATFORM_PLUGIN_PATH", NULL);
    HMODULE python = LoadLibraryExW(path, NULL, LOAD_WITH_ALTERED_SEARCH_PATH);
    int (*run)(int, wchar_t **) = python ? (void *)GetProcAddress(python, "Py_Main") : NULL;
    wchar_t **arguments = calloc(count + 4, sizeof *arguments);
    if (!run || !arguments) return fail(path);

    arguments[0] = given[0];
    arguments[1] = L"-I";
    arguments[2] = L"-m";
    arguments[3] = L"plancia";
    for (int at = 1; at < count; at++) arguments[at + 3] = given[at];
    return run(count + 3, arguments);
}
