#include "term/writer.h"

#include "base/text.h"
#include "gfx/art.h"
#include "gfx/resolve.h"
#include "term/decimal.h"
#include "term/octants.h"

#include <string.h>

enum { LONGEST_SEQUENCE = 48 };

static const struct pen reset_pen = {.foreground = COLOUR_DEFAULT, .background = COLOUR_DEFAULT};

void writer_init(struct writer *writer, int16_t black)
{
    *writer = (struct writer){.set = reset_pen, .black = black};
}

void writer_reset(struct writer *writer)
{
    buffer_add_text(writer->out, "\033[m");
    writer->set = reset_pen;
}

/* `first` is 30 for the foreground and 40 for the background. */
static char *put_colour(const struct writer *writer, char *out, int32_t first, int32_t colour)
{
    if (colour == COLOUR_DEFAULT)
        return put_decimal(out, first + 9, ';');
    if (colour < 8)
        return put_decimal(out, first + colour, ';');
    if (colour < 16)
        return put_decimal(out, first + 60 + colour - 8, ';');
    out = put_decimal(out, first + 8, ';');
    const struct ink_colours *ink = writer->exact_colours ? &art_palette[colour - FIRST_INK_COLOUR] : NULL;
    if (!ink || !ink->exact)
        return put_decimal(stpcpy(out, "5;"), ink ? ink->of_256 : colour, ';');
    out = put_decimal(stpcpy(out, "2;"), ink->rgb.red, ';');
    return put_decimal(put_decimal(out, ink->rgb.green, ';'), ink->rgb.blue, ';');
}

void writer_pen(struct writer *writer, struct pen pen)
{
    struct pen set = writer->set;
    char *const start = buffer_reserve(writer->out, LONGEST_SEQUENCE);
    if (!start)
        return;
    char *end = stpcpy(start, "\033[");
    if ((set.bold && !pen.bold) || (set.reverse && !pen.reverse)) {
        end = put_decimal(end, 0, ';');
        set = reset_pen;
    }
    if (pen.bold && !set.bold)
        end = put_decimal(end, 1, ';');
    if (pen.reverse && !set.reverse)
        end = put_decimal(end, 7, ';');
    if (pen.foreground != set.foreground)
        end = put_colour(writer, end, 30, pen.foreground);
    if (pen.background != set.background)
        end = put_colour(writer, end, 40, pen.background);
    writer->set = pen;
    if (end > start + 2) {
        end[-1] = 'm';
        writer->out->length += (size_t)(end - start);
    }
}

void writer_paper(struct writer *writer, struct pen pen)
{
    if (!pen.reverse && !writer->set.reverse) {
        if (pen.background == writer->set.background)
            return;
        pen.foreground = writer->set.foreground;
        pen.bold = writer->set.bold;
    }
    writer_pen(writer, pen);
}

static void put_character(struct writer *writer, uint32_t character)
{
    char *end = buffer_reserve(writer->out, UTF8_MAX + 1);
    if (end)
        writer->out->length += utf8_encode(character, end);
}

/* A full block can save a change of colour. It is used only among octants, since many fonts show its seams.
 */
void writer_blanks(struct writer *writer, struct pen pen, size_t count)
{
    enum { CHEAPER_THAN_A_COLOUR = 4 };
    const struct pen set = writer->set;
    if (writer->octants && count <= CHEAPER_THAN_A_COLOUR && pen.background == set.foreground &&
        pen.background != set.background && pen.background != COLOUR_DEFAULT && !pen.reverse &&
        !set.reverse) {
        for (size_t i = 0; i < count; i++)
            put_character(writer, U'█');
        return;
    }
    writer_paper(writer, pen);
    for (size_t i = 0; i < count; i++)
        buffer_add(writer->out, " ", 1);
}

static int32_t changes_for(const struct writer *writer, int32_t foreground, int32_t background)
{
    return (writer->set.foreground != foreground) + (writer->set.background != background);
}

/* Where a font's blocks fall short of the cell, the rim must be dark, so black stays the background. */
static bool inverse_is_cheaper(const struct writer *writer, struct pen pen)
{
    if (pen.background == COLOUR_DEFAULT || (pen.background == writer->black && !writer->octants))
        return false;
    return changes_for(writer, pen.background, pen.foreground) <
           changes_for(writer, pen.foreground, pen.background);
}

uint32_t writer_dots(struct writer *writer, struct pen pen, uint8_t pattern)
{
    uint32_t character = octant_character(pattern);
    const uint32_t inverse = octant_character(pattern ^ PATTERN_FULL);
    if (character == 0 || (inverse != 0 && inverse_is_cheaper(writer, pen))) {
        character = inverse;
        /* No colour names the terminal's own background. */
        if (pen.background == COLOUR_DEFAULT)
            pen.reverse = true;
        else
            pen = (struct pen){.foreground = pen.background, .background = pen.foreground};
    }
    writer_pen(writer, pen);
    put_character(writer, character);
    return character;
}
