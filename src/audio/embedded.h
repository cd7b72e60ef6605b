/* The sounds that the build renders from sounds/, as the bytes of their files. */
#ifndef AUDIO_EMBEDDED_H
#define AUDIO_EMBEDDED_H

#include <stdbool.h>
#include <stddef.h>

/* A tune's file says in its comment whether it loops. */
#define TUNE_COMMENT_ONCE "once"
#define TUNE_COMMENT_LOOP "loop"

struct embedded_sound {
    const char *name;
    bool is_tune;
    const char *bytes;
    size_t size;
};

/* By sound_id. SOUND_NONE's is empty. */
extern const struct embedded_sound embedded_sounds[];

#endif
