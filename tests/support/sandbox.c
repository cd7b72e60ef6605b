#include "support/sandbox.h"

#include "support/check.h"
#include "support/piped.h"

#include <ftw.h>
#include <glob.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

extern char **environ;

/* Holds every sandbox. Not under TMPDIR: sockets live here, and their paths must be short. */
static char root[] = "/tmp/megamania-test-XXXXXX";
static int sandbox_count;

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *where)
{
    (void)status, (void)kind, (void)where;
    remove(path);
    return 0;
}

static void remove_root(void)
{
    nftw(root, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

struct sandbox sandbox_create(void)
{
    if (sandbox_count++ == 0) {
        assert_non_null(mkdtemp(root));
        atexit(remove_root);
    }
    struct sandbox sandbox;
    snprintf(sandbox.home, sizeof sandbox.home, "%s/%d", root, sandbox_count);
    sandbox_write(&sandbox, "alsa.conf", "pcm.default { type hw card NoSuchCard }\n");
    return sandbox;
}

struct path_text sandbox_path(const struct sandbox *sandbox, const char *name)
{
    struct path_text path;
    snprintf(path.text, sizeof path.text, "%s/%s", sandbox->home, name);
    return path;
}

void sandbox_write(const struct sandbox *sandbox, const char *name, const char *text)
{
    struct path_text path = sandbox_path(sandbox, name);
    for (char *slash = path.text + strlen(root); (slash = strchr(slash + 1, '/')) != NULL;) {
        *slash = '\0';
        mkdir(path.text, 0700);
        *slash = '/';
    }
    FILE *file = fopen(path.text, "w");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

void sandbox_copy(const struct sandbox *sandbox, const char *name, const char *source)
{
    const struct path_text folder = sandbox_path(sandbox, name);
    struct piped_result result = piped_run((struct piped_options){
        .command = WORDS("sh", "-c", "mkdir -p \"$1\" && cp -R \"$0\"/. \"$1\"", source, folder.text),
        .sandbox = sandbox});
    assert_string_equal(result.err, "");
    assert_int_equal(result.status, 0);
    piped_free(&result);
}

static struct file_text read_start(const char *path)
{
    struct file_text contents = {{0}};
    FILE *file = fopen(path, "r");
    if (file) {
        contents.text[fread(contents.text, 1, sizeof contents.text - 1, file)] = '\0';
        fclose(file);
    }
    return contents;
}

struct file_text sandbox_read(const struct sandbox *sandbox, const char *name)
{
    const struct path_text path = sandbox_path(sandbox, name);
    return read_start(path.text);
}

bool sandbox_has(const struct sandbox *sandbox, const char *name)
{
    const struct path_text path = sandbox_path(sandbox, name);
    return access(path.text, F_OK) == 0;
}

struct file_text sandbox_environment(const struct sandbox *sandbox)
{
    struct file_text lines;
    snprintf(lines.text, sizeof lines.text,
             "HOME=%1$s\nLANG=C.UTF-8\nUSER=player\nLOGNAME=player\nXDG_RUNTIME_DIR=%1$s\n"
             "ALSA_CONFIG_PATH=%1$s/alsa.conf\nPULSE_SERVER=unix:%1$s/no-server\n"
             "JACK_NO_START_SERVER=1\nJACK_DEFAULT_SERVER=no-server\n"
             "ASAN_OPTIONS=log_path=%1$s/sanitizer\n"
             "UBSAN_OPTIONS=log_path=%1$s/sanitizer:print_stacktrace=1\n",
             sandbox->home);
    return lines;
}

void close_descriptors_but(int first, int second)
{
    for (int descriptor = STDERR_FILENO + 1; descriptor < 256; descriptor++)
        if (descriptor != first && descriptor != second)
            close(descriptor);
}

void adopt_terminal(int slave)
{
    setsid();
    ioctl(slave, TIOCSCTTY, 0);
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        dup2(slave, stream);
}

static void change_variable(const char *change)
{
    if (strchr(change, '='))
        putenv(strdup(change));
    else
        unsetenv(change);
}

static void reset_signals(void)
{
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    for (int number = 1; number < 32; number++)
        signal(number, SIG_DFL);
}

_Noreturn void sandbox_exec(const struct sandbox *sandbox, const char *const *command,
                            const char *const *changes)
{
    static char *empty[] = {NULL};
    const char *search_path = getenv("PATH");
    environ = empty;
    setenv("PATH", search_path ? search_path : "/usr/bin:/bin", 1);
    setenv("TERM", "xterm-256color", 1);
    struct file_text lines = sandbox_environment(sandbox);
    for (const char *line = strtok(lines.text, "\n"); line; line = strtok(NULL, "\n"))
        change_variable(line);
    for (; changes && *changes; changes++)
        change_variable(*changes);

    close_descriptors_but(-1, -1);
    reset_signals();
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    execvp(command[0], (char *const *)command);
    perror(command[0]);
    _exit(127);
}

/* With gcc, UBSan ignores log_path when ASan is linked too, and writes to standard error. */
static bool print_report_in(const char *output, size_t length)
{
    static const char mark[] = ": runtime error: ";
    for (size_t at = 0; at + sizeof mark <= length; at++) {
        if (output[at] != ':' || memcmp(output + at, mark, sizeof mark - 1) != 0)
            continue;
        while (at > 0 && output[at - 1] > ' ')
            at--;
        fprintf(stderr, "%.*s\n", (int)strcspn(output + at, "\033"), output + at);
        return true;
    }
    return false;
}

bool sandbox_print_reports(const struct sandbox *sandbox, const char *output, size_t length)
{
    const struct path_text pattern = sandbox_path(sandbox, "sanitizer.*");
    glob_t found = {0};
    const bool any = glob(pattern.text, 0, NULL, &found) == 0;
    for (size_t i = 0; any && i < found.gl_pathc; i++) {
        const struct file_text report = read_start(found.gl_pathv[i]);
        fputs(report.text, stderr);
    }
    globfree(&found);
    return print_report_in(output, length) || any;
}
