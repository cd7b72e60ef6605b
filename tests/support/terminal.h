/*
 * A player's terminal without a window: a command in a pty, in a sandbox, under libvterm.
 *
 *     struct terminal *terminal = terminal_open((struct terminal_options){.command = WORDS(PROGRAM)});
 *     terminal_await(terminal, "Settings");
 *     terminal_tap(terminal, K_ENTER);
 *     TERMINAL_AWAIT(terminal, terminal_score(terminal) > 0);
 *     terminal_close(terminal);
 *
 * All open terminals read, answer and repeat keys while any of them waits, and at no other time. A frame
 * is shown whole or not at all. A failure prints the screen. Columns and rows count from 0.
 */
#ifndef SUPPORT_TERMINAL_H
#define SUPPORT_TERMINAL_H

#include "gen/art_ids.h"
#include "sim/key.h"
#include "support/graphics_model.h"
#include "support/sandbox.h"
#include "support/stopwatch.h"

#include <sys/types.h>

struct terminal;

/* Is given each of libvterm's answers, and sends what it likes instead. */
typedef void answer_editor(struct terminal *terminal, const char *answer);

struct terminal_options {
    const char *const *command;
    const char *const *environment; /* changes, as for sandbox_exec */
    const struct sandbox *sandbox;  /* NULL: a new one */
    int32_t columns, rows;          /* 0: 80x24 */
    bool kitty;                     /* knows the kitty keyboard protocol */
    struct graphics_kind graphics;  /* with a name, it knows the kitty graphics protocol */
    bool never_answers;
    answer_editor *answers; /* NULL: libvterm's answers are sent as they are */
    bool job_control;       /* run as a shell would, so that it can be stopped; else it leads the session */
};

struct terminal *terminal_open(struct terminal_options options);
/* Ends the program if it still runs. Fails the test if a sanitizer has reported on it. */
void terminal_close(struct terminal *terminal);
const struct sandbox *terminal_sandbox(const struct terminal *terminal);

/* Waiting. `condition` is any expression, and is tried again after each frame. */

