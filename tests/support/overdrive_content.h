/* How much of a version of overdrive's content a set of replays meets. A sealed version's replays meet all.
 */
#ifndef SUPPORT_OVERDRIVE_CONTENT_H
#define SUPPORT_OVERDRIVE_CONTENT_H

#include "modes/overdrive/content/tuning.h"
#include "play/play.h"

#include <stdio.h>

enum { MOST_WAVES = 160 };

/* What a version has, and the replays have not yet met. */
struct unmet {
    bool waves[MOST_WAVES], bosses[BOSS_COUNT], patterns[PATTERN_COUNT];
    bool upgrades[UPGRADE_COUNT][LEVELS], twists[TWIST_COUNT];
    bool ships[HULL_COUNT], heats[MAX_HEAT + 1], difficulties[DIFFICULTY_COUNT], second_lap;
};

struct unmet unmet_content(int32_t rules);
/* Plays a logged run again from its start, and strikes off what it meets. */
void unmet_strike_off(struct unmet *unmet, struct play *play);
/* Returns how many things are unmet, and names them in `out` unless that is NULL. */
int32_t unmet_list(const struct unmet *unmet, int32_t rules, FILE *out);

/* Adds replays to the newest version's folder of the corpus, until they meet all of its content. */
void overdrive_record_content(const char *folder);
/* What the replays in a folder leave unmet. */
struct unmet unmet_by_folder(const char *folder, int32_t rules);

#endif
