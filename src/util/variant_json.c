#include "util/variant_json.h"

void variant_print_json(struct variants variants, int32_t players, const int32_t ships[MAX_PLAYERS],
                        int32_t heat, FILE *out)
{
    static const char *const keys[MAX_PLAYERS] = {"ship", "partner_ship"};
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        if (player < players && ships[player] < variants.ship_count)
            fprintf(out, ",\"%s\":\"%s\"", keys[player], variants.ships[ships[player]].id);
        else
            fprintf(out, ",\"%s\":null", keys[player]);
    }
    fprintf(out, ",\"heat\":%d", heat);
}
