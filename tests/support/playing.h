/* Playing the classic game, and working its menus, in a test terminal. */
#ifndef SUPPORT_PLAYING_H
#define SUPPORT_PLAYING_H

#include "support/terminal.h"

#define CLASSIC_WORDS(...) WORDS(PROGRAM, "classic", "--seed", "1", __VA_ARGS__)

/* Both open classic, unless the options have a command: at its menu, or in a new game. */
struct terminal *menu_open(struct terminal_options options);
struct terminal *playing_open(struct terminal_options options);
void playing_start(struct terminal *terminal);
/* Presses Esc, unless a stall has paused the game already. */
void playing_pause(struct terminal *terminal);

/*
 * As TERMINAL_AWAIT, with a key (or K_NONE) held. A busy machine may stall the game, which then pauses as it
 * should: this resumes it, a few times at most.
 */
#define PLAYING_AWAIT(terminal, held, condition)                                               \
    for (struct play_wait wait = {stopwatch_now() + PATIENCE_SECONDS, held, 0}; !(condition);) \
    playing_wait_step(terminal, &wait, #condition, __FILE__, __LINE__)

struct play_wait {
    double deadline;
    keycode held;
    int32_t resumed;
};

void playing_wait_step(struct terminal *terminal, struct play_wait *wait, const char *what, const char *file,
                       int line);

/* The cells of classic's field. */
struct terminal_area playing_field(const struct terminal *terminal);
/* These need 256 colours. A place is in hundredths of the field's width. */
bool ship_is_between(const struct terminal *terminal, int32_t low, int32_t high);
bool laser_is_seen(const struct terminal *terminal);

/* Waits for the text, and clicks on it. */
void menu_click(struct terminal *terminal, const char *text);
bool menu_has_selected(struct terminal *terminal, const char *text);
/* Waits until no frame has come for this long. */
void await_stillness(struct terminal *terminal, double seconds);
void assert_restored(struct terminal *terminal);
/* Ends the game with Ctrl-C, checks that it has put the terminal back, and closes that. */
void playing_quit(struct terminal *terminal);

/* How many living processes are in a session. */
int32_t session_size(pid_t leader);

/* For a game started with --host or --join: accepts the login name, if it asks for one. Returns `terminal`.
 */
struct terminal *playing_accept_name(struct terminal *terminal);

#endif
