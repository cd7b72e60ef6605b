/* The pty, and the passing of time. */
#include "support/terminal_parts.h"

#include "base/numbers.h"
#include "support/check.h"

#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { MAX_TERMINALS = 64, STEP_MILLISECONDS = 4 };

static struct terminal *terminals[MAX_TERMINALS];

static void byte_log_open(struct byte_log *log)
{
    log->file = open_memstream(&log->bytes, &log->length);
    assert_non_null(log->file);
    fflush(log->file);
}

void byte_log_add(struct byte_log *log, const void *bytes, size_t length)
{
    fwrite(bytes, 1, length, log->file);
    fflush(log->file);
}

static void byte_log_close(struct byte_log *log)
{
    fclose(log->file);
    free(log->bytes);
}

static struct terminal **slot_of(const struct terminal *terminal)
{
    size_t i = 0;
    while (i + 1 < MAX_TERMINALS && terminals[i] != terminal)
        i++;
    assert_ptr_equal(terminals[i], terminal);
    return &terminals[i];
}

/* True if a sanitizer has reported. */
static bool destroy(struct terminal *terminal)
{
    terminal_hang_up(terminal);
    terminal_job_end(&terminal->job);
    const bool reported =
        sandbox_print_reports(&terminal->sandbox, terminal->output.bytes, terminal->output.length);
    *slot_of(terminal) = NULL;
    vterm_free(terminal->vterm);
    graphics_model_free(&terminal->graphics);
    byte_log_close(&terminal->input);
    byte_log_close(&terminal->output);
    byte_log_close(&terminal->frame_times);
    free(terminal->text);
    free(terminal);
    return reported;
}

static void destroy_all(void)
{
    for (size_t i = 0; i < MAX_TERMINALS; i++)
        if (terminals[i])
            destroy(terminals[i]);
}

static void open_pty(struct terminal *terminal)
{
    terminal->master = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(terminal->master >= 0 && grantpt(terminal->master) == 0 && unlockpt(terminal->master) == 0);
    fcntl(terminal->master, F_SETFL, O_NONBLOCK);
    terminal->slave = open(ptsname(terminal->master), O_RDWR | O_NOCTTY);
    assert_int_equal(tcgetattr(terminal->slave, &terminal->termios_before), 0);
}

struct terminal *terminal_open(struct terminal_options options)
{
    static bool cleans_up;
    struct terminal *terminal = calloc(1, sizeof *terminal);
    *slot_of(NULL) = terminal;
    terminal->sandbox = options.sandbox ? *options.sandbox : sandbox_create();
    if (!cleans_up)
        cleans_up = atexit(destroy_all) == 0;
    terminal->kitty = options.kitty;
    terminal->never_answers = options.never_answers;
    terminal->answers = options.answers;
    terminal->graphics.kind = options.graphics;
    terminal->reading = true;
    byte_log_open(&terminal->input);
    byte_log_open(&terminal->output);
    byte_log_open(&terminal->frame_times);
    open_pty(terminal);
    terminal_emulator_start(terminal);
    terminal_resize(terminal, options.columns ? options.columns : 80, options.rows ? options.rows : 24);
    terminal_job_start(terminal, &options);
    return terminal;
}

void terminal_close(struct terminal *terminal)
{
    if (destroy(terminal))
        fail_msg("%s", "A sanitizer reported on the program");
}

const struct sandbox *terminal_sandbox(const struct terminal *terminal)
{
    return &terminal->sandbox;
}

_Noreturn void terminal_fail(struct terminal *terminal, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "%s", terminal_text(terminal));
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    if (terminal->job.exited)
        fprintf(stderr, " (the program has ended, with status %d)", terminal->job.status);
    fputc('\n', stderr);
    destroy_all();
    fail();
    abort();
}

void terminal_resize(struct terminal *terminal, int32_t columns, int32_t rows)
{
    terminal->columns = columns;
    terminal->rows = rows;
    vterm_set_size(terminal->vterm, rows, columns);
    terminal_forget_text(terminal);
    const struct winsize size = {.ws_row = (unsigned short)rows, .ws_col = (unsigned short)columns};
    assert_int_equal(ioctl(terminal->master, TIOCSWINSZ, &size), 0);
}

