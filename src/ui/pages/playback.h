/* The replay viewer's machinery: a timeline, how fast it runs, and what can be done to it. */
#ifndef UI_PAGES_PLAYBACK_H
#define UI_PAGES_PLAYBACK_H

#include "gfx/scene_view.h"
#include "play/timeline.h"
#include "ui/cues.h"

enum playback_action {
    PLAYBACK_PLAY, /* or pause; at the end, from the start */
    PLAYBACK_BACK,
    PLAYBACK_FORWARD,
    PLAYBACK_LAST_LEVEL,
    PLAYBACK_NEXT_LEVEL,
    PLAYBACK_STEP_BACK,
    PLAYBACK_STEP,
    PLAYBACK_SLOWER,
    PLAYBACK_FASTER,
    PLAYBACK_START,
    PLAYBACK_END,
    /* These three are for the page. */
    PLAYBACK_TAKE_OVER,
    PLAYBACK_RACE,
    PLAYBACK_LEAVE,
    PLAYBACK_ACTION_COUNT
};

enum { SLOWEST_SPEED = -2, FASTEST_SPEED = 3 };

/* Starts zeroed, but for its timeline. */
struct playback {
    struct timeline timeline;
    struct scene_view scene_view;
    int32_t speed; /* a power of two: 0 is the game's own */
    int32_t owed;  /* quarters of a tick that are still to be played */
    bool paused, dragging;
    enum sound_id music_before;
    /* As last drawn, in cells, for the mouse. */
    struct rect bar, buttons[PLAYBACK_ACTION_COUNT];
};

bool playback_is_at_end(const struct playback *playback);
bool playback_is_still(const struct playback *playback);
/* Sixty times a second. */
void playback_tick(struct playback *playback, struct cues *cues);
void playback_seek(struct playback *playback, int64_t at, struct cues *cues);
void playback_do(struct playback *playback, enum playback_action action, struct cues *cues);

/* The rows that the time bar and the buttons take, at the foot of a canvas this high. */
int32_t playback_rows(int32_t canvas_rows);
void playback_draw(struct playback *playback, struct canvas *canvas);
/* The tick that a column of the time bar stands for. */
uint32_t playback_tick_at(const struct playback *playback, int32_t column);

#endif
