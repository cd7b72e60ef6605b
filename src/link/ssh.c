#include "link/ssh.h"

#include "base/signal_mask.h"
#include "base/text.h"
#include "util/sockets.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

enum { SHELL_WORDS = 3, STREAMS = 3 };

/*
 * As with scp, the player's settings for a login there do not apply: no terminal, no forwarding, no commands
 * and no master that stays behind. The timeouts end an ssh that has lost both the network and its parent.
 */
#define OPTIONS                                                                             \
    "-T", "-a", "-x", "-o", "ClearAllForwardings=yes", "-o", "RemoteCommand=none", "-o",    \
        "PermitLocalCommand=no", "-o", "ControlMaster=no", "-o", "ConnectTimeout=10", "-o", \
        "ServerAliveInterval=10"

/* The user's command is for the shell, as git's is. The shell only passes the other words on, unread. */
static _Noreturn void run(const char *destination, bool may_ask)
{
    const char *own = getenv(SSH_VARIABLE);
    const bool replaced = own && own[0] != '\0';
    /* A simple command takes the shell's place, so that a signal for this process reaches ssh. */
    const bool simple = replaced && !strpbrk(own, ";&|()\n") && strncmp(own, "exec ", strlen("exec ")) != 0;
    char *script = NULL;
    size_t size = 0;
    FILE *text = open_memstream(&script, &size);
    if (!text || fprintf(text, "%s%s \"$@\"", simple ? "exec env " : "", replaced ? own : "") < 0 ||
        fclose(text) != 0)
        _exit(EXIT_FAILURE);
    const char *name = replaced ? SSH_VARIABLE : "ssh";
    const char *asking[] = {"/bin/sh", "-c",        script,      name,      OPTIONS,
                            "--",      destination, "megamania", "--serve", NULL};
    const char *quiet[] = {"/bin/sh",       "-c", script,      name,        OPTIONS,   "-o",
                           "BatchMode=yes", "--", destination, "megamania", "--serve", NULL};
    const char *const *words = may_ask ? asking : quiet;
    const char *const *command = replaced ? words : words + SHELL_WORDS;
    execvp(command[0], (char *const *)command);
    dprintf(STDERR_FILENO, "cannot run %s: %s\n", command[0], strerror(errno));
    _exit(EXIT_FAILURE);
}

static void prepare_child(int streams[STREAMS][2], bool may_ask)
{
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGTERM);
#endif
    if (!may_ask) {
        setsid();
        /* BatchMode does not reach the ssh of a ProxyJump. */
        setenv("SSH_ASKPASS_REQUIRE", "never", 1);
    }
    for (int stream = 0; stream < STREAMS; stream++)
        if (fcntl(streams[stream][1], F_SETFL, 0) != 0 || dup2(streams[stream][1], stream) < 0)
            _exit(EXIT_FAILURE);
    signal_mask_reset_child();
}

/* Each stream has a socket of its own, since ssh makes its own stop blocking, and may be part of a pipeline.
 */
bool ssh_start(struct ssh *ssh, const char *destination, bool may_ask)
{
    int streams[STREAMS][2] = {{-1, -1}, {-1, -1}, {-1, -1}};
    pid_t child = -1;
    if (socket_pair(streams[STDIN_FILENO]) && socket_pair(streams[STDOUT_FILENO]) &&
        socket_pair(streams[STDERR_FILENO])) {
        const sigset_t before = signal_mask_fill();
        child = fork();
        if (child == 0) {
            prepare_child(streams, may_ask);
            run(destination, may_ask);
        }
        signal_mask_restore(&before);
    }
    const int error = errno;
    *ssh = (struct ssh){.process = child > 0 ? child : 0,
                        .may_ask = may_ask,
                        .input = streams[STDIN_FILENO][0],
                        .output = streams[STDOUT_FILENO][0],
                        .errors = streams[STDERR_FILENO][0]};
    for (size_t stream = 0; stream < STREAMS; stream++)
        close(streams[stream][1]);
    if (child < 0)
        ssh_stop(ssh);
    errno = error;
    return child > 0;
}

static void end_line(struct ssh *ssh, bool echo)
{
    if (ssh->line_length == 0)
        return;
    ssh->line[ssh->line_length] = '\0';
    ssh->line_length = 0;
    text_copy_printable(ssh->last_words, sizeof ssh->last_words, ssh->line);
    if (echo)
        fprintf(stderr, "%s\n", ssh->last_words);
}

void ssh_read_errors(struct ssh *ssh, bool echo)
{
    char bytes[8192];
    const ssize_t count = ssh->errors >= 0 ? read(ssh->errors, bytes, sizeof bytes) : -1;
    for (ssize_t i = 0; i < count; i++) {
        if (bytes[i] == '\n' || bytes[i] == '\r')
            end_line(ssh, echo);
        else if (ssh->line_length < sizeof ssh->line - 1)
            ssh->line[ssh->line_length++] = bytes[i];
    }
    if (count == 0 || ssh->process == 0)
        end_line(ssh, echo);
    if (count == 0) {
        close(ssh->errors);
        ssh->errors = -1;
    }
}

static bool reap(struct ssh *ssh, int options)
{
    int status = 0;
    pid_t ended = 0;
    while (ssh->process != 0 && (ended = waitpid(ssh->process, &status, options)) < 0 && errno == EINTR)
        continue;
    if (ended != 0) {
        ssh->process = 0;
        ssh->status = WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
    }
    return ssh->process == 0;
}

bool ssh_has_ended(struct ssh *ssh)
{
    return reap(ssh, WNOHANG);
}

void ssh_stop(struct ssh *ssh)
{
    if (ssh->process != 0 && !ssh->may_ask)
        kill(-ssh->process, SIGKILL); /* with whatever it started */
    if (ssh->process != 0)
        kill(ssh->process, SIGKILL);
    reap(ssh, 0);
    close(ssh->input);
    close(ssh->output);
    close(ssh->errors);
    ssh->input = ssh->output = ssh->errors = -1;
}
