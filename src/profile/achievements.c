#include "profile/achievements.h"

#include "profile/daily.h"
#include "profile/unlocks.h"

int32_t achievements_day_won(const struct profile *profile, const struct mode *mode,
                             const struct medal *medal)
{
    return career_get(&profile->career, mode, "medal", medal->id);
}

medal_set achievements_medals(const struct profile *profile, const struct mode *mode)
{
    medal_set won = 0;
    for (size_t i = 0; i < achievements_medal_count(mode); i++)
        won |= (medal_set)(achievements_day_won(profile, mode, &mode->medals->list[i]) != 0) << i;
    return won;
}

int32_t achievements_best(const struct profile *profile, const struct mode *mode, const struct medal *medal)
{
    return career_get(&profile->career, mode, "best", medal->id);
}

int32_t achievements_level_reached(const struct profile *profile, const struct mode *mode)
{
    const int32_t saved =
        profile->has_save && profile->save_mode == mode ? profile->save.checkpoint.level : 1;
    return clamp(career_get(&profile->career, mode, "reached", "level"), saved, mode->last_level);
}

/* Whether the run could win it, were it played well enough. */
static bool is_within_reach(const struct play *play, const struct medal *medal)
{
    return play->run.state.game.difficulty >= medal->least_difficulty &&
           (play->info.slowed_to == 0 || medal->metal == METAL_FEAT);
}

static struct approach approach_to(const struct profile *profile, const struct play *play, size_t index)
{
    const struct medal *medal = &play->info.mode->medals->list[index];
    const struct game *game = &play->run.state.game;
    struct approach near = {medal, profile->recording.bests[index], 0, NULL};
    const struct variants variants = mode_variants(play->info.mode, 0);
    for (int32_t ship = 0; ship < variants.ship_count; ship++)
        if (unlocks_feat(play->info.mode, ship) == medal)
            near.ship = &variants.ships[ship];
    if (medal->measure == MEASURE_SECONDS) {
        near.measure = game->phase == PHASE_WON ? medal_measure(medal, &play->run, &play->progress.tally) : 0;
        near.share =
            near.measure > 0 ? scale(ALL_THE_WAY, medal->target, max_of(near.measure, medal->target)) : 0;
    } else {
        near.share = scale(ALL_THE_WAY, min_of(near.measure, medal->target), max_of(1, medal->target));
    }
    return near;
}

struct approach achievements_nearest(const struct profile *profile, const struct play *play)
{
    const struct mode *mode = play->info.mode;
    const medal_set won = achievements_medals(profile, mode);
    struct approach nearest = {.medal = NULL};
    int32_t highest = -1;
    for (size_t i = 0; i < achievements_medal_count(mode); i++) {
        const struct approach near = approach_to(profile, play, i);
        /* One that takes a harder game comes after all that this one can win. */
        const int32_t nearness =
            near.share + (2 * is_within_reach(play, near.medal) + (near.ship != NULL)) * (ALL_THE_WAY + 1);
        if (!(won >> i & 1) && nearness > highest) {
            nearest = near;
            highest = nearness;
        }
    }
    return nearest;
}

static bool write_career(const char *path, void *payload, struct problems *problems)
{
    return career_record(payload, path, problems);
}

void achievements_keep_career(struct profile *profile)
{
    if (!profile_persists(profile))
        return;
    struct career *copy = write_queue_add(&profile->writes, write_career, profile->own->career, 0,
                                          sizeof *copy, profile->problems);
    if (copy)
        *copy = profile->career;
}

static void update_bests(struct recording *recording, const struct play *play)
{
    const struct mode *mode = play->info.mode;
    for (size_t i = 0; i < achievements_medal_count(mode); i++) {
        const struct medal *medal = &mode->medals->list[i];
        if (medal->measure == MEASURE_SCORE ||
            (medal->measure == MEASURE_PROGRESS && play->info.setup.resume.level == 0))
            recording->bests[i] =
                max_of(recording->bests[i], medal_measure(medal, &play->run, &play->progress.tally));
    }
}

bool achievements_mark(struct profile *profile, const struct mode *mode, const char *kind, const char *id)
{
    return career_get(&profile->career, mode, kind, id) == 0 &&
           career_raise(&profile->career, mode, kind, id, max_of(1, day_parse(profile->today.text)));
}

medal_set achievements_follow(struct profile *profile, const struct play *play)
{
    struct recording *recording = &profile->recording;
    const struct mode *mode = play->info.mode;
    const struct game *game = &play->run.state.game;
    if (!play_counts(play) || play->progress.aided)
        return 0;
    update_bests(recording, play);
    const medal_set news = play->progress.medals & ~recording->judged;
    const medal_set fresh = news != 0 ? news & ~achievements_medals(profile, mode) : 0;
    bool grown = game->level > recording->level &&
                 career_raise(&profile->career, mode, "reached", "level", game->level);
    grown |= daily_follow(profile, play);
    for (size_t i = 0; i < achievements_medal_count(mode); i++)
        if (fresh >> i & 1)
            grown |= achievements_mark(profile, mode, "medal", mode->medals->list[i].id);
    grown |= unlocks_follow(profile, play);
    recording->level = game->level;
    recording->judged |= news;
    recording->fresh |= fresh;
    if (grown)
        achievements_keep_career(profile);
    return fresh;
}

void achievements_settle(struct profile *profile, const struct play *play)
{
    const struct mode *mode = play->info.mode;
    bool grown = false;
    for (size_t i = 0; i < achievements_medal_count(mode); i++)
        if (is_within_reach(play, &mode->medals->list[i]))
            grown |= career_raise(&profile->career, mode, "best", mode->medals->list[i].id,
                                  profile->recording.bests[i]);
    if (grown)
        achievements_keep_career(profile);
}
