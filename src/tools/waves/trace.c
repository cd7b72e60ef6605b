/* A smooth curve through a path's points. In whole numbers, so that every machine builds the same game. */
#include "tools/waves/book.h"

#include "base/text.h"

#include <string.h>

enum { MAX_KNOTS = 24, SLICES = 256, FARTHEST = 2400, LOWEST_JOINING = 1300 };

static struct vec parse_point(const struct source *source, char *word)
{
    char *comma = strchr(word, ',');
    int32_t x = 0, y = 0;
    if (comma)
        *comma = '\0';
    if (!comma || !text_to_integer(word, -FARTHEST, FARTHEST, &x) ||
        !text_to_integer(comma + 1, -FARTHEST, FARTHEST, &y))
        source_fail(source, "a point is X,Y, each from %d to %d", -FARTHEST, FARTHEST);
    return VEC(x, y);
}

/* Catmull-Rom, between b and c. */
static fixed curve(int64_t a, int64_t b, int64_t c, int64_t d, int64_t slice)
{
    const int64_t cubic = (3 * (b - c) + d - a) * slice / SLICES;
    const int64_t square = (2 * a - 5 * b + 4 * c - d + cubic) * slice / SLICES;
    return (fixed)(b + (c - a + square) * slice / SLICES / 2);
}

static void add_point(struct book *book, const struct source *source, struct path *path, struct vec at)
{
    if (book->point_count == MAX_POINTS)
        source_fail(source, "the paths are too long, all together");
    if (path->joins && at.y > FIXED(LOWEST_JOINING))
        source_fail(source, "a path that joins must stay above y %d", LOWEST_JOINING);
    book->points[book->point_count++] = at;
    path->point_count++;
}

void book_trace_path(struct book *book, struct source *source, struct path *path)
{
    struct vec knots[MAX_KNOTS];
    int32_t count = 0;
    for (char *word = source_word(source); word; word = source_word(source)) {
        if (count == MAX_KNOTS)
            source_fail(source, "a path has at most %d points", MAX_KNOTS);
        knots[count++] = parse_point(source, word);
    }
    path->first_point = book->point_count;
    if (count == 0 && path->joins)
        return;
    if (count < 2)
        source_fail(source, "a path needs at least two points");
    if (is_on_field(knots[0]) || is_on_field(knots[count - 1]) != path->joins)
        source_fail(source, "a path starts off the field, and ends on it only if it joins");
    add_point(book, source, path, knots[0]);
    for (int32_t i = 0; i + 1 < count; i++) {
        const struct vec a = knots[max_of(0, i - 1)], b = knots[i], c = knots[i + 1];
        const struct vec d = knots[min_of(i + 2, count - 1)];
        for (int32_t slice = 1; slice <= SLICES; slice++) {
            const struct vec last = book->points[book->point_count - 1];
            const struct vec at = {curve(a.x, b.x, c.x, d.x, slice), curve(a.y, b.y, c.y, d.y, slice)};
            if (vec_distance(last, at) >= FIXED(PATH_STEP))
                add_point(book, source, path,
                          vec_add(last, vec_with_length(vec_sub(at, last), FIXED(PATH_STEP))));
        }
    }
    if (path->point_count < 2)
        source_fail(source, "the path is shorter than %d units", PATH_STEP);
}
