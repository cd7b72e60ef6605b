#include "app/score_task.h"

#include "app/via_setup.h"
#include "modes/registry.h"
#include "tables/far.h"

#include <stdlib.h>
#include <unistd.h>

static void print(const struct options *options, const struct scores *scores, const struct paths *paths)
{
    if (options->json)
        scores_print_json(scores, options->mode, paths, stdout);
    else
        scores_print(scores, options->mode, isatty(STDOUT_FILENO) ? SCORES_ALIGNED : SCORES_TAB_SEPARATED,
                     stdout);
}

/* Runs that wait are sent first, so that they are in what is printed. */
static void print_far(const struct options *options, struct via *via, struct profile *profile)
{
    struct far_tables *far = far_open(via, profile);
    const bool came = far && far_exchange(far);
    if (!came && via->state == VIA_DOWN)
        problems_add(profile->problems, NULL, 0, "%s", via->failure.text);
    via_close(via);
    profile_close(profile);
    if (!far)
        problems_add(profile->problems, NULL, 0, "there is not enough memory");
    else if (!came && far->tables_hash != 0)
        problems_add(profile->problems, NULL, 0, "these are its tables as they were last fetched");
    if (far && far->tables_hash != 0)
        print(options, &far->scores, &profile->far_paths);
    free(far);
}

void score_task_print(const struct options *options, const struct settings *settings,
                      const struct launch *launch, struct problems *problems)
{
    struct profile *profile =
        profile_create((struct identity){.login = launch->login}, &launch->paths, all_modes, problems);
    if (!profile)
        return;
    struct via *via = via_set_up(options, settings);
    if (via) {
        profile_set_clock(profile, time(NULL));
        profile_refresh_scores(profile);
        print_far(options, via, profile);
    } else if (scores_load(&profile->scores, problems) != FILE_REFUSED) {
        print(options, &profile->scores, &launch->paths);
    }
    free(profile);
}
