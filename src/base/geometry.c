#include "base/geometry.h"

fixed vec_length(struct vec v)
{
    return square_root((int64_t)v.x * v.x + (int64_t)v.y * v.y);
}

fixed vec_distance(struct vec a, struct vec b)
{
    return vec_length(vec_sub(a, b));
}

struct vec vec_with_length(struct vec v, fixed length)
{
    const fixed now = vec_length(v);
    return now == 0 ? v : vec_scale(v, length, now);
}

struct vec vec_from_angle(int32_t degrees, fixed length)
{
    return (struct vec){cosine(degrees, length), sine(degrees, length)};
}

struct vec vec_rotate(struct vec v, int32_t degrees)
{
    return (struct vec){cosine(degrees, v.x) - sine(degrees, v.y), sine(degrees, v.x) + cosine(degrees, v.y)};
}

struct vec box_kept_inside(struct box box, struct box bounds)
{
    const struct vec slack = vec_scale(vec_sub(bounds.size, box.size), 1, 2);
    return (struct vec){clamp(box.centre.x, bounds.centre.x - slack.x, bounds.centre.x + slack.x),
                        clamp(box.centre.y, bounds.centre.y - slack.y, bounds.centre.y + slack.y)};
}
