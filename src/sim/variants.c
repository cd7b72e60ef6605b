#include "sim/variants.h"

#include <string.h>

int32_t variants_find_ship(struct variants variants, const char *id)
{
    int32_t ship = variants.ship_count - 1;
    while (ship >= 0 && strcmp(variants.ships[ship].id, id) != 0)
        ship--;
    return ship;
}
