/*
 * Stands between sshd and the game, passing bytes both ways, and logs the moment at which the game wrote
 * each frame. It reads at once, so no time spent queueing is hidden from the log.
 */
#include "bench/bench.h"

#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

/* The master of a new pty like our own, with the command in it; or -1. */
static int start_in_pty(char *const *command)
{
    struct winsize size;
    const int master = posix_openpt(O_RDWR | O_NOCTTY);
    if (master < 0 || grantpt(master) != 0 || unlockpt(master) != 0 ||
        ioctl(STDIN_FILENO, TIOCGWINSZ, &size) != 0 || ioctl(master, TIOCSWINSZ, &size) != 0)
        return -1;
    const int slave = open(ptsname(master), O_RDWR | O_NOCTTY);
    if (fork() == 0) {
        adopt_terminal(slave);
        close_descriptors_but(-1, -1);
        execv(command[0], command);
        _exit(127);
    }
    close(slave);
    return master;
}

static void make_own_terminal_transparent(void)
{
    struct termios modes;
    tcgetattr(STDIN_FILENO, &modes);
    modes.c_iflag = modes.c_oflag = modes.c_lflag = 0;
    modes.c_cc[VMIN] = 1;
    modes.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
}

static void log_frames(int log, const char *bytes, size_t length, size_t *matched)
{
    static const char start[] = "\033[?2026h";
    const double now = stopwatch_now();
    for (size_t i = 0; i < length; i++) {
        *matched = bytes[i] == start[*matched] ? *matched + 1 : bytes[i] == start[0];
        if (*matched < sizeof start - 1)
            continue;
        *matched = 0;
        if (write(log, &now, sizeof now) != sizeof now)
            exit(1);
    }
}

int tap_main(const char *log_path, char *const *command)
{
    const int log = open(log_path, O_WRONLY | O_CREAT | O_TRUNC, 0600), master = start_in_pty(command);
    if (log < 0 || master < 0) {
        perror("tap");
        return 1;
    }
    make_own_terminal_transparent();
    struct pollfd watched[] = {{master, POLLIN, 0}, {STDIN_FILENO, POLLIN, 0}};
    for (size_t matched = 0; poll(watched, 2, -1) > 0;) {
        const bool from_game = watched[1].revents == 0;
        char bytes[65536];
        const ssize_t count = read(from_game ? master : STDIN_FILENO, bytes, sizeof bytes);
        if (count > 0 && from_game)
            log_frames(log, bytes, (size_t)count, &matched);
        if (count <= 0 || write(from_game ? STDOUT_FILENO : master, bytes, (size_t)count) != count)
            break;
    }
    return 0;
}
