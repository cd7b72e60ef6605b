/*
 * The picture, as character cells. A cell holds either two pixels, one above the other, or a character.
 * Pixels are addressed by (column, 2 * row + half), text by (column, row). All drawing is clipped.
 */
#ifndef GFX_CANVAS_H
#define GFX_CANVAS_H

#include "base/numbers.h"
#include "gen/art_ids.h"

enum depth { DEPTH_256, DEPTH_16, DEPTH_8, DEPTH_MONO };

struct look {
    enum depth depth;
    bool ascii;
    bool lite; /* a slow link: one-colour sprites, still stars and backdrops, no shake */
    bool calm; /* the player's choice: no shake or flashes */
};

enum {
    GLYPH_PIXELS = 0,
    GLYPH_CONTINUED = 1 /* the right half of a wide character */
};

struct cell {
    uint32_t glyph;
    uint16_t mark;       /* a combining character, or 0 */
    uint8_t top, bottom; /* inks: of the two pixels, or of the character and its background */
};

struct rect {
    int32_t x, y, width, height;
};

struct canvas {
    int32_t columns, rows;
    struct cell *cells;
    struct look look;
    struct rect clip; /* in pixels */
    char pen;         /* what a pixel becomes in ASCII */
};

/* A zeroed canvas may be resized. False, and no change, when memory is short. */
bool canvas_resize(struct canvas *canvas, int32_t columns, int32_t rows);
void canvas_free(struct canvas *canvas);
/* Black all over, and no clip. */
void canvas_clear(struct canvas *canvas);
void canvas_clip(struct canvas *canvas, struct rect pixels);
void canvas_unclip(struct canvas *canvas);

struct rect rect_intersection(struct rect a, struct rect b);

static inline bool rect_contains(struct rect rect, int32_t x, int32_t y)
{
    return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

static inline struct rect cells_to_pixels(struct rect cells)
{
    return (struct rect){cells.x, 2 * cells.y, cells.width, 2 * cells.height};
}

static inline struct rect pixels_to_cells(struct rect pixels)
{
    return (struct rect){pixels.x, pixels.y / 2, pixels.width, pixels.height / 2};
}

static inline struct cell *canvas_cell(const struct canvas *canvas, int32_t column, int32_t row)
{
    return &canvas->cells[(ptrdiff_t)row * canvas->columns + column];
}

/* Backdrops and shading need both colours and blocks. */
static inline bool look_is_rich(struct look look)
{
    return look.depth == DEPTH_256 && !look.ascii;
}

/* For callers that have clipped already, and are not drawing ASCII. */
static inline void cell_set_pixel(struct cell *cell, int32_t y, uint8_t ink)
{
    if (cell->glyph != GLYPH_PIXELS)
        *cell = (struct cell){.top = cell->bottom, .bottom = cell->bottom};
    *(y & 1 ? &cell->bottom : &cell->top) = ink;
}

void canvas_pixel(struct canvas *canvas, int32_t x, int32_t y, enum ink ink);
void canvas_fill(struct canvas *canvas, struct rect pixels, enum ink ink);
/* Blank cells, in ASCII too. */
void canvas_erase(struct canvas *canvas, struct rect cells, enum ink paper);
/* A character one cell wide. Paper INK_NONE keeps the colour that is there. */
void canvas_glyph(struct canvas *canvas, int32_t column, int32_t row, uint32_t glyph, enum ink ink,
                  enum ink paper);

#endif
