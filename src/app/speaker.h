/* Plays what the UI asks for, as its settings allow, and tells it why there is no sound. */
#ifndef APP_SPEAKER_H
#define APP_SPEAKER_H

#include "audio/sound.h"
#include "ui/ui.h"

/* Starts zeroed. */
struct speaker {
    struct sound_link link;
    struct sound_decision decision;
    bool configured;
    int32_t choice; /* the sound setting that the decision was made for */
    size_t reports_told;
};

/* Once each time round the main loop. True if the UI has something new to show. */
bool speaker_update(struct speaker *speaker, struct ui *ui, const struct launch *launch);

#endif
