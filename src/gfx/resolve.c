#include "gfx/resolve.h"

#include "gfx/art.h"

/* The dots of a cell that share an ink. */
struct group {
    uint8_t ink, dots;
    uint8_t rank; /* the lowest among them */
    int32_t weight;
};

/* How much it matters that a dot keeps its colour. */
static const int32_t rank_weights[RANK_COUNT] = {
    [RANK_SCENERY] = 2, [RANK_SHOT] = 3, [RANK_ACTOR] = 3, [RANK_PLAYER] = 6, [RANK_DANGER] = 6};

/*
 * Errors beyond any of colour, each more than a cell can have of those before it. An outline that changed
 * with a sprite's place in the cell would shimmer; the player never fades; and nothing else may pass for
 * enemy fire.
 */
static const int64_t crosses_outline = 1 << 25, fades = 1 << 29, feigns_fire = (int64_t)1 << 33;

/* The squared distance of two inks, with green counting most, as it does to the eye. */
static int32_t ink_distance(uint8_t a, uint8_t b)
{
    static int32_t known[INK_COUNT][INK_COUNT];
    if (known[a][b] == 0) {
        const struct rgb one = art_palette[a].rgb, other = art_palette[b].rgb;
        const int32_t red = one.red - other.red, green = one.green - other.green,
                      blue = one.blue - other.blue;
        known[a][b] = 1 + 3 * red * red + 4 * green * green + 2 * blue * blue;
    }
    return known[a][b];
}

/* What it costs to show a group in another's ink. */
static int64_t error_of(const struct group *group, const struct group *shown)
{
    if (shown->ink == INK_DANGER && group->rank != RANK_DANGER)
        return feigns_fire;
    if (group->rank >= RANK_PLAYER && shown->rank == RANK_SCENERY)
        return fades;
    const bool crosses = (group->rank == RANK_SCENERY) != (shown->rank == RANK_SCENERY);
    return (int64_t)group->weight * ink_distance(group->ink, shown->ink) + (crosses ? crosses_outline : 0);
}

static struct cell two_inks(uint8_t pattern, uint8_t ink, uint8_t paper)
{
    return (struct cell){.pattern = pattern, .ink = ink, .paper = paper};
}

/* Of the cell's own inks, the two with the least error. Enemy fire's is always one of them. */
static struct cell best_pair(const struct group *groups, int32_t count)
{
    if (count < 3)
        return two_inks(groups[0].dots, groups[0].ink, groups[count - 1].ink);
    int64_t errors[CELL_DOTS][CELL_DOTS]; /* by the group shown, and the group that takes its ink */
    int32_t fire = -1;
    for (int32_t shown = 0; shown < count; shown++) {
        fire = groups[shown].ink == INK_DANGER ? shown : fire;
        for (int32_t i = 0; i < count; i++)
            errors[shown][i] = i == shown ? 0 : error_of(&groups[i], &groups[shown]);
    }
    int64_t least = INT64_MAX;
    int32_t first = 0, second = 1;
    for (int32_t a = 0; a < count; a++) {
        for (int32_t b = a + 1; b < count; b++) {
            int64_t error = 0;
            for (int32_t i = 0; i < count; i++)
                error += errors[a][i] < errors[b][i] ? errors[a][i] : errors[b][i];
            if (error < least && (fire < 0 || fire == a || fire == b)) {
                least = error;
                first = a;
                second = b;
            }
        }
    }
    uint8_t pattern = 0;
    for (int32_t i = 0; i < count; i++)
        pattern |= errors[first][i] <= errors[second][i] ? groups[i].dots : 0;
    return two_inks(pattern, groups[first].ink, groups[second].ink);
}

static struct cell resolve_octant(const uint8_t *inks, const uint8_t *ranks, ptrdiff_t across)
{
    struct group groups[CELL_DOTS];
    int32_t count = 0;
    for (int32_t dot = 0; dot < CELL_DOTS; dot++) {
        const ptrdiff_t at = (dot >> 1) * across + (dot & 1);
        struct group *group = groups;
        while (group < groups + count && group->ink != inks[at])
            group++;
        if (group == groups + count)
            groups[count++] = (struct group){.ink = inks[at], .rank = ranks[at]};
        group->dots |= (uint8_t)(1 << dot);
        group->rank = ranks[at] < group->rank ? ranks[at] : group->rank;
        group->weight += rank_weights[ranks[at]];
    }
    return best_pair(groups, count);
}

static struct cell resolve_half_blocks(struct cell text, uint8_t upper, uint8_t lower)
{
    return text.glyph != GLYPH_PIXELS ? text
                                      : two_inks(upper == lower ? 0 : PATTERN_UPPER_HALF, upper, lower);
}

struct cell canvas_resolve(const struct canvas *canvas, int32_t column, int32_t row)
{
    const struct cell text = *canvas_cell(canvas, column, row);
    const ptrdiff_t across = canvas_dots_across(canvas);
    const ptrdiff_t at = (2 * across * row + column) << canvas->split;
    if (canvas->split == 0 || text.glyph != GLYPH_PIXELS)
        return resolve_half_blocks(text, canvas->inks[at], canvas->inks[at + across]);
    const uint8_t flat = canvas_flat_ink(canvas, column, row);
    return flat != INK_NONE ? two_inks(0, flat, flat)
                            : resolve_octant(canvas->inks + at, canvas->ranks + at, across);
}

void canvas_resolve_row(const struct canvas *canvas, int32_t row, struct cell *line)
{
    /* A copy lets the compiler keep the canvas's fields in registers. */
    const struct canvas copy = *canvas;
    if (copy.split == 0) {
        const struct cell *text = canvas_cell(&copy, 0, row);
        const uint8_t *upper = copy.inks + (ptrdiff_t)2 * row * copy.columns, *lower = upper + copy.columns;
        for (int32_t column = 0; column < copy.columns; column++)
            line[column] = resolve_half_blocks(text[column], upper[column], lower[column]);
        return;
    }
    for (int32_t column = 0; column < copy.columns; column++) {
        const uint8_t flat = canvas_flat_ink(&copy, column, row);
        line[column] = flat != INK_NONE ? two_inks(0, flat, flat) : canvas_resolve(canvas, column, row);
    }
}
