/* A run's ships and heat, as every JSON object that tells of a run gives them. */
#ifndef UTIL_VARIANT_JSON_H
#define UTIL_VARIANT_JSON_H

#include "sim/variants.h"

#include <stdio.h>

/* The members `ship`, `partner_ship` and `heat`, each after a comma. A ship that there is not is null. */
void variant_print_json(struct variants variants, int32_t players, const int32_t ships[MAX_PLAYERS],
                        int32_t heat, FILE *out);

#endif
