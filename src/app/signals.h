/* Turns signals into flags for the main loop, and restores the terminal after a crash. */
#ifndef APP_SIGNALS_H
#define APP_SIGNALS_H

#include <stdbool.h>

struct signal_news {
    bool resized, continued, suspend;
};

/* Before curses starts, so that it leaves them alone. `on_crash` must be safe in a handler. */
bool signals_install(void (*on_crash)(void));
/*
 * In place of signals_install, for --headless. A signal to end, or a broken pipe, closes standard input and
 * output, so that the program stops reading and can save its work. It must then call signals_die_of.
 */
void signals_end_streams(void);
/* Readable once there is news. */
int signals_descriptor(void);
struct signal_news signals_take(void);
/* The signal that has asked the process to end, or 0. */
int signals_ending(void);

/* Stops the process, or its whole job as Ctrl-Z would, and returns once it is continued. */
void signals_stop(bool whole_job);
/* Call before the last messages. If printing them blocks, a signal to end still ends the process. */
void signals_hurry(void);
/* Ends the process by that signal, so that the parent sees why. */
void signals_die_of(int number);

#endif
