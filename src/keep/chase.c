#include "keep/chase.h"

int32_t chase_day_won(const struct records *records, const struct mode *mode, const struct medal *medal)
{
    return career_get(&records->career, mode, "medal", medal->id);
}

medal_set chase_medals(const struct records *records, const struct mode *mode)
{
    medal_set won = 0;
    for (size_t i = 0; i < chase_medal_count(mode); i++)
        won |= (medal_set)(chase_day_won(records, mode, &mode->medals->list[i]) != 0) << i;
    return won;
}

int32_t chase_best(const struct records *records, const struct mode *mode, const struct medal *medal)
{
    return career_get(&records->career, mode, "best", medal->id);
}

int32_t chase_level_reached(const struct records *records, const struct mode *mode)
{
    const int32_t saved =
        records->has_save && records->save_mode == mode ? records->save.checkpoint.level : 1;
    return clamp(career_get(&records->career, mode, "reached", "level"), saved, mode->last_level);
}

struct streak chase_streak(const struct records *records, const struct mode *mode)
{
    const struct career *career = &records->career;
    const int32_t first = career_get(career, mode, "daily", "first"),
                  last = career_get(career, mode, "daily", "last");
    const bool alive = first > 0 && first <= last && days_between(last, records->world_day) <= 1;
    return (struct streak){alive ? days_between(first, last) + 1 : 0,
                           career_get(career, mode, "daily", "longest"), last == records->world_day};
}

static struct approach approach_to(const struct records *records, const struct play *play, size_t index)
{
    const struct medal *medal = &play->ticket.mode->medals->list[index];
    const struct game *game = &play->run.state.game;
    struct approach near = {medal, records->sitting.bests[index], 0};
    if (medal->measure == MEASURE_SECONDS) {
        near.measure = game->phase == PHASE_WON ? medal_measure(medal, &play->run, &play->progress.tally) : 0;
        near.share =
            near.measure > 0 ? scale(ALL_THE_WAY, medal->target, max_of(near.measure, medal->target)) : 0;
    } else {
        near.share = scale(ALL_THE_WAY, min_of(near.measure, medal->target), max_of(1, medal->target));
    }
    return near;
}

struct approach chase_nearest(const struct records *records, const struct play *play)
{
    const struct mode *mode = play->ticket.mode;
    const medal_set won = chase_medals(records, mode);
    struct approach nearest = {NULL, 0, 0};
    int32_t highest = -1;
    for (size_t i = 0; i < chase_medal_count(mode); i++) {
        const struct approach near = approach_to(records, play, i);
        /* One that takes a harder game comes after all that this one can win. */
        const bool within_reach = play->run.state.game.difficulty >= near.medal->least_difficulty;
        const int32_t nearness = near.share + within_reach * (ALL_THE_WAY + 1);
        if (!(won >> i & 1) && nearness > highest) {
            nearest = near;
            highest = nearness;
        }
    }
    return nearest;
}

struct career_job {
    const char *path;
    struct career career;
};

static bool write_career(void *payload, struct problems *problems)
{
    struct career_job *job = payload;
    return career_record(&job->career, job->path, problems);
}

static void keep_career(struct records *records)
{
    if (records->shared_host)
        return;
    struct career_job *job = scribe_add(&records->scribe, write_career, 0, sizeof *job, records->problems);
    if (job)
        *job = (struct career_job){records->paths->career, records->career};
}

static bool extend_streak(struct records *records, const struct mode *mode, int32_t day)
{
    struct career *career = &records->career;
    const int32_t last = career_get(career, mode, "daily", "last");
    if (!career_raise(career, mode, "daily", "last", day))
        return false;
    if (last == 0 || days_between(last, day) > 1)
        career_raise(career, mode, "daily", "first", day);
    career_raise(career, mode, "daily", "longest",
                 days_between(career_get(career, mode, "daily", "first"), day) + 1);
    return true;
}

static void note_bests(struct sitting *sitting, const struct play *play)
{
    const struct mode *mode = play->ticket.mode;
    for (size_t i = 0; i < chase_medal_count(mode); i++) {
        const struct medal *medal = &mode->medals->list[i];
        if (medal->measure == MEASURE_SCORE ||
            (medal->measure == MEASURE_PROGRESS && play->ticket.setup.resume.level == 0))
            sitting->bests[i] =
                max_of(sitting->bests[i], medal_measure(medal, &play->run, &play->progress.tally));
    }
}

medal_set chase_follow(struct records *records, const struct play *play)
{
    struct sitting *sitting = &records->sitting;
    const struct mode *mode = play->ticket.mode;
    const struct game *game = &play->run.state.game;
    if (!play_keeps(play, KEEP_MEDALS) || play->progress.aided)
        return 0;
    note_bests(sitting, play);
    const medal_set news = play->progress.medals & ~sitting->judged;
    const medal_set fresh = news != 0 ? news & ~chase_medals(records, mode) : 0;
    bool grown =
        game->level > sitting->level && career_raise(&records->career, mode, "reached", "level", game->level);
    grown |= game->daily != 0 && game->score > 0 && extend_streak(records, mode, game->daily);
    for (size_t i = 0; i < chase_medal_count(mode); i++)
        if (fresh >> i & 1)
            grown |= career_raise(&records->career, mode, "medal", mode->medals->list[i].id,
                                  max_of(1, day_parse(records->today.text)));
    sitting->level = game->level;
    sitting->judged |= news;
    sitting->fresh |= fresh;
    if (grown)
        keep_career(records);
    return fresh;
}

void chase_settle(struct records *records, const struct play *play)
{
    const struct mode *mode = play->ticket.mode;
    bool grown = false;
    for (size_t i = 0; i < chase_medal_count(mode); i++)
        if (play->run.state.game.difficulty >= mode->medals->list[i].least_difficulty)
            grown |= career_raise(&records->career, mode, "best", mode->medals->list[i].id,
                                  records->sitting.bests[i]);
    if (grown)
        keep_career(records);
}
