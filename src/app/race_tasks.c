#include "app/race_tasks.h"

#include "app/replay_tasks.h"
#include "modes/registry.h"
#include "profile/own_best.h"
#include "profile/replay_store.h"
#include "profile/share.h"

#include <stdlib.h>

bool race_task_load(const struct options *options, struct rival *rival, struct problems *problems)
{
    struct problem why = {""};
    if (options->challenge.mode)
        rival_set(rival, &options->challenge);
    if (!options->race || (rival_load(rival, options->race, all_modes, &why) &&
                           (options->task != TASK_HEADLESS || rival_finish(rival, &why))))
        return true;
    problems_add(problems, options->race, 0, "%s", why.text);
    return false;
}

/* Empty if there is none. */
static struct replay_path find_best_daily(struct profile *profile, int32_t day)
{
    struct run_record best;
    profile_refresh(profile);
    for (size_t mode = 0; mode < all_modes.count; mode++)
        if (own_best_find(profile, profile_daily_table(profile, mode, day), 0, &best) &&
            best.entry.replay != 0)
            return replay_store_find(profile, &best);
    return (struct replay_path){""};
}

/* Empty, with a problem, if there is none. */
static struct replay_path todays_best(struct problems *problems)
{
    static struct paths paths; /* too large for the stack of a small system */
    const int32_t today = day_from_time(time(NULL));
    paths_find(&paths, problems);
    struct profile *profile =
        profile_create((struct identity){.kind = PROFILE_LOCAL}, &paths, all_modes, problems);
    if (!profile)
        return (struct replay_path){""};
    const struct replay_path path = find_best_daily(profile, today);
    free(profile);
    if (path.text[0] == '\0')
        problems_add(problems, NULL, 0,
                     "you have no daily run of %s to share: play it with --daily, or name a replay",
                     date_from_day(today).text);
    return path;
}

void race_task_share(const struct options *options, FILE *out, struct problems *problems)
{
    const struct replay_path best = options->replay ? (struct replay_path){""} : todays_best(problems);
    if (!options->replay && best.text[0] == '\0')
        return;
    const struct play *play = replay_task_load(options->replay ? options->replay : best.text, problems);
    const bool plain = MB_CUR_MAX == 1 || options->overrides[SETTING_GLYPHS] == CHOICE_GLYPHS_ASCII;
    struct par par = {.mode = NULL};
    if (play)
        fputs(share_text(play, &par, plain).whole, out);
}
