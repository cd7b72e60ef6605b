/*
 * A throw-away home folder and a clean environment, so that a program under test reaches neither the
 * user's files nor their sound server. It lasts until the test program ends.
 */
#ifndef SUPPORT_SANDBOX_H
#define SUPPORT_SANDBOX_H

#include <stdbool.h>
#include <stdio.h>

/* A command or an environment: WORDS(PROGRAM, "classic"), WORDS("TERM=linux", "LANG"). */
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

#define SANDBOX_CONFIG ".config/megamania/config.ini"
#define SANDBOX_SCORES ".local/share/megamania/scores.ini"
#define SANDBOX_SAVE ".local/share/megamania/wasteland.ini"

struct path_text {
    char text[256];
};

struct sandbox {
    char home[64];
};

struct file_text {
    char text[16384];
};

struct sandbox sandbox_create(void);

/* Names are relative to the home. Writing makes the folders on the way. */
struct path_text sandbox_path(const struct sandbox *sandbox, const char *name);
void sandbox_write(const struct sandbox *sandbox, const char *name, const char *text);
/* Copies all that is in `source`, a folder of the project, into the folder `name`, which ends with a slash.
 */
void sandbox_copy(const struct sandbox *sandbox, const char *name, const char *source);
/* The start of a file; empty if there is none. */
struct file_text sandbox_read(const struct sandbox *sandbox, const char *name);
bool sandbox_has(const struct sandbox *sandbox, const char *name);

/* The clean environment as NAME=value lines, without TERM and PATH. The login name is "player". */
struct file_text sandbox_environment(const struct sandbox *sandbox);
/*
 * For a forked child: closes all but the standard streams, resets signals and runs the command. Of
 * `changes`, which may be NULL, "NAME=value" sets a variable and "NAME" removes one.
 */
_Noreturn void sandbox_exec(const struct sandbox *sandbox, const char *const *command,
                            const char *const *changes);
/* For a forked child: closes every descriptor above the standard streams but these two. */
void close_descriptors_but(int first, int second);
/* For a forked child: leads a new session, with a pty as its terminal and its standard streams. */
void adopt_terminal(int slave);

/* Prints, and is true, if a sanitizer has left a report in the home or in the program's `output`. */
bool sandbox_print_reports(const struct sandbox *sandbox, const char *output, size_t length);

#endif
