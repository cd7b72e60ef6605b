#include "ui/widgets/cast_view.h"

enum { SIDES = 2, EACH_SIDE = 3, MARGIN = 2 };
/* On a tall screen they reach below the menu: by a share of the rows, less those kept for its help. */
enum { OVERHANG_SHARE = 8, HELP_ROWS = 3 };
/* Every other pair stands further out, by a share of the width. */
enum { STAGGER_SHARE = 8 };
/* They bob out of step, by half pixels. Angles are in degrees. */
enum { BOB_A_TICK = 2, BOB_APART = 70, BOB_HALF_PIXELS = 3 };

/* One size up from the page's, if it fits. Only the smallest screens get the tiny drawings. */
static struct stamp stamp_for(const struct canvas *canvas, enum sprite_id sprite, struct rect place,
                              int32_t ticks)
{
    struct stamp stamp = {.sprite = sprite, .zoom = page_zoom(canvas), .age = ticks};
    /* Octants have a finer drawing for the page's own size alone. */
    stamp.zoom.tier += stamp.zoom.tier < TIER_LARGE && canvas->look.octants == OCTANTS_NEVER;
    stamp_shrink_to(canvas, &stamp, place.width - place.width / EACH_SIDE, place.height - MARGIN);
    if (stamp.zoom.tier == TIER_TINY && page_zoom(canvas).tier != TIER_TINY)
        return (struct stamp){.sprite = sprite, .zoom = {TIER_SMALL, 1}, .age = ticks};
    return stamp;
}

static bool fits(const struct canvas *canvas, struct stamp stamp, struct rect place)
{
    const struct rect size = stamp_size(canvas, &stamp);
    return size.width <= place.width && size.height <= place.height;
}

void cast_view_draw(struct canvas *page, const struct guide *guide, struct rect menu, int32_t top,
                    int32_t ticks)
{
    /* All in dots or all in pixels, so that they have one grain. */
    struct canvas canvas = *page;
    if (page_zoom(page).tier > TIER_SMALL)
        canvas.look.octants = OCTANTS_NEVER;
    const int32_t bottom =
        min_of(menu.y + menu.height + canvas.rows / OVERHANG_SHARE - HELP_ROWS, canvas.rows - MARGIN);
    struct rect place = {0, 2 * top, min_of(menu.x - MARGIN, canvas.columns / (SIDES + 1)),
                         2 * (bottom - top) / EACH_SIDE};
    /* Fewer of them, rather than a cast without its lead. */
    const int32_t pairs =
        EACH_SIDE - !fits(&canvas, stamp_for(&canvas, guide->cast[0].sprite, place, 0), place);
    place.height = 2 * (bottom - top) / pairs;
    const bool still = canvas.look.calm || canvas.look.lite;
    int32_t placed = 0;
    for (size_t i = 0; i < guide->cast_count && placed < SIDES * pairs; i++) {
        const struct stamp stamp = stamp_for(&canvas, guide->cast[i].sprite, place, ticks);
        if (!fits(&canvas, stamp, place))
            continue;
        const int32_t pair = placed / SIDES, stagger = place.width / STAGGER_SHARE;
        const int32_t away = 1 + place.width / 2 + (pair % 2 != 0 ? stagger : -stagger);
        const int32_t bob = still ? 0 : sine(BOB_A_TICK * ticks + BOB_APART * placed, BOB_HALF_PIXELS) / 2;
        stamp_centre(&canvas, &stamp, placed % SIDES != 0 ? menu.x + menu.width + away : menu.x - away,
                     place.y + place.height * pair + place.height / 2 + bob);
        placed++;
    }
}
