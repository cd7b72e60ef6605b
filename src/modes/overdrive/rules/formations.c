/* The shapes that squadrons fly in. The wave compiler uses this too, to check that they fit. */
#include "modes/overdrive/content/wave.h"

static struct vec in_row(int32_t member, int32_t count, fixed gap)
{
    return (struct vec){(2 * member - (count - 1)) * gap / 2, 0};
}

struct vec overdrive_formation_place(enum formation formation, int32_t member, int32_t count, int32_t degrees)
{
    enum { RAIN_LANES = 7, RAIN_STRIDE = 3, LEAST_RADIUS = 210, RADIUS_EACH = 36 };
    const fixed across = FIXED(COLUMN_WIDTH), down = FIXED(ROW_HEIGHT);
    const struct vec row = in_row(member, count, across);
    const int32_t upper = (count + 1) / 2;
    switch (formation) {
    case FORMATION_SPACED:
        return in_row(member, count, 2 * across);
    case FORMATION_VEE:
        return (struct vec){row.x, (count - 1) * across / 4 - magnitude(row.x) / 2};
    case FORMATION_ARCH:
        return (struct vec){row.x, magnitude(row.x) / 2};
    case FORMATION_SLANT:
        return (struct vec){row.x, member * down / 2};
    case FORMATION_COLUMN:
        return (struct vec){0, (count - 1 - member) * down};
    case FORMATION_BLOCK:
        return member < upper ? in_row(member, upper, across)
                              : (struct vec){in_row(member - upper, count - upper, across).x, down};
    case FORMATION_FLANKS:
        return (struct vec){(member % 2 ? 3 : -3) * across, member / 2 * down};
    case FORMATION_RING:
        return vec_from_angle(degrees + 360 * member / count,
                              FIXED(max_of(LEAST_RADIUS, RADIUS_EACH * count)));
    case FORMATION_RAIN:
        return in_row(member * RAIN_STRIDE % RAIN_LANES, RAIN_LANES, across);
    case FORMATION_FILE:
        return (struct vec){0, 0};
    default:
        return row;
    }
}
