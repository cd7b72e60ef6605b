#include "ui/session.h"

#include "profile/achievements.h"
#include "profile/recording.h"
#include "profile/save_point.h"

#include <stdarg.h>
#include <stdio.h>

enum { TOGGLE_TICKS = SECONDS(2), SAVED_TICKS = SECONDS(3), MEDAL_TICKS = SECONDS(3), COUNTDOWN_TICKS = 72 };

void session_open(struct session *session, struct profile *profile, uint64_t replay, bool shared,
                  int32_t seat)
{
    stage_reset(&session->stage);
    session->active = true;
    session->shared = shared;
    session->seat = seat;
    session->table = profile_table(profile, &session->play.info);
    session->medals_to_show = 0;
    session->medal_ticks = 0;
    recording_begin(profile, &session->play, replay, (struct origin){0});
    profile->recording.shared = shared;
    session->opening_ticks = session_is_demo(session) ? 0 : OPENING_TICKS;
    session->hint_ticks = session_is_demo(session) ? 0 : HINT_TICKS;
    session->opening_banner = session_is_demo(session) ? NULL : run_status(&session->play.run).banner;
    session->saved_ticks = session->countdown_ticks = session->toggle_ticks = 0;
}

int32_t session_close(struct session *session, struct profile *profile, bool for_good)
{
    session->active = false;
    return recording_end(profile, &session->play, for_good);
}

void session_resume(struct session *session)
{
    const bool unplayed = session->opening_ticks > 0 && session->play.progress.at == 0;
    session->opening_ticks = unplayed ? OPENING_TICKS : 0;
    session->countdown_ticks = unplayed || session_is_demo(session) ? 0 : COUNTDOWN_TICKS;
}

/* Keeps save points, medals and the run itself. */
static void follow(struct session *session, struct profile *profile, struct cues *cues)
{
    recording_follow(profile, &session->play);
    if (save_point_follow(profile, &session->play))
        session->saved_ticks = SAVED_TICKS;
    session->medals_to_show |= achievements_follow(profile, &session->play);

    if (session->medals_to_show != 0 && session->medal_ticks++ == 0)
        cues_add(cues, SOUND_MEDAL, 0);
    if (session->medal_ticks == MEDAL_TICKS) {
        session->medals_to_show &= session->medals_to_show - 1;
        session->medal_ticks = 0;
    }
}

bool session_advance(struct session *session, struct profile *profile, struct cues *cues)
{
    struct events events;
    if (!play_advance(&session->play, &events))
        return false;
    stage_tick(&session->stage, session->play.run.mode, &events);
    cues_follow(cues, &session->play.run, &events, session->stage.camera);
    follow(session, profile, cues);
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
