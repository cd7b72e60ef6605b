/* The games in this binary, in the order in which menus show them. The first is the default. */
#ifndef MODES_REGISTRY_H
#define MODES_REGISTRY_H

#include "sim/mode.h"

extern const struct mode_list all_modes;

/* NULL if there is none by that id. */
const struct mode *mode_find(const char *id);

#endif
