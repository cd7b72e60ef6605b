/* What is on screen with the session's run: its stars and particles, and all that is shown only for a while.
 */
#ifndef UI_GAME_VIEW_H
#define UI_GAME_VIEW_H

#include "gfx/scene_view.h"
#include "play/countdown.h"
#include "session/session.h"
#include "ui/cues.h"

enum { HINT_TICKS = SECONDS(10), TICKS_PER_COUNT = 24 };

struct game_view {
    struct scene_view scene_view;
    medal_set medals_to_show; /* the lowest is on screen */
    int32_t medal_ticks;      /* for which it has been */
    int32_t count;            /* the last that was sounded */
    int32_t opening_ticks, hint_ticks, saved_ticks, countdown_ticks, message_ticks; /* left, of each */
    const char *opening_banner; /* which has been read, and is not shown again */
    char message[80];           /* "Music off" */
    enum ink message_ink;
};

/* For a run that the session has just taken. */
void game_view_open(struct game_view *view, const struct session *session);
/* After a pause: a countdown, or the opening again if no tick has been played. */
void game_view_resume(struct game_view *view, const struct session *session);
/* The effects and sounds of a tick. */
void game_view_tick(struct game_view *view, const struct run *run, const struct tick_news *news,
                    struct cues *cues);
/* For a joiner, the effects and sounds come from its forecast instead, once for each of its own ticks. */
void game_view_foresee(struct game_view *view, const struct run *run, const struct fresh_events *fresh,
                       struct cues *cues);
/* Sets what is left of the opening or the countdown, whichever is on, and sounds each new count. */
void game_view_count_down(struct game_view *view, int32_t ticks, struct cues *cues);
/* Shows a few words in the corner for a moment. */
__attribute__((format(printf, 2, 3))) void game_view_tell(struct game_view *view, const char *format, ...);
/* The same for longer, and in a colour. */
void game_view_announce(struct game_view *view, enum ink ink, const char *text);

#endif