void terminal_set_reading(struct terminal *terminal, bool reading)
{
    terminal->reading = reading;
}

void terminal_stop_output(struct terminal *terminal)
{
    assert_int_equal(tcflow(terminal->slave, TCOOFF), 0);
}

void terminal_hang_up(struct terminal *terminal)
{
    if (terminal->master < 0)
        return;
    close(terminal->master);
    close(terminal->slave);
    terminal->master = terminal->slave = -1;
}

void terminal_write_on_screen(struct terminal *terminal, const char *text)
{
    assert_int_equal(write(terminal->slave, text, strlen(text)), strlen(text));
}

size_t terminal_unsent(const struct terminal *terminal)
{
    return terminal->input.length - terminal->sent;
}

static void write_input(struct terminal *terminal)
{
    if (terminal_unsent(terminal) == 0)
        return;
    const ssize_t count =
        write(terminal->master, terminal->input.bytes + terminal->sent, terminal_unsent(terminal));
    terminal->sent += count > 0 ? (size_t)count : 0;
}

void terminal_send(struct terminal *terminal, const void *bytes, size_t length)
{
    byte_log_add(&terminal->input, bytes, length);
    write_input(terminal);
}

static bool read_output(struct terminal *terminal)
{
    char bytes[65536];
    const ssize_t count = terminal->reading ? read(terminal->master, bytes, sizeof bytes) : 0;
    if (count <= 0)
        return false;
    byte_log_add(&terminal->output, bytes, (size_t)count);
    terminal_emulate(terminal);
    return true;
}

void terminals_step(void)
{
    struct pollfd watched[MAX_TERMINALS];
    for (size_t i = 0; i < MAX_TERMINALS; i++) {
        const struct terminal *terminal = terminals[i];
        watched[i] = (struct pollfd){.fd = terminal ? terminal->master : -1};
        if (terminal)
            watched[i].events =
                (short)((terminal->reading ? POLLIN : 0) | (terminal_unsent(terminal) ? POLLOUT : 0));
    }
    poll(watched, MAX_TERMINALS, STEP_MILLISECONDS);
    for (size_t i = 0; i < MAX_TERMINALS; i++) {
        struct terminal *terminal = terminals[i];
        if (!terminal)
            continue;
        terminal_job_poll(&terminal->job);
        /* What a program wrote before it stopped or ended is on screen by the time that is known. */
        while (read_output(terminal) && (terminal->job.exited || terminal->job.stopped))
            continue;
        terminal_repeat_key(terminal);
        write_input(terminal);
    }
}

void terminals_run(double seconds)
{
    for (const double end = stopwatch_now() + seconds; stopwatch_now() < end;)
        terminals_step();
}

void terminal_wait_step(struct terminal *terminal, double deadline, const char *what, const char *file,
                        int line)
{
    if (stopwatch_now() > deadline)
        terminal_fail(terminal, "%s:%d: waited in vain for: %s", file, line, what);
    terminals_step();
}

static void await_text(struct terminal *terminal, const char *text, bool shown)
{
    const double deadline = stopwatch_now() + PATIENCE_SECONDS;
    while (terminal_shows(terminal, text) != shown) {
        if (stopwatch_now() > deadline || (terminal->job.exited && terminal->reading))
            terminal_fail(terminal, "\"%s\" never %s", text, shown ? "appeared" : "went");
        terminals_step();
    }
}

void terminal_await(struct terminal *terminal, const char *text)
{
    await_text(terminal, text, true);
}

void terminal_await_gone(struct terminal *terminal, const char *text)
{
    await_text(terminal, text, false);
}

void terminal_await_frames(struct terminal *terminal, size_t count)
{
    const size_t goal = terminal_traffic(terminal).frames + count;
    TERMINAL_AWAIT(terminal, terminal_traffic(terminal).frames >= goal);
}

int terminal_await_exit(struct terminal *terminal)
{
    TERMINAL_AWAIT(terminal, terminal_has_exited(terminal));
    return terminal->job.status;
}
