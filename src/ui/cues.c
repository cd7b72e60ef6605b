#include "ui/cues.h"

enum { WIDEST_PAN = 70 };

void cues_add(struct cues *cues, enum sound_id sound, int32_t pan)
{
    /* Copies that start together only add up to a louder one. */
    for (size_t i = 0; i < cues->count; i++)
        if (cues->list[i].sound == sound)
            return;
    if (sound != SOUND_NONE && cues->count < MAX_CUES)
        cues->list[cues->count++] = (struct cue){sound, pan};
}

void cues_follow(struct cues *cues, const struct run *run, const struct events *events, struct vec camera)
{
    const struct mode *mode = run->mode;
    for (const struct event *event = events->list; event < events->list + events->count; event++) {
        const fixed across = clamp(event->at.x - camera.x, 0, mode->field.x);
        cues_add(cues, mode->event_kinds[event->kind].sound,
                 scale(across, 2 * WIDEST_PAN, mode->field.x) - WIDEST_PAN);
    }
    const struct status status = run_status(run);
    cues->music = status.music;
    cues->lifted_music = status.music_lifted ? status.music : SOUND_NONE;
}
