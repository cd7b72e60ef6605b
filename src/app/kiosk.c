#include "app/kiosk.h"

#include "arcade/login_slots.h"

#define RESTARTING "The arcade is restarting. "

bool kiosk_attend(struct kiosk *kiosk, struct ui *ui, int64_t now)
{
    if (now < kiosk->due)
        return false;
    kiosk->due = now + MILLISECONDS(1000);
    const bool changed = ui_follow_arcade(ui, login_slots_count());
    const struct activity activity = ui_activity(ui);
    login_slots_post(activity.doing, activity.game, &activity.name);
    return changed;
}

void kiosk_leave(struct kiosk *kiosk, const struct ui *ui)
{
    kiosk->last = ui_activity(ui);
    login_slots_leave();
}

const char *kiosk_farewell(const struct activity *last, int signal_number)
{
    if (signal_number == SIGNAL_DISMISSED)
        return "The host of this arcade has ended your visit.";
    if (signal_number != SIGTERM)
        return NULL;
    if (last->can_continue)
        return RESTARTING "Your run is saved: choose Continue next time.";
    return last->counts ? RESTARTING "Your score is kept. Please come back soon."
                        : RESTARTING "Please come back soon.";
}
