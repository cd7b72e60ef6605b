#include "app/via_setup.h"

#include "base/clock.h"

struct via *via_set_up(const struct options *options, const struct settings *settings)
{
    static struct via via;
    /* An arcade never runs ssh for a visitor, and what keeps nothing has nothing to send. */
    const bool follows_setting =
        !options->kiosk && (options->task == TASK_PLAY || options->task == TASK_SCORES);
    const char *destination = follows_setting ? settings->texts[SETTING_VIA] : "";
    if (destination[0] == '\0')
        return NULL;
    via_open(&via, destination, options->via != NULL, clock_now());
    while (options->via && via.state != VIA_UP && via.state != VIA_DOWN)
        via_wait(&via);
    return &via;
}
