/* What the main loop does for a public arcade. Times are microseconds. */
#ifndef APP_KIOSK_H
#define APP_KIOSK_H

#include "ui/ui.h"

/* Starts zeroed. */
struct kiosk {
    int64_t due;
    struct activity last; /* as the player left */
};

/* By `due`: tells the admin what the player does, and the player who is on. True if the picture changes. */
bool kiosk_attend(struct kiosk *kiosk, struct ui *ui, int64_t now);
/* Before the UI closes. */
void kiosk_leave(struct kiosk *kiosk, const struct ui *ui);
/* Why the process ends, if the admin has sent this signal; otherwise NULL. */
const char *kiosk_farewell(const struct activity *last, int signal_number);

#endif
