/* What the terminal is asked to report, beyond plain keys. This can change while the game runs. */
#ifndef TERM_REPORTS_H
#define TERM_REPORTS_H

#include <stdbool.h>
#include <stdint.h>

struct reports {
    bool mouse;    /* without this, the terminal selects text with it */
    bool keyboard; /* by the kitty keyboard protocol */
};

struct display;

/* Sends what differs from the last call, or from none after display_enter. Leaving ends both. */
void reports_request(struct display *display, struct reports wanted, int64_t now);

#endif
