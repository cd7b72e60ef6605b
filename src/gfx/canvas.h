/*
 * The picture: a plane of dots and a plane of text, which gfx/resolve.h turns into a terminal's cells.
 *
 * Callers draw in pixels, two to a cell, addressed by (column, 2 * row + half), and write text by (column,
 * row). With half blocks a pixel is one dot. With octants it is four, which canvas_in_dots reaches singly.
 * Whichever was drawn last in a cell shows, dots or a character. All drawing is clipped.
 */
#ifndef GFX_CANVAS_H
#define GFX_CANVAS_H

#include "base/numbers.h"
#include "gen/art_ids.h"

enum depth { DEPTH_256, DEPTH_16, DEPTH_8, DEPTH_MONO };

enum octants {
    OCTANTS_NEVER,
    OCTANTS_WHERE_FINER, /* for fields that are small enough to gain a finer drawing by them */
    OCTANTS_ALWAYS
};

struct look {
    enum depth depth;
    enum octants octants; /* takes effect when the canvas is next cleared */
    bool exact_colours;   /* with 256 colours: an ink that has an exact colour is sent in 24 bits */
    bool pixels;          /* real pixels: see gfx/collage/collage.h. Never with octants or ASCII */
    bool ascii;
    bool unicode;     /* the terminal takes UTF-8, even if the picture is in ASCII */
    bool see_through; /* black is the terminal's own background */
    bool lite;        /* a slow link: one-colour sprites, still stars and backdrops, no shake */
    bool calm;        /* the player's choice: no shake or flashes */
};

/* What a dot belongs to. Where a cell cannot show all its colours, the higher ranks keep theirs. */
enum rank { RANK_SCENERY, RANK_SHOT, RANK_ACTOR, RANK_PLAYER, RANK_DANGER, RANK_COUNT };

struct dot {
    uint8_t ink, rank;
};

enum {
    GLYPH_PIXELS = 0,
    GLYPH_CONTINUED = 1, /* the right half of a wide character */
    GLYPH_SAMPLE = 2     /* resolved dots, from a canvas with another look */
};

struct cell {
    uint32_t glyph;
    union {
        uint16_t mark;    /* of text: a combining character, or 0 */
        uint16_t pattern; /* of resolved dots: see gfx/resolve.h */
    };
    uint8_t ink, paper;
};

struct rect {
    int32_t x, y, width, height;
};

struct extent {
    int32_t width, height;
};

struct collage;

struct canvas {
    int32_t columns, rows;
    struct cell *cells;    /* the plane of text: all zero where the dots show */
    uint8_t *inks, *ranks; /* the plane of dots, row after row. Under text, they hold its paper */
    int32_t split;         /* a cell is 1 << split dots wide, and twice that high */
    int32_t fine;          /* likewise in pixels: 0, except in a view from canvas_in_dots */
    struct look look;
    struct collage *collage; /* NULL unless the terminal can show real pixels */
    struct rect clip;        /* in pixels */
    char pen;                /* what a pixel becomes in ASCII */
    enum rank rank;          /* of what is drawn next */
    bool beneath;            /* what is drawn next, text too, spares all but scenery */
};

/* A zeroed canvas may be resized. False, and no change, when memory is short. */
bool canvas_resize(struct canvas *canvas, int32_t columns, int32_t rows);
void canvas_free(struct canvas *canvas);
/* Black scenery all over, and no clip. */
void canvas_clear(struct canvas *canvas);
void canvas_clip(struct canvas *canvas, struct rect pixels);
void canvas_unclip(struct canvas *canvas);
/* A view of the same planes and clip, in which a pixel is one dot. It is not to be cleared, resized or freed.
 */
struct canvas canvas_in_dots(const struct canvas *canvas);

/* Likewise, a view in which nothing is added to the collage. */
static inline struct canvas canvas_in_cells(const struct canvas *canvas)
{
    struct canvas view = *canvas;
    view.look.pixels = false;
    return view;
}

struct rect rect_intersection(struct rect a, struct rect b);

static inline bool rect_is_empty(struct rect rect)
{
    return rect.width <= 0 || rect.height <= 0;
}

static inline bool rect_contains(struct rect rect, int32_t x, int32_t y)
{
    return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

static inline struct rect rect_times(struct rect rect, int32_t times)
{
    return (struct rect){rect.x * times, rect.y * times, rect.width * times, rect.height * times};
}

static inline struct rect cells_to_pixels(struct rect cells)
{
    return (struct rect){cells.x, 2 * cells.y, cells.width, 2 * cells.height};
}

static inline struct rect pixels_to_cells(struct rect pixels)
{
    return (struct rect){pixels.x, pixels.y / 2, pixels.width, pixels.height / 2};
}

/* The cell that holds a pixel, in any view. */
static inline int32_t canvas_column(const struct canvas *canvas, int32_t x)
{
    return floor_div(x, 1 << canvas->fine);
}

static inline int32_t canvas_row(const struct canvas *canvas, int32_t y)
{
    return floor_div(y, 2 << canvas->fine);
}

/* Whether a cell is within the clip. */
static inline bool canvas_reaches(const struct canvas *canvas, int32_t column, int32_t row)
{
    return rect_contains(canvas->clip, column * (1 << canvas->fine), row * (2 << canvas->fine));
}

static inline struct cell *canvas_cell(const struct canvas *canvas, int32_t column, int32_t row)
{
    return &canvas->cells[(ptrdiff_t)row * canvas->columns + column];
}

/* The plane of dots is this wide, and 2 * rows << split high. */
static inline ptrdiff_t canvas_dots_across(const struct canvas *canvas)
{
    return (ptrdiff_t)canvas->columns << canvas->split;
}

static inline struct dot canvas_dot(const struct canvas *canvas, int32_t x, int32_t y)
{
    const ptrdiff_t at = y * canvas_dots_across(canvas) + x;
    return (struct dot){canvas->inks[at], canvas->ranks[at]};
}

/* Backdrops and shading need both colours and blocks. */
static inline bool look_is_rich(struct look look)
{
    return look.depth == DEPTH_256 && !look.ascii;
}

/* Whether words may go in these pixels: they hold only scenery, and the players' own shots. */
bool canvas_is_clear(const struct canvas *canvas, struct rect pixels);

void canvas_pixel(struct canvas *canvas, int32_t x, int32_t y, enum ink ink);
void canvas_fill(struct canvas *canvas, struct rect pixels, enum ink ink);
/* A row of pixels, for callers that have clipped it and are not drawing ASCII. INK_NONE is transparent. */
void canvas_line(struct canvas *canvas, int32_t x, int32_t y, const uint8_t *inks, int32_t count);
/* Blank cells, in ASCII too. */
void canvas_erase(struct canvas *canvas, struct rect cells, enum ink paper);
/* A character one cell wide. Paper INK_NONE keeps the colour that is there. */
void canvas_glyph(struct canvas *canvas, int32_t column, int32_t row, uint32_t glyph, enum ink ink,
                  enum ink paper);

#endif
