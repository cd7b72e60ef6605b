#include "sim/variants.h"

#include "sim/mode.h"

#include <string.h>

struct variants mode_variants(const struct mode *mode, int32_t rules)
{
    return mode->variants ? mode->variants(rules > 0 ? rules : mode->rules_version)
                          : (struct variants){.ship_count = 0};
}

int32_t variants_find_ship(struct variants variants, const char *id)
{
    int32_t ship = variants.ship_count - 1;
    while (ship >= 0 && strcmp(variants.ships[ship].id, id) != 0)
        ship--;
    return ship;
}
