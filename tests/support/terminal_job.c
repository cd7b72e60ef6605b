/*
 * The terminal's process. The kernel will not stop a program that has no parent in its session, so with job
 * control a stand-in for the shell leads the session. Unlike a real one, it mends nothing after the program.
 */
#include "support/terminal_parts.h"

#include "support/check.h"
#include "support/piped.h"

#include <poll.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

static void tell(int socket, int number)
{
    if (write(socket, &number, sizeof number) != sizeof number)
        _exit(1);
}

/* Tells the program's id, then each status that waitpid gives. After a stop, any word back is `fg`. */
static _Noreturn void act_as_shell(int socket, const struct sandbox *sandbox,
                                   const struct terminal_options *options)
{
    close_descriptors_but(socket, -1);
    signal(SIGTTOU, SIG_IGN);
    const pid_t program = fork();
    if (program == 0) {
        setpgid(0, 0);
        tcsetpgrp(STDIN_FILENO, getpid());
        sandbox_exec(sandbox, options->command, options->environment);
    }
    tell(socket, program);
    for (int status = 0; waitpid(program, &status, WUNTRACED) == program;) {
        tcsetpgrp(STDIN_FILENO, getpgrp());
        tell(socket, status);
        if (!WIFSTOPPED(status) || read(socket, &status, sizeof status) <= 0)
            break;
        tcsetpgrp(STDIN_FILENO, program);
        kill(-program, SIGCONT);
    }
    _exit(0);
}

void terminal_job_start(struct terminal *terminal, const struct terminal_options *options)
{
    int sockets[2] = {-1, -1};
    if (options->job_control)
        assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM, 0, sockets), 0);
    const pid_t leader = fork();
    assert_true(leader >= 0);
    if (leader == 0) {
        adopt_terminal(terminal->slave);
        if (options->job_control)
            act_as_shell(sockets[1], &terminal->sandbox, options);
        sandbox_exec(&terminal->sandbox, options->command, options->environment);
    }
    terminal->job = (struct terminal_job){.program = leader, .leader = leader, .shell = sockets[0]};
    if (options->job_control) {
        close(sockets[1]);
        int program = 0;
        assert_true(read(sockets[0], &program, sizeof program) == sizeof program && program > 0);
        terminal->job.program = program;
    }
}

void terminal_job_poll(struct terminal_job *job)
{
    if (job->exited)
        return;
    int status = 0;
    const bool news = job->shell < 0 ? waitpid(job->program, &status, WNOHANG) > 0
                                     : poll(&(struct pollfd){job->shell, POLLIN, 0}, 1, 0) > 0 &&
                                           read(job->shell, &status, sizeof status) == sizeof status;
    if (!news)
        return;
    job->stopped = WIFSTOPPED(status);
    job->exited = !job->stopped;
    job->status = shell_status(status);
}

/* The terminal has hung up. A program that leaves by itself runs its leak check, so it gets a moment. */
void terminal_job_end(struct terminal_job *job)
{
    for (const double end = stopwatch_now() + 3; job->shell < 0 && !job->exited && stopwatch_now() < end;) {
        poll(NULL, 0, 2);
        terminal_job_poll(job);
    }
    if (!job->exited)
        kill(job->program, SIGKILL);
    if (job->shell >= 0)
        close(job->shell);
    if (job->shell >= 0 || !job->exited)
        waitpid(job->leader, NULL, 0);
}

pid_t terminal_pid(const struct terminal *terminal)
{
    return terminal->job.program;
}

void terminal_signal(struct terminal *terminal, int number)
{
    TERMINAL_ASSERT(terminal, !terminal->job.exited && kill(terminal->job.program, number) == 0);
}

bool terminal_has_exited(const struct terminal *terminal)
{
    return terminal->job.exited;
}

bool terminal_is_stopped(const struct terminal *terminal)
{
    return terminal->job.stopped;
}

void terminal_foreground(struct terminal *terminal)
{
    TERMINAL_ASSERT(terminal, terminal->job.stopped);
    terminal->job.stopped = false;
    tell(terminal->job.shell, 0);
}
