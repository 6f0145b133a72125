/* Contents/MacOS/plancia: runs `python -m plancia` inside this process. macOS grants access to Documents and the
   like to an app's main executable, which must therefore be a compiled program and not a script. */
#include <dlfcn.h>
#include <limits.h>
#include <mach-o/dyld.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char *const OPTIONS[] = {"-s", "-P", "-B", "-m", "plancia"}; /* -I would also ignore PYTHONHOME */
enum { OPTION_COUNT = sizeof OPTIONS / sizeof *OPTIONS };

static int fail(const char *file) {
    const char *language = getenv("LANG");
    fprintf(stderr,
            language && !strncmp(language, "it", 2)
                ? "Plancia non riesce a caricare %s. Installala di nuovo: le partite restano.\n"
                : "Plancia cannot load %s. Install it again: your games are kept.\n",
            file);
    return 1;
}

int main(int count, char **given) {
    static char started[PATH_MAX], program[PATH_MAX], home[2 * PATH_MAX], library[3 * PATH_MAX];
    uint32_t room = sizeof started;
    /* It may have been started through a link, as a command on the PATH. */
    if (_NSGetExecutablePath(started, &room) || !realpath(started, program)) return fail(given[0]);
    strcpy(home, program);
    for (int up = 0; up < 2 && strrchr(home, '/'); up++) *strrchr(home, '/') = 0;
    strcat(home, "/Resources/runtime");
    snprintf(library, sizeof library, "%s/%s", home, PYTHON_LIBRARY);

    /* Another Python's modules, or another Qt's plug-ins, would not fit these. */
    setenv("PYTHONHOME", home, 1);
    unsetenv("PYTHONPATH");
    unsetenv("QT_PLUGIN_PATH");
    unsetenv("QT_QPA_PLATFORM_PLUGIN_PATH");
    /* Global, since extension modules link to no Python and look for its functions in the whole process. */
    void *python = dlopen(library, RTLD_NOW | RTLD_GLOBAL);
    int (*run)(int, char **) = python ? (int (*)(int, char **))dlsym(python, "Py_BytesMain") : NULL;
    char **arguments = calloc(count + OPTION_COUNT + 1, sizeof *arguments);
    if (!run || !arguments) return fail(library);

    arguments[0] = program; /* becomes sys.executable, by which a new zoom starts Plancia again */
    memcpy(arguments + 1, OPTIONS, sizeof OPTIONS);
    for (int at = 1; at < count; at++) arguments[at + OPTION_COUNT] = given[at];
    return run(count + OPTION_COUNT, arguments);
}
