#include "ui/deck.h"

#include <stdlib.h>

enum { JUMP_TICKS = SECONDS(5), FASTEST_HEARD = 1, PARTS_OF_A_TICK = 1 << -SLOWEST_SPEED };

struct deck *deck_create(const struct play *play)
{
    struct deck *deck = calloc(1, sizeof *deck);
    if (deck && timeline_open(&deck->timeline, play))
        return deck;
    deck_destroy(deck);
    return NULL;
}

void deck_destroy(struct deck *deck)
{
    if (!deck)
        return;
    timeline_free(&deck->timeline);
    stage_free(&deck->stage);
    free(deck);
}

bool deck_is_at_end(const struct deck *deck)
{
    return deck->timeline.play.progress.at == timeline_length(&deck->timeline);
}

bool deck_is_still(const struct deck *deck)
{
    return deck->paused || deck->dragging || deck_is_at_end(deck);
}

static void sound(const struct deck *deck, const struct events *events, struct cues *cues)
{
    const struct run *run = &deck->timeline.play.run;
    cues_follow(cues, run, events, deck->stage.camera);
    if (game_is_over(&run->state.game))
        cues->music = run->state.game.phase == PHASE_WON ? SOUND_VICTORY : SOUND_GAME_OVER;
}

static void step(struct deck *deck, struct cues *cues)
{
    struct play *play = &deck->timeline.play;
    struct events events;
    if (!play_advance(play, &events))
        return;
    stage_tick(&deck->stage, play->run.mode, &events);
    /* Any faster, and the effects are only noise. */
    if (deck->speed > FASTEST_HEARD && !deck->paused)
        events.count = 0;
    sound(deck, &events, cues);
}

void deck_tick(struct deck *deck, struct cues *cues)
{
    for (deck->owed += 1 << (deck->speed - SLOWEST_SPEED); deck->owed >= PARTS_OF_A_TICK;
         deck->owed -= PARTS_OF_A_TICK)
        step(deck, cues);
}

void deck_seek(struct deck *deck, int64_t at, struct cues *cues)
{
    timeline_seek(&deck->timeline, at);
    stage_reset(&deck->stage);
    sound(deck, &(const struct events){.count = 0}, cues);
}

static int64_t goal_of(const struct timeline *timeline, enum deck_action action)
{
    const int64_t now = timeline->play.progress.at;
    switch (action) {
    case DECK_BACK:
        return now - JUMP_TICKS;
    case DECK_FORWARD:
        return now + JUMP_TICKS;
    case DECK_LAST_LEVEL:
        return timeline_level_start(timeline, -1);
    case DECK_NEXT_LEVEL:
        return timeline_level_start(timeline, 1);
    case DECK_STEP_BACK:
        return now - 1;
    case DECK_END:
        return timeline_length(timeline);
    default:
        return 0;
    }
}

void deck_do(struct deck *deck, enum deck_action action, struct cues *cues)
{
    if (action == DECK_PLAY)
        deck->paused = !deck->paused && !deck_is_at_end(deck);
    deck->paused |= action == DECK_STEP || action == DECK_STEP_BACK;
    if (action == DECK_SLOWER || action == DECK_FASTER)
        deck->speed = clamp(deck->speed + (action == DECK_FASTER ? 1 : -1), SLOWEST_SPEED, FASTEST_SPEED);
    else if (action == DECK_STEP)
        step(deck, cues);
    else if (action != DECK_PLAY || deck_is_at_end(deck))
        deck_seek(deck, goal_of(&deck->timeline, action), cues);
}
