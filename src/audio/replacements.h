/* The player's own sounds: a file replaces the sound of its name, whatever its extension or letter case. */
#ifndef AUDIO_REPLACEMENTS_H
#define AUDIO_REPLACEMENTS_H

#include "gen/sound_ids.h"

#include <stdint.h>

typedef void replacement_refusal(void *context, const char *file_name, const char *cause);

/*
 * Sets an allocated path for each sound that has a usable file, and tells `refuse` of every other file that
 * is not hidden. A missing folder is no fault.
 */
void replacements_find(char *paths[SOUND_COUNT], const char *folder, replacement_refusal *refuse,
                       void *context);

/* The most frames that this sound may have at `rate`: 10 s of an effect, 10 minutes of a tune. */
int64_t replacement_limit(enum sound_id id, int32_t rate);

#endif
