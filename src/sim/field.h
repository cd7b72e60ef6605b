/* The field that most games use, which fills an 80x24 terminal under one row of HUD. */
#ifndef SIM_FIELD_H
#define SIM_FIELD_H

#include "base/geometry.h"

enum { LANDSCAPE_WIDTH = 1280, LANDSCAPE_HEIGHT = 720 };

#define LANDSCAPE \
    ((struct box){UNITS(LANDSCAPE_WIDTH / 2, LANDSCAPE_HEIGHT / 2), UNITS(LANDSCAPE_WIDTH, LANDSCAPE_HEIGHT)})

#endif
