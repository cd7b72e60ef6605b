#include "support/piped.h"

#include "support/check.h"
#include "support/stopwatch.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { STREAMS = 3 };

int shell_status(int wait_status)
{
    return WIFSIGNALED(wait_status) ? 128 + WTERMSIG(wait_status) : WEXITSTATUS(wait_status);
}

static pid_t start(const struct piped_options *options, const struct sandbox *sandbox,
                   struct pollfd ends[STREAMS])
{
    int pipes[STREAMS][2];
    for (int i = 0; i < STREAMS; i++)
        assert_int_equal(pipe(pipes[i]), 0);
    const pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        setsid(); /* or /dev/tty would be the user's terminal */
        for (int i = 0; i < STREAMS; i++)
            dup2(pipes[i][i != STDIN_FILENO], i);
        sandbox_exec(sandbox, options->command, options->environment);
    }
    for (int i = 0; i < STREAMS; i++) {
        close(pipes[i][i != STDIN_FILENO]);
        ends[i] = (struct pollfd){pipes[i][i == STDIN_FILENO], i == STDIN_FILENO ? POLLOUT : POLLIN, 0};
        fcntl(ends[i].fd, F_SETFL, O_NONBLOCK);
    }
    return child;
}

/* False if the command went quiet first. */
static bool exchange(struct pollfd ends[STREAMS], const char *input, FILE *const kept[STREAMS])
{
    size_t unsent = strlen(input);
    for (int open = STREAMS; open > 0;) {
        if (poll(ends, STREAMS, (int)(PATIENCE_SECONDS * 1000)) == 0)
            return false;
        for (int i = 0; i < STREAMS; i++) {
            if (ends[i].revents == 0)
                continue;
            char bytes[16384];
            const ssize_t count =
                i == STDIN_FILENO ? write(ends[i].fd, input, unsent) : read(ends[i].fd, bytes, sizeof bytes);
            if (count <= 0) {
                close(ends[i].fd);
                ends[i].fd = -1;
                open--;
            } else if (i == STDIN_FILENO) {
                input += count;
                unsent -= (size_t)count;
            } else {
                fwrite(bytes, 1, (size_t)count, kept[i]);
            }
        }
    }
    return true;
}

struct piped_result piped_run(struct piped_options options)
{
    const struct sandbox sandbox = options.sandbox ? *options.sandbox : sandbox_create();
    signal(SIGPIPE, SIG_IGN);
    struct pollfd ends[STREAMS];
    const pid_t child = start(&options, &sandbox, ends);

    struct piped_result result = {0};
    size_t out_length = 0, err_length = 0;
    FILE *const kept[STREAMS] = {NULL, open_memstream(&result.out, &out_length),
                                 open_memstream(&result.err, &err_length)};
    const bool ended = exchange(ends, options.input ? options.input : "", kept);
    fclose(kept[STDOUT_FILENO]);
    fclose(kept[STDERR_FILENO]);
    if (!ended)
        kill(child, SIGKILL);
    waitpid(child, &result.status, 0);
    result.status = shell_status(result.status);

    if (sandbox_print_reports(&sandbox, result.err, err_length))
        fail_msg("A sanitizer reported on %s", options.command[0]);
    if (!ended)
        fail_msg("%s did not end. It said: %s", options.command[0], result.err);
    return result;
}

void piped_free(struct piped_result *result)
{
    free(result->out);
    free(result->err);
}
