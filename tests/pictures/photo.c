#include "pictures/photo.h"

#include "base/text.h"
#include "support/check.h"
#include "support/piped.h"

#include <stdlib.h>
#include <string.h>

enum { CELL_WIDTH = 10, CELL_HEIGHT = 20, CELL_AREA = CELL_WIDTH * CELL_HEIGHT, MAX_GLYPHS = 512 };

struct glyph {
    uint32_t character;
    uint8_t cover[CELL_AREA];
};

char *image_magick(const char *const *command)
{
    const struct piped_result result = piped_run((struct piped_options){.command = command});
    if (result.status != 0)
        fail_msg("ImageMagick failed (`make deps pictures` installs it): %s", result.err);
    free(result.err);
    return result.out;
}

static void draw_with_font(struct glyph *glyph)
{
    /* ImageMagick gives these three a meaning, unless they are escaped. */
    char text[UTF8_MAX + 2] = "\\";
    const bool special = glyph->character == '\\' || glyph->character == '%' || glyph->character == '@';
    utf8_encode(glyph->character, text + special);
    char *image = image_magick(WORDS("convert", "-size", "10x20", "xc:black", "-font", "DejaVu-Sans-Mono",
                                     "-pointsize", "17", "-fill", "white", "-annotate", "+0+16", text,
                                     "-depth", "8", "-compress", "none", "pgm:-"));
    char *at = image + strlen("P2");
    for (int32_t i = -3; i < CELL_AREA; i++) {
        const long number = strtol(at, &at, 10); /* after the width, the height and the brightest value */
        if (i >= 0)
            glyph->cover[i] = (uint8_t)number;
    }
    free(image);
}

/* Terminals draw blocks themselves, so that they meet without seams. */
static void draw_block(struct glyph *glyph)
{
    if (glyph->character != U'▄')
        memset(glyph->cover, UINT8_MAX, CELL_AREA / 2);
    if (glyph->character != U'▀')
        memset(glyph->cover + CELL_AREA / 2, UINT8_MAX, CELL_AREA / 2);
}

static const struct glyph *glyph_for(uint32_t character)
{
    static struct glyph glyphs[MAX_GLYPHS];
    static size_t count;
    for (size_t i = 0; i < count; i++)
        if (glyphs[i].character == character)
            return &glyphs[i];
    assert_true(count < MAX_GLYPHS);
    struct glyph *glyph = &glyphs[count++];
    glyph->character = character;
    if (character == U'▀' || character == U'▄' || character == U'█')
        draw_block(glyph);
    else if (character != ' ' && character_is_printable(character))
        draw_with_font(glyph);
    return glyph;
}

/* Red, green or blue (0, 1, 2) of one of the 256 colours. */
static int32_t channel_of(int32_t colour, int32_t channel)
{
    static const int32_t cube_steps[] = {36, 6, 1};
    if (colour >= 232)
        return 8 + 10 * (colour - 232);
    if (colour < 16)
        return (colour >> channel & 1) * 205 + (colour >= 8) * 50;
    const int32_t level = (colour - 16) / cube_steps[channel] % 6;
    return level == 0 ? 0 : 55 + 40 * level;
}

struct photo photo_take(const struct terminal *terminal)
{
    const struct terminal_area whole = terminal_whole(terminal);
    struct photo photo = {whole.right + 1, whole.bottom + 1, NULL};
    photo.cells = calloc((size_t)photo.columns * (size_t)photo.rows, sizeof *photo.cells);
    for (int32_t i = 0; i < photo.columns * photo.rows; i++)
        photo.cells[i] = terminal_cell(terminal, i % photo.columns, i / photo.columns);
    return photo;
}

static void write_slice(struct terminal_cell cell, int32_t line, FILE *out)
{
    const int32_t ink = cell.foreground < 0 ? 7 : cell.foreground;
    const int32_t paper = cell.background < 0 ? 0 : cell.background;
    const struct glyph *glyph = glyph_for(cell.character);
    uint8_t pixels[CELL_WIDTH][3];
    for (int32_t channel = 0; channel < 3; channel++) {
        const int32_t from = channel_of(paper, channel), to = channel_of(ink, channel);
        for (int32_t x = 0; x < CELL_WIDTH; x++)
            pixels[x][channel] =
                (uint8_t)(from + (to - from) * glyph->cover[line * CELL_WIDTH + x] / UINT8_MAX);
    }
    fwrite(pixels, sizeof pixels, 1, out);
}

void photo_develop(struct photo *photo, FILE *out)
{
    fprintf(out, "P6 %d %d 255\n", photo->columns * CELL_WIDTH, photo->rows * CELL_HEIGHT);
    for (int32_t y = 0; y < photo->rows * CELL_HEIGHT; y++)
        for (int32_t column = 0; column < photo->columns; column++)
            write_slice(photo->cells[y / CELL_HEIGHT * photo->columns + column], y % CELL_HEIGHT, out);
    free(photo->cells);
    photo->cells = NULL;
}
