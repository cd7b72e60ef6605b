/* Finding the game's own colours and sprites on the screen. */
#include "support/terminal.h"

#include "base/numbers.h"
#include "gfx/art.h"

#include <stdlib.h>

struct snapshot {
    int32_t width, height;
    int32_t *pixels;
};

static struct sighting sighting_of(int32_t count, struct terminal_area area)
{
    return (struct sighting){count, area, (area.left + area.right) / 2, (area.top + area.bottom) / 2};
}

struct sighting terminal_find_ink(const struct terminal *terminal, enum ink ink, struct terminal_area area)
{
    struct terminal_area covered = {area.right, area.bottom, area.left, area.top};
    int32_t count = 0;
    for (int32_t y = area.top * 2; y <= area.bottom * 2 + 1; y++) {
        for (int32_t x = area.left; x <= area.right; x++) {
            if (terminal_pixel(terminal, x, y) != art_palette[ink].of_256)
                continue;
            count++;
            covered = (struct terminal_area){min_of(covered.left, x), min_of(covered.top, y / 2),
                                             max_of(covered.right, x), max_of(covered.bottom, y / 2)};
        }
    }
    return sighting_of(count, covered);
}

static bool frame_is_at(const struct snapshot *snapshot, const struct drawing *drawing, int32_t frame,
                        bool mirrored, int32_t left, int32_t top)
{
    for (int32_t y = 0; y < drawing->height; y++) {
        for (int32_t x = 0; x < drawing->width; x++) {
            const uint8_t ink = drawing->cells[(frame * drawing->height + y) * drawing->width + x];
            const int32_t column = left + (mirrored ? drawing->width - 1 - x : x);
            if (ink != 0 && snapshot->pixels[(top + y) * snapshot->width + column] != art_palette[ink].of_256)
                return false;
        }
    }
    return true;
}

static struct sighting find_drawing(const struct snapshot *snapshot, const struct drawing *drawing)
{
    struct sighting seen = {0};
    for (int32_t y = 0; y + drawing->height <= snapshot->height; y++) {
        for (int32_t x = 0; x + drawing->width <= snapshot->width; x++) {
            bool here = false;
            for (int32_t frame = 0; frame < drawing->frames && !here; frame++)
                here = frame_is_at(snapshot, drawing, frame, false, x, y) ||
                       frame_is_at(snapshot, drawing, frame, true, x, y);
            if (here)
                seen = sighting_of(seen.count + 1, (struct terminal_area){x, y / 2, x + drawing->width - 1,
                                                                          (y + drawing->height - 1) / 2});
        }
    }
    return seen;
}

struct sighting terminal_find_sprite(const struct terminal *terminal, enum sprite_id sprite)
{
    const struct terminal_area whole = terminal_whole(terminal);
    struct snapshot snapshot = {whole.right + 1, (whole.bottom + 1) * 2, NULL};
    snapshot.pixels = calloc((size_t)snapshot.width * (size_t)snapshot.height, sizeof *snapshot.pixels);
    for (int32_t i = 0; i < snapshot.width * snapshot.height; i++)
        snapshot.pixels[i] = terminal_pixel(terminal, i % snapshot.width, i / snapshot.width);
    /* Largest first, since a small drawing may happen to be part of a larger one. */
    struct sighting seen = {0};
    for (int32_t tier = TIER_COUNT - 1; tier >= 0 && seen.count == 0; tier--)
        seen = find_drawing(&snapshot, &art_sprites[sprite].pixels[tier]);
    free(snapshot.pixels);
    return seen;
}
