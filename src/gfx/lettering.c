#include "gfx/lettering.h"

#include "base/text.h"
#include "gfx/art.h"
#include "gfx/collage/collage.h"
#include "gfx/collage/signs.h"

#include <ctype.h>
#include <string.h>
#include <wchar.h>

/* The order of the frames of SPRITE_FONT. */
static const char font_letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+-!?.*";

static int32_t character_width(uint32_t character)
{
    /* A character whose width the locale does not know is shown as one '?'. */
    const int width = character < 0x300 ? 1 : wcwidth((wchar_t)character);
    return width < 0 ? 1 : width;
}

static uint32_t next_printable(const char **text)
{
    if (**text >= ' ' && **text <= '~')
        return (uint32_t) * (*text)++;
    const uint32_t character = utf8_next(text);
    return character == 0 || character_is_printable(character) ? character : '?';
}

int32_t text_width(const char *text)
{
    int32_t width = 0;
    for (uint32_t character; (character = next_printable(&text)) != 0;)
        width += character_width(character);
    return width;
}

int32_t text_draw(struct canvas *canvas, int32_t column, int32_t row, enum ink ink, enum ink paper,
                  const char *text)
{
    struct cell *last = NULL;
    for (uint32_t character; (character = next_printable(&text)) != 0;) {
        const int32_t width = character_width(character);
        if (width == 0) {
            if (last && last->glyph != GLYPH_PIXELS && character <= UINT16_MAX)
                last->mark = (uint16_t)character;
            continue;
        }
        last = NULL;
        if (canvas_reaches(canvas, column, row) && canvas_reaches(canvas, column + width - 1, row)) {
            canvas_glyph(canvas, column, row, character, ink, paper);
            if (width == 2)
                canvas_glyph(canvas, column + 1, row, GLYPH_CONTINUED, ink, paper);
            last = canvas_cell(canvas, column, row);
        }
        column += width;
    }
    return column;
}

void text_centre(struct canvas *canvas, int32_t middle, int32_t row, enum ink ink, enum ink paper,
                 const char *text)
{
    text_draw(canvas, middle - text_width(text) / 2, row, ink, paper, text);
}

static const struct drawing *font_of(int32_t size)
{
    return &art_sprites[SPRITE_FONT].pixels[size == 0 ? TIER_SMALL : TIER_LARGE];
}

/* Letters are as wide as their ink, so that M and W can be read in the small font. */
static int32_t letter_cells(int32_t size, char letter, const uint8_t **cells)
{
    const struct drawing *font = font_of(size);
    const char *found = strchr(font_letters, toupper((unsigned char)letter));
    *cells = found ? font->cells + (found - font_letters) * font->width * font->height : NULL;
    for (int32_t x = font->width - 1; *cells && x >= 0; x--)
        for (int32_t y = 0; y < font->height; y++)
            if ((*cells)[y * font->width + x] != 0)
                return x + 1;
    return size == 0 ? 1 : 3;
}

int32_t big_text_width(int32_t size, const char *text)
{
    int32_t width = -1;
    for (const uint8_t *cells = NULL; *text != '\0'; text++)
        width += letter_cells(size, *text, &cells) + 1;
    return width * max_of(1, size);
}

int32_t big_text_height(int32_t size)
{
    return font_of(size)->height * max_of(1, size);
}

int32_t big_text_fit(const char *text, int32_t width, int32_t most)
{
    while (most > 0 && big_text_width(most, text) > width)
        most--;
    return most;
}

struct rect big_text_area(const struct canvas *canvas, int32_t middle, int32_t top, int32_t size,
                          const char *text)
{
    const int32_t height = big_text_height(size), cell = 1 << canvas->fine;
    if (canvas->look.ascii && size < 2)
        return cells_to_pixels(
            (struct rect){middle - text_width(text) / 2, (top + height / 2) / 2, text_width(text), 1});
    /* The rim is one pixel wide. */
    const int32_t width = big_text_width(size, text), left = middle - width / 2 - 1;
    const int32_t column = canvas_column(canvas, left), row = canvas_row(canvas, top - 1);
    return rect_times(
        cells_to_pixels((struct rect){column, row, canvas_column(canvas, left + width + 1) - column + 1,
                                      canvas_row(canvas, top + height) - row + 1}),
        cell);
}

/* Each run of dots is one rectangle, grown by `rim` on every side. */
static void draw_letters(struct canvas *canvas, int32_t left, int32_t top, int32_t rim,
                         struct big_style style, const char *text)
{
    const struct drawing *font = font_of(style.size);
    const int32_t dot = max_of(1, style.size);
    for (; *text != '\0'; text++) {
        const uint8_t *line = NULL;
        const int32_t width = letter_cells(style.size, *text, &line);
        for (int32_t y = 0; line && y < font->height; y++, line += font->width) {
            for (int32_t x = 0, run = 0; x <= width; x++) {
                const bool inked = x < width && line[x] != 0;
                if (!inked && run > 0)
                    canvas_fill(canvas,
                                (struct rect){left + (x - run) * dot - rim, top + y * dot - rim,
                                              run * dot + 2 * rim, dot + 2 * rim},
                                2 * y < font->height ? style.top : style.bottom);
                run = inked ? run + 1 : 0;
            }
        }
        left += (width + 1) * dot;
    }
}

static void draw_in_dots(struct canvas *canvas, int32_t middle, int32_t top, struct big_style style,
                         const char *text)
{
    if (canvas->look.ascii && style.size < 2) {
        text_centre(canvas, middle, (top + big_text_height(style.size) / 2) / 2, style.top, INK_BLACK, text);
        return;
    }
    /* Strokes one pixel wide have no room for shading. */
    if (style.size == 0)
        style = (struct big_style){0, style.top, style.top, INK_NONE};
    const int32_t left = middle - big_text_width(style.size, text) / 2;
    canvas->pen = '#';
    /* A black rim lifts the letters off whatever is behind them. */
    if (!canvas->look.ascii)
        draw_letters(canvas, left, top, 1, (struct big_style){style.size, INK_BLACK, INK_BLACK, INK_NONE},
                     text);
    if (style.shadow != INK_NONE && look_is_rich(canvas->look))
        draw_letters(canvas, left, top + 1, 0,
                     (struct big_style){style.size, style.shadow, style.shadow, INK_NONE}, text);
    /* In ASCII each dot must fall on whole cells. */
    draw_letters(canvas, left, canvas->look.ascii ? top & ~1 : top, 0, style, text);
}

void big_text_draw(struct canvas *canvas, int32_t middle, int32_t top, struct big_style style,
                   const char *text)
{
    struct canvas view = canvas_in_cells(canvas);
    if (canvas->look.pixels) {
        const int32_t width = big_text_width(style.size, text);
        const struct rect room = collage_of_pixels(
            canvas->collage, (struct rect){middle - width / 2, top, width, big_text_height(style.size)});
        collage_letters(canvas, room.x + room.width / 2, room.y + room.height / 2, style, text);
    }
    draw_in_dots(&view, middle, top, style, text);
}
