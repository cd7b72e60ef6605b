/* What the terminal's own files share. Tests include terminal.h. */
#ifndef SUPPORT_TERMINAL_PARTS_H
#define SUPPORT_TERMINAL_PARTS_H

#include "support/terminal.h"

#include <termios.h>
#include <vterm.h>

enum { DEC_MODE_COUNT = 10000, STACK_DEPTH = 8, SYNCHRONISED_OUTPUT = 2026 };

/* Bytes that only grow. */
struct byte_log {
    FILE *file;
    char *bytes;
    size_t length;
};

struct terminal_job {
    pid_t program, leader; /* the same without job control */
    int shell;             /* a socket to the leader, or -1 */
    bool stopped, exited;
    int status;
};

struct window_title {
    char text[128];
};

struct terminal {
    struct sandbox sandbox;
    bool kitty, never_answers, reading;
    answer_editor *answers;
    int32_t columns, rows;
    int master, slave;
    struct termios termios_before;
    struct terminal_job job;

    struct byte_log input, output, frame_times;
    size_t sent;           /* of the input */
    size_t scanned, shown; /* of the output */
    size_t repeats, questions;

    VTerm *vterm;
    VTermScreen *screen;
    struct graphics_model graphics;
    char *text; /* NULL when out of date */
    bool modes[DEC_MODE_COUNT];
    bool application_keypad;
    int32_t kitty_flags[STACK_DEPTH], kitty_depth;
    struct window_title title, titles[STACK_DEPTH];
    int32_t title_depth;
    char left_behind[512];

    bool ctrl_held, button_held;
    keycode repeating;
    double next_repeat;
    int32_t mouse_column, mouse_row;
};

void byte_log_add(struct byte_log *log, const void *bytes, size_t length);
void terminal_sendf(struct terminal *terminal, const char *format, ...) __attribute__((format(printf, 2, 3)));

void terminal_job_start(struct terminal *terminal, const struct terminal_options *options);
void terminal_job_poll(struct terminal_job *job);
void terminal_job_end(struct terminal_job *job);

void terminal_emulator_start(struct terminal *terminal);
/* Acts on whatever output is new. */
void terminal_emulate(struct terminal *terminal);
void terminal_forget_text(struct terminal *terminal);

void terminal_repeat_key(struct terminal *terminal);

#endif
