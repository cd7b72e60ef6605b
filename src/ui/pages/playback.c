#include "ui/pages/playback.h"

enum { JUMP_TICKS = SECONDS(5), FASTEST_HEARD = 1, PARTS_OF_A_TICK = 1 << -SLOWEST_SPEED };

bool playback_is_at_end(const struct playback *playback)
{
    return playback->timeline.play.progress.at == timeline_length(&playback->timeline);
}

bool playback_is_still(const struct playback *playback)
{
    return playback->paused || playback->dragging || playback_is_at_end(playback);
}

static void sound(const struct playback *playback, const struct events *events, struct cues *cues)
{
    const struct run *run = &playback->timeline.play.run;
    cues_follow(cues, run, events, playback->scene_view.camera);
    if (game_is_over(&run->state.game))
        cues->music = run->state.game.phase == PHASE_WON ? SOUND_VICTORY : SOUND_GAME_OVER;
}

static void step(struct playback *playback, struct cues *cues)
{
    struct play *play = &playback->timeline.play;
    struct events events;
    if (!play_advance(play, &events))
        return;
    scene_view_tick(&playback->scene_view, play->run.mode, &events);
    /* Any faster, and the effects are only noise. */
    if (playback->speed > FASTEST_HEARD && !playback->paused)
        events.count = 0;
    sound(playback, &events, cues);
}

void playback_tick(struct playback *playback, struct cues *cues)
{
    for (playback->owed += 1 << (playback->speed - SLOWEST_SPEED); playback->owed >= PARTS_OF_A_TICK;
         playback->owed -= PARTS_OF_A_TICK)
        step(playback, cues);
}

void playback_seek(struct playback *playback, int64_t at, struct cues *cues)
{
    timeline_seek(&playback->timeline, at);
    scene_view_reset(&playback->scene_view);
    sound(playback, &(const struct events){.count = 0}, cues);
}

static int64_t goal_of(const struct timeline *timeline, enum playback_action action)
{
    const int64_t now = timeline->play.progress.at;
    switch (action) {
    case PLAYBACK_BACK:
        return now - JUMP_TICKS;
    case PLAYBACK_FORWARD:
        return now + JUMP_TICKS;
    case PLAYBACK_LAST_LEVEL:
        return timeline_level_start(timeline, -1);
    case PLAYBACK_NEXT_LEVEL:
        return timeline_level_start(timeline, 1);
    case PLAYBACK_STEP_BACK:
        return now - 1;
    case PLAYBACK_END:
        return timeline_length(timeline);
    default:
        return 0;
    }
}

void playback_do(struct playback *playback, enum playback_action action, struct cues *cues)
{
    if (action == PLAYBACK_PLAY)
        playback->paused = !playback->paused && !playback_is_at_end(playback);
    playback->paused |= action == PLAYBACK_STEP || action == PLAYBACK_STEP_BACK;
    if (action == PLAYBACK_SLOWER || action == PLAYBACK_FASTER)
        playback->speed =
            clamp(playback->speed + (action == PLAYBACK_FASTER ? 1 : -1), SLOWEST_SPEED, FASTEST_SPEED);
    else if (action == PLAYBACK_STEP)
        step(playback, cues);
    else if (action != PLAYBACK_PLAY || playback_is_at_end(playback))
        playback_seek(playback, goal_of(&playback->timeline, action), cues);
}
