/* Being the host of an arcade, in tests. */
#ifndef ARCADE_HOST_H
#define ARCADE_HOST_H

#include "support/playing.h"

#define DATA ".local/share/megamania/"
#define TITLE "Space Invaders-style Game"

/* Runs a command, which must end with that status. Returns its output, or its errors if the status is not 0.
 * The text lasts until the next call. */
char *host_run(const struct sandbox *home, int status, const char *const *command);
#define ADMIN(home, status, ...) host_run(home, status, WORDS(PROGRAM, "--admin", __VA_ARGS__))
#define SCORES(home, ...) host_run(home, 0, WORDS(PROGRAM, "--scores", __VA_ARGS__))

/* The run on the first row with that name; empty if there is none. */
struct path_text host_run_of(const struct sandbox *home, const char *name);
/* Whether any of the game's files has the text. */
bool host_keeps(const struct sandbox *home, const char *text);

/* "LD_PRELOAD=...", which sends syslog to the file ~/syslog. */
struct path_text host_syslog_setting(void);
/* Starts the command as sshd would, for a visitor with that key or, with NULL, for a guest. */
struct terminal *visitor_log_in(const struct sandbox *home, const char *key, const char *const *command);
/* Plays classic from its menu until there is a score, and pauses, which enters the run. Returns the score. */
int32_t visitor_score(struct terminal *terminal);

int32_t count_in(const char *text, const char *part);
#define assert_has(text, part) host_expect(text, part, true, __FILE__, __LINE__)
#define assert_has_no(text, part) host_expect(text, part, false, __FILE__, __LINE__)
void host_expect(const char *text, const char *part, bool present, const char *file, int line);

#endif
