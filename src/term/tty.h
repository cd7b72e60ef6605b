/*
 * The terminal device: taking it, and giving it back as it was found. Nothing here waits without a deadline.
 * There is one terminal, and a signal handler must reach it, so its state is private to tty.c.
 */
#ifndef TERM_TTY_H
#define TERM_TTY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>

enum { TTY_SCRIPT_SIZE = 384 };

/* Between these two, a terminal that knows them shows nothing new. */
#define SYNCHRONISED_START "\033[?2026h"
#define SYNCHRONISED_END "\033[?2026l"

/* What to send on the way in and out. */
struct tty_scripts {
    char enter[TTY_SCRIPT_SIZE];
    char leave[TTY_SCRIPT_SIZE], last[TTY_SCRIPT_SIZE]; /* the first ends with the screen cleared */
    bool asks; /* a question between those two, whose answer follows every late reply */
};

struct tty_size {
    int32_t columns, rows;
};

/* NULL, or why the game cannot run here. */
const char *tty_open(void);
int tty_output_descriptor(void);
int tty_input_descriptor(void);
struct tty_size tty_size(void);

/* Raw input, and the script. False, with errno set, if the terminal refuses or a signal interrupts. */
bool tty_enter(const struct tty_scripts *scripts);
/* The terminal has said where its cursor is, so it is asked that on leaving: st ignores the plainer CSI 5n.
 */
void tty_note_cursor_report(void);
/* Whether the frame now being sent is synchronised. If so, leaving ends that, in case it is cut short. */
void tty_note_synchronised_output(bool used);
/* The kitty keyboard protocol is about to be asked for, so leaving ends it. */
void tty_note_keyboard_protocol(void);
/* Images are about to be sent, so leaving ends a command that was cut short, and removes them. */
void tty_note_graphics(void);
/* Sends the last bytes before tty_leave, waiting a little if the terminal is slow. */
void tty_send_parting(const char *text);
/* Undoes tty_enter, if it is in force, waiting so long for late replies. Safe in a signal handler. */
void tty_leave(int32_t patience_ms);

/* Neither blocks. -1: the terminal has gone. Read only when the descriptor is said to be ready. */
ssize_t tty_write(const char *bytes, size_t count);
ssize_t tty_read(char *bytes, size_t size);

#endif