#define TERMINAL_AWAIT(terminal, condition)                                               \
    for (const double await_deadline = stopwatch_now() + PATIENCE_SECONDS; !(condition);) \
    terminal_wait_step(terminal, await_deadline, #condition, __FILE__, __LINE__)
#define TERMINAL_ASSERT(terminal, condition) \
    ((condition) ? (void)0 : terminal_fail(terminal, "%s:%d: false: %s", __FILE__, __LINE__, #condition))

void terminal_await(struct terminal *terminal, const char *text);
void terminal_await_gone(struct terminal *terminal, const char *text);
void terminal_await_frames(struct terminal *terminal, size_t count);
/* The status as a shell gives it: 128 plus the signal, if one ended it. */
int terminal_await_exit(struct terminal *terminal);
/* Lets time pass: for holding a key, or showing that nothing happens. Never for awaiting something. */
void terminals_run(double seconds);
/* Returns as soon as something has happened, or after a few milliseconds. */
void terminals_step(void);
void terminal_wait_step(struct terminal *terminal, double deadline, const char *what, const char *file,
                        int line);
_Noreturn void terminal_fail(struct terminal *terminal, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* The keyboard. The key pressed last repeats while held; only the kitty protocol reports releases. */

void terminal_press(struct terminal *terminal, keycode key);
void terminal_release(struct terminal *terminal, keycode key);
void terminal_tap(struct terminal *terminal, keycode key);
void terminal_tap_with_ctrl(struct terminal *terminal, keycode key);
/* Taps each character of UTF-8 text, capitals with Shift. */
void terminal_type(struct terminal *terminal, const char *text);
/* Any bytes, of any length. They are queued until the program takes them. */
void terminal_send(struct terminal *terminal, const void *bytes, size_t length);
size_t terminal_unsent(const struct terminal *terminal);

/* The mouse and the window. Each is reported only if the program has asked for it. */

void terminal_mouse_move(struct terminal *terminal, int32_t column, int32_t row);
void terminal_mouse_button(struct terminal *terminal, bool down);
void terminal_click(struct terminal *terminal, int32_t column, int32_t row);
void terminal_focus(struct terminal *terminal, bool focused);
void terminal_resize(struct terminal *terminal, int32_t columns, int32_t rows);
void terminal_set_reading(struct terminal *terminal, bool reading);
/* As a full buffer would: every write to it blocks from now on. */
void terminal_stop_output(struct terminal *terminal);
void terminal_hang_up(struct terminal *terminal);
/* As another program might, behind this one's back. */
void terminal_write_on_screen(struct terminal *terminal, const char *text);

/* The process. */

pid_t terminal_pid(const struct terminal *terminal);
void terminal_signal(struct terminal *terminal, int number);
bool terminal_has_exited(const struct terminal *terminal);
/* These two need job control. The second is the shell's `fg`. */
bool terminal_is_stopped(const struct terminal *terminal);
void terminal_foreground(struct terminal *terminal);

/* The screen. */

enum { DEFAULT_COLOUR = -1, DIRECT_COLOUR = -2 };

struct terminal_cell {
    uint32_t character;
    int32_t foreground, background; /* of the 256, or one of the two above; swapped if `reverse` */
    bool bold, reverse;
};

/* Cells, with `right` and `bottom` included. */
struct terminal_area {
    int32_t left, top, right, bottom;
};

struct sighting {
    int32_t count;             /* 0: not seen, and the rest means nothing */
    struct terminal_area area; /* what it covers */
    int32_t column, row;       /* the middle of that */
};

struct terminal_area terminal_whole(const struct terminal *terminal);
struct terminal_cell terminal_cell(const struct terminal *terminal, int32_t column, int32_t row);
/* The colour of half a cell: `y` runs to twice the rows. Text counts as its background. */
int32_t terminal_pixel(const struct terminal *terminal, int32_t x, int32_t y);
/* A line a row, in UTF-8. It lasts until the terminal next waits. */
const char *terminal_text(struct terminal *terminal);
bool terminal_shows(struct terminal *terminal, const char *text);
/* The first place where the text stands. */
struct sighting terminal_find_text(struct terminal *terminal, const char *text);
/* All pixels of that ink in the area, on a 256-colour screen. */
struct sighting terminal_find_ink(const struct terminal *terminal, enum ink ink, struct terminal_area area);
/*
 * Whole, unhidden copies of any of the sprite's drawings, either way round and not enlarged, on a
 * 256-colour screen: how many, and the place of the lowest.
 */
struct sighting terminal_find_sprite(const struct terminal *terminal, enum sprite_id sprite);

#define NO_NUMBER INT32_MIN
/* The number after a label, or else under it; NO_NUMBER if there is none. */
int32_t terminal_number(struct terminal *terminal, const char *label);
int32_t terminal_score(struct terminal *terminal);

/* What the program has sent and set. */

struct terminal_traffic {
    const char *bytes; /* all so far; lasts until the terminal next waits */
    size_t length;
    size_t frames;             /* wrapped in synchronised output */
    const double *frame_times; /* by the stopwatch, as each one's end arrived */
    size_t repeats;            /* uses of REP */
    size_t questions;          /* about the cursor's position */
};

struct terminal_traffic terminal_traffic(const struct terminal *terminal);
/* Its images. A test may change its kind's cell, or drop them. */
struct graphics_model *terminal_graphics(struct terminal *terminal);
/* A DEC private mode, such as 1049. */
bool terminal_mode(const struct terminal *terminal, int32_t mode);
int32_t terminal_kitty_flags(const struct terminal *terminal);
const char *terminal_title(const struct terminal *terminal);
/* What is not as the program found it, in words: modes, title, colours, images, termios, unread input. Or "".
 */
const char *terminal_left_behind(struct terminal *terminal);

#endif
