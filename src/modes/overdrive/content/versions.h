/* The tables that each version of the rules is made of. */
#ifndef OVERDRIVE_VERSIONS_H
#define OVERDRIVE_VERSIONS_H

#include "modes/overdrive/content/tuning.h"

/* Where each version's tables end. They have gaps for what it leaves out, and what later ones add. */
enum { UPGRADES_IN_1 = UPGRADE_REDLINE + 1, UPGRADES_IN_2 = FUSION_DRAGON + 1 };
enum { SHIPS_IN_2 = HULL_TORTOISE + 1 };

extern const struct overdrive_tuning overdrive_version_1;
extern const struct upgrade_kind overdrive_upgrades_1[UPGRADES_IN_1];
extern const struct overdrive_species overdrive_species_1[];
extern const struct overdrive_sector overdrive_sectors_1[];
extern const struct overdrive_boss overdrive_bosses_1[];
extern const struct pattern_figures overdrive_patterns_1[];

extern const struct overdrive_tuning overdrive_version_2;
extern const struct upgrade_kind overdrive_upgrades_2[UPGRADES_IN_2];
extern const struct weapon overdrive_weapons_2[UPGRADES_IN_2];
extern const struct ship_choice overdrive_ships_2[SHIPS_IN_2];
extern const struct hull overdrive_hulls_2[SHIPS_IN_2];
extern const struct heat_step overdrive_heats_2[MAX_HEAT + 1];
extern const struct heat_figures overdrive_heat_2;
extern const struct overdrive_species overdrive_species_2[];
extern const struct overdrive_sector overdrive_sectors_2[];
extern const struct overdrive_boss overdrive_bosses_2[];
extern const struct pattern_figures overdrive_patterns_2[];
extern const struct route_figures overdrive_routes_2;

#endif
