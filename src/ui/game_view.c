#include "ui/game_view.h"

#include <stdarg.h>
#include <stdio.h>

enum { TOLD_TICKS = SECONDS(2), ANNOUNCED_TICKS = SECONDS(4) };
enum { SAVED_TICKS = SECONDS(3), MEDAL_TICKS = SECONDS(3) };

void game_view_open(struct game_view *view, const struct session *session)
{
    scene_view_reset(&view->scene_view);
    view->scene_view.wordless = false;
    view->medals_to_show = 0;
    view->medal_ticks = view->saved_ticks = view->countdown_ticks = view->message_ticks = 0;
    view->opening_ticks = session_is_demo(session) ? 0 : OPENING_TICKS;
    view->hint_ticks = session_is_demo(session) ? 0 : HINT_TICKS;
    view->opening_banner = session_is_demo(session) ? NULL : run_status(&session->play.run).banner;
}

void game_view_resume(struct game_view *view, const struct session *session)
{
    const bool unplayed = view->opening_ticks > 0 && session->play.progress.at == 0;
    view->opening_ticks = unplayed ? OPENING_TICKS : 0;
    view->countdown_ticks = unplayed || session_is_demo(session) ? 0 : COUNTDOWN_TICKS;
    view->count = 0;
}

void game_view_tick(struct game_view *view, const struct run *run, const struct tick_news *news,
                    struct cues *cues)
{
    if (!news->ticked)
        return;
    if (!news->foreseen) {
        scene_view_tick(&view->scene_view, run->mode, &news->events);
        cues_follow(cues, run, &news->events, view->scene_view.camera);
    }
    if (news->saved)
        view->saved_ticks = SAVED_TICKS;

    view->medals_to_show |= news->medals;
    if (view->medals_to_show != 0 && view->medal_ticks++ == 0)
        cues_add(cues, SOUND_MEDAL, 0);
    if (view->medal_ticks == MEDAL_TICKS) {
        view->medals_to_show &= view->medals_to_show - 1;
        view->medal_ticks = 0;
    }
}

void game_view_foresee(struct game_view *view, const struct run *run, const struct fresh_events *fresh,
                       struct cues *cues)
{
    scene_view_tick(&view->scene_view, run->mode, &fresh->effects);
    for (const struct event *event = fresh->points.list; event < fresh->points.list + fresh->points.count;
         event++)
        effects_add(&view->scene_view.effects,
                    &(struct event_kind){.grand = run->mode->event_kinds[event->kind].grand}, event);
    cues_follow(cues, run, &fresh->effects, view->scene_view.camera);
}

void game_view_count_down(struct game_view *view, int32_t ticks, struct cues *cues)
{
    if (view->opening_ticks > 0) {
        view->opening_ticks = ticks;
        return;
    }
    view->countdown_ticks = min_of(ticks, COUNTDOWN_TICKS);
    const int32_t count = (view->countdown_ticks + TICKS_PER_COUNT - 1) / TICKS_PER_COUNT;
    if (count > 0 && count != view->count)
        cues_add(cues, SOUND_COUNTDOWN, 0);
    view->count = count;
}

void game_view_tell(struct game_view *view, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(view->message, sizeof view->message, format, arguments);
    va_end(arguments);
    view->message_ticks = TOLD_TICKS;
    view->message_ink = INK_NONE;
}

void game_view_announce(struct game_view *view, enum ink ink, const char *text)
{
    game_view_tell(view, "%s", text);
    view->message_ticks = ANNOUNCED_TICKS;
    view->message_ink = ink;
}
