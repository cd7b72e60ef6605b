#include "play/timeline.h"

#include <stdlib.h>
#include <string.h>

enum {
    TICKS_BETWEEN_SNAPSHOTS = SECONDS(30),
    LANDMARKS_AT_A_TIME = 256,
    ONE_DEATH = SECONDS(1), /* a freeze and a lost life this close together are the same death */
    JUST_STARTED = SECONDS(2)
};

static size_t snapshot_size(const struct play *play)
{
    return sizeof play->progress + play->run.mode->state_size;
}

static uint8_t *snapshot_before(const struct timeline *timeline, uint32_t at)
{
    return timeline->snapshots + at / TICKS_BETWEEN_SNAPSHOTS * snapshot_size(&timeline->play);
}

static void take_snapshot(struct timeline *timeline)
{
    const struct play *play = &timeline->play;
    uint8_t *snapshot = snapshot_before(timeline, play->progress.at);
    memcpy(snapshot, &play->progress, sizeof play->progress);
    memcpy(snapshot + sizeof play->progress, &play->run.state, play->run.mode->state_size);
}

static void restore_snapshot(struct timeline *timeline, uint32_t at)
{
    struct play *play = &timeline->play;
    const uint8_t *snapshot = snapshot_before(timeline, at);
    memcpy(&play->progress, snapshot, sizeof play->progress);
    memcpy(&play->run.state, snapshot + sizeof play->progress, play->run.mode->state_size);
}

static bool add_landmark(struct timeline *timeline, enum landmark_kind kind)
{
    const size_t count = timeline->landmark_count;
    if (count % LANDMARKS_AT_A_TIME == 0) {
        struct landmark *moved = realloc(timeline->landmarks, (count + LANDMARKS_AT_A_TIME) * sizeof *moved);
        if (!moved)
            return false;
        timeline->landmarks = moved;
    }
    timeline->landmarks[timeline->landmark_count++] =
        (struct landmark){kind, timeline->play.progress.at, timeline->play.run.state.game.level};
    return true;
}

/* For the games that do not freeze when a life is lost. */
static int32_t lives_of(const struct run *run)
{
    const struct status status = run_status(run);
    int32_t lives = 0;
    for (size_t i = 0; i < MAX_GAUGES && status.gauges[i].label; i++)
        lives += status.gauges[i].style == GAUGE_ICONS ? status.gauges[i].value : 0;
    return lives;
}

static bool survey(struct timeline *timeline)
{
    struct play *play = &timeline->play;
    const struct game *game = &play->run.state.game;
    int32_t level = game->level;
    int32_t lives = lives_of(&play->run);
    int32_t ticks_alive = ONE_DEATH;
    struct events events;
    take_snapshot(timeline);
    while (play_advance(play, &events)) {
        const int32_t lives_now = lives_of(&play->run);
        const bool dead = game->phase == PHASE_DYING || game->phase == PHASE_LOST || lives_now < lives;
        if ((game->level != level && !add_landmark(timeline, LANDMARK_LEVEL)) ||
            (dead && ticks_alive >= ONE_DEATH && !add_landmark(timeline, LANDMARK_DEATH)))
            return false;
        timeline->best_score = max_of(timeline->best_score, game->score);
        level = game->level;
        lives = lives_now;
        ticks_alive = dead ? 0 : ticks_alive + 1;
        if (play->progress.at % TICKS_BETWEEN_SNAPSHOTS == 0)
            take_snapshot(timeline);
    }
    /* There is no snapshot past a fault. */
    log_cut(&play->log, play->progress.at, play->progress.markers);
    return true;
}

bool timeline_open(struct timeline *timeline, const struct play *source)
{
    timeline_free(timeline);
    struct log log = log_copy(&source->log, source->progress.at, source->progress.markers);
    play_follow(&timeline->play, &source->info, &log);
    timeline->snapshots =
        calloc(timeline_length(timeline) / TICKS_BETWEEN_SNAPSHOTS + 1, snapshot_size(&timeline->play));
    if (timeline->play.log.overflowed || !timeline->snapshots || !survey(timeline))
        return false;
    restore_snapshot(timeline, 0);
    return true;
}

void timeline_free(struct timeline *timeline)
{
    play_free(&timeline->play);
    free(timeline->landmarks);
    free(timeline->snapshots);
    timeline->landmarks = NULL;
    timeline->landmark_count = 0;
    timeline->best_score = 0;
    timeline->snapshots = NULL;
}

void timeline_seek(struct timeline *timeline, int64_t at)
{
    struct play *play = &timeline->play;
    const uint32_t goal = at < 0                           ? 0
                          : at > timeline_length(timeline) ? timeline_length(timeline)
                                                           : (uint32_t)at;
    struct events events;
    if (goal <= play->progress.at || goal - play->progress.at > goal % TICKS_BETWEEN_SNAPSHOTS)
        restore_snapshot(timeline, goal);
    while (play->progress.at < goal && play_advance(play, &events))
        continue;
}

uint32_t timeline_level_start(const struct timeline *timeline, int32_t direction)
{
    const uint32_t now = timeline->play.progress.at;
    uint32_t earlier = 0;
    for (size_t i = 0; i < timeline->landmark_count; i++) {
        const struct landmark *mark = &timeline->landmarks[i];
        if (mark->kind == LANDMARK_LEVEL && direction > 0 && mark->at > now)
            return mark->at;
        if (mark->kind == LANDMARK_LEVEL && mark->at + JUST_STARTED <= now)
            earlier = mark->at;
    }
    return direction > 0 ? timeline_length(timeline) : earlier;
}
