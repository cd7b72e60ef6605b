/* Points and boxes in field units. y grows downward, so angles turn clockwise from the right. */
#ifndef BASE_GEOMETRY_H
#define BASE_GEOMETRY_H

#include "base/numbers.h"

struct vec {
    fixed x, y;
};

/* From whole units: VEC in expressions, UNITS in constant tables. */
#define UNITS(x, y)        \
    {                      \
        FIXED(x), FIXED(y) \
    }
#define VEC(x, y) ((struct vec)UNITS(x, y))

struct box {
    struct vec centre, size;
};

static inline struct vec vec_add(struct vec a, struct vec b)
{
    return (struct vec){a.x + b.x, a.y + b.y};
}

static inline struct vec vec_sub(struct vec a, struct vec b)
{
    return (struct vec){a.x - b.x, a.y - b.y};
}

static inline struct vec vec_scale(struct vec v, int32_t above, int32_t below)
{
    return (struct vec){scale(v.x, above, below), scale(v.y, above, below)};
}

fixed vec_length(struct vec v);
fixed vec_distance(struct vec a, struct vec b);
/* The same direction with another length. Zero stays zero. */
struct vec vec_with_length(struct vec v, fixed length);
struct vec vec_from_angle(int32_t degrees, fixed length);
struct vec vec_rotate(struct vec v, int32_t degrees);

static inline struct box box_from_corner(struct vec top_left, struct vec size)
{
    return (struct box){{top_left.x + size.x / 2, top_left.y + size.y / 2}, size};
}

static inline struct vec box_top_left(struct box box)
{
    return (struct vec){box.centre.x - box.size.x / 2, box.centre.y - box.size.y / 2};
}

static inline struct vec box_bottom_right(struct box box)
{
    return vec_add(box_top_left(box), box.size);
}

/* Boxes that only share an edge do not overlap. */
static inline bool box_overlaps(struct box a, struct box b)
{
    return 2 * magnitude(a.centre.y - b.centre.y) < a.size.y + b.size.y &&
           2 * magnitude(a.centre.x - b.centre.x) < a.size.x + b.size.x;
}

/* The centre nearest to the box's own at which it lies wholly inside `bounds`. */
struct vec box_kept_inside(struct box box, struct box bounds);

#endif
