#include "modes/registry.h"

#include <strings.h>

#define GAME(id) extern const struct mode id##_mode;
#include "modes/games.def"
#undef GAME

static const struct mode *const modes[] = {
#define GAME(id) &id##_mode,
#include "modes/games.def"
#undef GAME
};

_Static_assert(COUNT_OF(modes) <= MAX_MODES, "settings and scores have room for MAX_MODES games");

const struct mode_list all_modes = {modes, COUNT_OF(modes)};

const struct mode *mode_find(const char *id)
{
    for (size_t i = 0; i < all_modes.count; i++)
        if (strcasecmp(modes[i]->id, id) == 0)
            return modes[i];
    return NULL;
}
