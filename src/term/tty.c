#include "term/tty.h"

#include "base/clock.h"
#include "term/pixels/protocol.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

enum { WRITE_PATIENCE_MS = 150 };

static struct {
    int output;
    int shared_flags; /* standard output's own, where it has to serve; otherwise -1 */
    struct termios found;
    struct tty_scripts scripts;
    volatile sig_atomic_t entered, reports_cursor, synchronised, keyboard_protocol, graphics;
} tty = {.output = -1, .shared_flags = -1};

/* Opened afresh, since O_NONBLOCK on standard output would be the shell's too. After su, only /dev/tty opens.
 */
const char *tty_open(void)
{
    if (!isatty(STDIN_FILENO))
        return "standard input is not a terminal (over SSH, use ssh -t; for scripts, --headless)";
    if (!isatty(STDOUT_FILENO))
        return "standard output is not a terminal (for scripts, use --headless)";
    const char *const paths[] = {ttyname(STDOUT_FILENO), "/dev/tty"};
    for (size_t i = 0; i < 2 && tty.output < 0; i++)
        if (paths[i])
            tty.output = open(paths[i], O_WRONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (tty.output < 0) {
        tty.output = STDOUT_FILENO;
        tty.shared_flags = fcntl(STDOUT_FILENO, F_GETFL);
    }
    return NULL;
}

int tty_output_descriptor(void)
{
    return tty.output;
}

int tty_input_descriptor(void)
{
    return STDIN_FILENO;
}

struct tty_size tty_size(void)
{
    struct winsize size;
    /* A serial line has no size. */
    if (ioctl(tty.output, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0)
        return (struct tty_size){80, 24};
    return (struct tty_size){size.ws_col, size.ws_row};
}

ssize_t tty_write(const char *bytes, size_t count)
{
    const ssize_t written = write(tty.output, bytes, count);
    return written < 0 && (errno == EAGAIN || errno == EINTR) ? 0 : written;
}

ssize_t tty_read(char *bytes, size_t size)
{
    const ssize_t count = read(STDIN_FILENO, bytes, size);
    if (count != 0)
        return count < 0 && (errno == EAGAIN || errno == EINTR) ? 0 : count;
    struct pollfd state = {STDIN_FILENO, POLLIN, 0};
    return poll(&state, 1, 0) > 0 && (state.revents & (POLLHUP | POLLERR | POLLNVAL)) ? -1 : 0;
}

static int64_t deadline_in(int32_t milliseconds)
{
    return clock_now() + 1000 * (int64_t)milliseconds;
}

static bool wait_until(int descriptor, short events, int64_t deadline)
{
    const int64_t left = deadline - clock_now();
    return left > 0 && poll(&(struct pollfd){descriptor, events, 0}, 1, (int)(left / 1000) + 1) != 0;
}

static bool write_in_time(const char *text)
{
    const int64_t deadline = deadline_in(WRITE_PATIENCE_MS);
    for (size_t left = strlen(text); left > 0;) {
        const ssize_t written = tty_write(text, left);
        if (written < 0 || (written == 0 && !wait_until(tty.output, POLLOUT, deadline)))
            return false;
        text += written;
        left -= (size_t)written;
    }
    return true;
}

/* A terminal that is not reading gets the script in place of the frames that are queued for it. */
static bool send_script(const char *script)
{
    if (write_in_time(script))
        return true;
    tcflush(tty.output, TCOFLUSH);
    write_in_time(script);
    return false;
}

static bool send_leave(const char *question)
{
    char script[3 * TTY_SCRIPT_SIZE];
    char *rest = stpcpy(script, tty.graphics ? GRAPHICS_END : "");
    rest = stpcpy(rest, tty.synchronised ? SYNCHRONISED_END : "");
    /* Before the script, since the protocol belongs to the alternate screen. */
    rest = stpcpy(rest, tty.keyboard_protocol ? "\033[<u" : "");
    stpcpy(stpcpy(stpcpy(rest, tty.scripts.leave), question), tty.scripts.last);
    return send_script(script);
}

/* Ctrl-C and Ctrl-Z come as bytes, as they do under the kitty protocol, so that a paste cannot raise them. */
bool tty_enter(const struct tty_scripts *scripts)
{
    /* In the background this stops the process until `fg`, before it reads the shell's settings as the
     * user's. */
    if (tcflush(STDIN_FILENO, TCIFLUSH) != 0 || (!tty.entered && tcgetattr(STDIN_FILENO, &tty.found) != 0))
        return false;
    struct termios raw = tty.found;
    raw.c_iflag &= ~(tcflag_t)(BRKINT | ICRNL | INLCR | IGNCR | ISTRIP | IXON | PARMRK);
    raw.c_oflag &= ~(tcflag_t)OPOST;
    raw.c_lflag &= ~(tcflag_t)(ECHO | ECHONL | ICANON | IEXTEN | ISIG);
    raw.c_cc[VMIN] = raw.c_cc[VTIME] = 0;
    if (tcsetattr(STDIN_FILENO, TCSANOW, &raw) != 0)
        return false;
    if (tty.shared_flags >= 0)
        fcntl(tty.output, F_SETFL, tty.shared_flags | O_NONBLOCK);
    /* After SIGSTOP the modes are still on, and some of them stack. */
    if (tty.entered)
        send_leave("");
    tty.scripts = *scripts;
    tty.entered = true;
    send_script(scripts->enter);
    return true;
}

void tty_note_synchronised_output(bool used)
{
    tty.synchronised = used;
}

void tty_note_cursor_report(void)
{
    tty.reports_cursor = true;
}

void tty_note_keyboard_protocol(void)
{
    tty.keyboard_protocol = true;
}

void tty_note_graphics(void)
{
    tty.graphics = true;
}

void tty_send_parting(const char *text)
{
    if (tty.entered)
        send_script(text);
}

/* Swallows replies and key releases that are still on their way, so that none reaches the shell. */
static void await_answer(const char *answer, int32_t patience_ms)
{
    const int64_t deadline = deadline_in(patience_ms);
    for (size_t matched = 0; wait_until(STDIN_FILENO, POLLIN, deadline);) {
        char bytes[1024];
        const ssize_t count = tty_read(bytes, sizeof bytes);
        if (count < 0)
            return;
        for (ssize_t i = 0; i < count; i++) {
            matched = bytes[i] == answer[matched] ? matched + 1 : bytes[i] == answer[0];
            if (answer[matched] == '\0')
                return;
        }
    }
}

void tty_leave(int32_t patience_ms)
{
    if (!tty.entered)
        return;
    tty.entered = false;
    /* A process that has lost the foreground must still be able to end. */
    sigset_t background;
    sigset_t before;
    sigemptyset(&background);
    sigaddset(&background, SIGTTOU);
    sigaddset(&background, SIGTTIN);
    sigprocmask(SIG_BLOCK, &background, &before);
    /* No other question is asked from the first cell. */
    const bool by_cursor = tty.reports_cursor;
    if (send_leave(!tty.scripts.asks ? "" : by_cursor ? "\033[H\033[6n" : "\033[5n") && tty.scripts.asks)
        await_answer(by_cursor ? "\033[1;1R" : "\033[0n", patience_ms);
    tcflush(STDIN_FILENO, TCIFLUSH);
    tcsetattr(STDIN_FILENO, TCSANOW, &tty.found);
    if (tty.shared_flags >= 0)
        fcntl(tty.output, F_SETFL, tty.shared_flags);
    sigprocmask(SIG_SETMASK, &before, NULL);
}
