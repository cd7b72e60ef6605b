#include "ui/cast_view.h"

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
    stamp.zoom.tier += stamp.zoom.tier < TIER_LARGE;
    stamp_shrink_to(canvas, &stamp, place.width - place.width / EACH_SIDE, place.height - MARGIN);
    if (stamp.zoom.tier == TIER_TINY && page_zoom(canvas).tier != TIER_TINY)
        stamp.zoom.tier = TIER_SMALL;
    return stamp;
}

void cast_view_draw(struct canvas *canvas, const struct guide *guide, struct rect menu, int32_t top,
                    int32_t ticks)
{
    const int32_t bottom =
        min_of(menu.y + menu.height + canvas->rows / OVERHANG_SHARE - HELP_ROWS, canvas->rows - MARGIN);
    const struct rect place = {0, 2 * top, min_of(menu.x - MARGIN, canvas->columns / (SIDES + 1)),
                               2 * (bottom - top) / EACH_SIDE};
    const bool still = canvas->look.calm || canvas->look.lite;
    int32_t placed = 0;
    for (size_t i = 0; i < guide->cast_count && placed < SIDES * EACH_SIDE; i++) {
        const struct stamp stamp = stamp_for(canvas, guide->cast[i].sprite, place, ticks);
        const struct rect size = stamp_size(canvas, &stamp);
        if (size.width > place.width || size.height > place.height)
            continue;
        const int32_t pair = placed / SIDES, stagger = place.width / STAGGER_SHARE;
        const int32_t away = 1 + place.width / 2 + (pair % 2 != 0 ? stagger : -stagger);
        const int32_t bob = still ? 0 : sine(BOB_A_TICK * ticks + BOB_APART * placed, BOB_HALF_PIXELS) / 2;
        stamp_centre(canvas, &stamp, placed % SIDES != 0 ? menu.x + menu.width + away : menu.x - away,
                     place.y + place.height * pair + place.height / 2 + bob);
        placed++;
    }
}
