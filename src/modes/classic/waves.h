/* The eight waves, and how the cycles that repeat them differ. */
#ifndef CLASSIC_WAVES_H
#define CLASSIC_WAVES_H

#include "modes/classic/paths.h"

struct wave {
    const char *banner, *twisted_banner;
    enum sprite_id sprite, backdrop;
    struct vec backdrop_at;
    int32_t count;
    struct vec size;
    int32_t bomb_period; /* ticks at the first cycle's pace; 0 for no bombs */
    struct vec (*path)(struct path_point point);
};

enum species wave_species(const struct game *game);
const struct wave *wave_of(const struct game *game);
/* 0 for waves 1 to 8, 1 for waves 9 to 16, and so on. */
int32_t wave_cycle(const struct game *game);
/* The speed of aliens and bombs, in percent of the first cycle's on normal. */
int32_t wave_pace(const struct game *game);
bool wave_drains_energy(const struct game *game);

#endif
