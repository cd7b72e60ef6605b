#include "ui/session.h"

#include "keep/chase.h"
#include "keep/save_point.h"
#include "keep/sitting.h"

#include <stdarg.h>
#include <stdio.h>

enum { TOGGLE_TICKS = SECONDS(2), SAVED_TICKS = SECONDS(3), MEDAL_TICKS = SECONDS(3), COUNTDOWN_TICKS = 72 };

void session_open(struct session *session, struct records *records, uint64_t replay, bool shared,
                  int32_t seat)
{
    stage_reset(&session->stage);
    session->active = true;
    session->shared = shared;
    session->seat = seat;
    session->table = records_table(records, &session->play.ticket);
    session->medals_to_show = 0;
    session->medal_ticks = 0;
    sitting_begin(records, &session->play, replay, (struct origin){0});
    records->sitting.shared = shared;
    session->opening_ticks = session_is_demo(session) ? 0 : OPENING_TICKS;
    session->hint_ticks = session_is_demo(session) ? 0 : HINT_TICKS;
    session->opening_banner = session_is_demo(session) ? NULL : run_status(&session->play.run).banner;
    session->saved_ticks = session->countdown_ticks = session->toggle_ticks = 0;
}

int32_t session_close(struct session *session, struct records *records, bool for_good)
{
    session->active = false;
    return sitting_end(records, &session->play, for_good);
}

void session_resume(struct session *session)
{
    const bool unplayed = session->opening_ticks > 0 && session->play.progress.at == 0;
    session->opening_ticks = unplayed ? OPENING_TICKS : 0;
    session->countdown_ticks = unplayed || session_is_demo(session) ? 0 : COUNTDOWN_TICKS;
}

/* Keeps save points, medals and the run itself. */
static void follow(struct session *session, struct records *records, struct cues *cues)
{
    sitting_follow(records, &session->play);
    if (save_point_follow(records, &session->play))
        session->saved_ticks = SAVED_TICKS;
    session->medals_to_show |= chase_follow(records, &session->play);

    if (session->medals_to_show != 0 && session->medal_ticks++ == 0)
        cues_add(cues, SOUND_MEDAL, 0);
    if (session->medal_ticks == MEDAL_TICKS) {
        session->medals_to_show &= session->medals_to_show - 1;
        session->medal_ticks = 0;
    }
}

bool session_advance(struct session *session, struct records *records, struct cues *cues)
{
    struct events events;
    if (!play_advance(&session->play, &events))
        return false;
    stage_tick(&session->stage, session->play.run.mode, &events);
    cues_follow(cues, &session->play.run, &events, session->stage.camera);
    follow(session, records, cues);
    return true;
}

void session_tell(struct session *session, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(session->toggle, sizeof session->toggle, format, arguments);
    va_end(arguments);
    session->toggle_ticks = TOGGLE_TICKS;
}
