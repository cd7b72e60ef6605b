#include "arcade/fingerprints.h"

#include "base/text.h"
#include "store/score_line.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

/* Each key's comment is its place in the roster. */
static void list_keys(const struct roster *roster, const struct paths *paths, FILE *out,
                      struct problems *problems)
{
    for (size_t i = 0; i < roster->count; i++) {
        struct bytes key;
        if (file_read(paths_visitor(paths, roster->list[i].number, "key").text, &key, problems) ==
                FILE_READ &&
            key.size > 0)
            fprintf(out, "%.*s %zu\n", (int)key.size - (key.data[key.size - 1] == '\n'), key.data, i);
        free(key.data);
    }
    rewind(out);
}

/* Returns an error's number, or 0. */
static int run_keygen(FILE *in, FILE *out)
{
    char *const command[] = {(char[]){"ssh-keygen"}, (char[]){"-lf-"}, NULL};
    posix_spawn_file_actions_t actions;
    pid_t child = 0;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, fileno(in), STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(out), STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    const int error = posix_spawnp(&child, command[0], &actions, NULL, command, environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error == 0)
        waitpid(child, NULL, 0);
    rewind(out);
    return error;
}

/* A line reads "256 SHA256:... COMMENT (ED25519)". */
static void read_answers(struct fingerprint *out, size_t count, FILE *in)
{
    for (char line[256]; fgets(line, sizeof line, in);) {
        char *rest = line;
        uint64_t place = 0;
        score_line_next_word(&rest);
        const char *fingerprint = score_line_next_word(&rest);
        if (text_to_unsigned(score_line_next_word(&rest), count - 1, &place))
            text_copy_printable(out[place].text, sizeof out[place].text, fingerprint);
    }
}

void fingerprints_find(struct fingerprint *out, const struct roster *roster, const struct paths *paths,
                       struct problems *problems)
{
    if (roster->count == 0)
        return;
    memset(out, 0, roster->count * sizeof *out);
    FILE *keys = tmpfile(), *answers = keys ? tmpfile() : NULL;
    if (answers)
        list_keys(roster, paths, keys, problems);
    const int error = answers ? run_keygen(keys, answers) : errno;
    if (error != 0)
        problems_add(problems, NULL, 0, "no fingerprints: ssh-keygen cannot be run: %s", strerror(error));
    if (answers) {
        read_answers(out, roster->count, answers);
        fclose(answers);
    }
    if (keys)
        fclose(keys);
}
