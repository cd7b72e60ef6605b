/* The replay viewer's machinery: a timeline, how fast it runs, and what can be done to it. */
#ifndef UI_DECK_H
#define UI_DECK_H

#include "gfx/stage.h"
#include "play/timeline.h"
#include "ui/cues.h"

enum deck_action {
    DECK_PLAY, /* or pause; at the end, from the start */
    DECK_BACK,
    DECK_FORWARD,
    DECK_LAST_LEVEL,
    DECK_NEXT_LEVEL,
    DECK_STEP_BACK,
    DECK_STEP,
    DECK_SLOWER,
    DECK_FASTER,
    DECK_START,
    DECK_END,
    /* These two are for the page. */
    DECK_TAKE_OVER,
    DECK_LEAVE,
    DECK_ACTION_COUNT
};

enum { SLOWEST_SPEED = -2, FASTEST_SPEED = 3 };

struct deck {
    struct timeline timeline;
    struct stage stage;
    int32_t speed; /* a power of two: 0 is the game's own */
    int32_t owed;  /* of a tick, in the slowest speed's parts */
    bool paused, dragging;
    enum sound_id music_before;
    /* As last drawn, in cells, for the mouse. */
    struct rect bar, buttons[DECK_ACTION_COUNT];
};

/* NULL if memory is short. */
struct deck *deck_create(const struct play *play);
void deck_destroy(struct deck *deck);

bool deck_is_at_end(const struct deck *deck);
bool deck_is_still(const struct deck *deck);
/* Sixty times a second. */
void deck_tick(struct deck *deck, struct cues *cues);
void deck_seek(struct deck *deck, int64_t at, struct cues *cues);
void deck_do(struct deck *deck, enum deck_action action, struct cues *cues);

/* The rows that the time bar and the buttons take, at the foot of a canvas this high. */
int32_t deck_rows(int32_t canvas_rows);
void deck_draw(struct deck *deck, struct canvas *canvas);
/* The tick that a column of the time bar stands for. */
uint32_t deck_tick_at(const struct deck *deck, int32_t column);

#endif
