#include "term/writer.h"

#include "base/text.h"
#include "gfx/resolve.h"
#include "term/octants.h"

enum { LONGEST_SEQUENCE = 48, ASTRAL = 0x10000 };

static const struct pen reset_pen = {.foreground = COLOUR_DEFAULT, .background = COLOUR_DEFAULT};

void writer_reset(struct writer *writer)
{
    buffer_add_text(writer->out, "\033[m");
    writer->set = reset_pen;
    writer->row = PLACE_UNKNOWN;
}

static char *put_introducer(char *out)
{
    *out++ = '\033';
    *out++ = '[';
    return out;
}

/* Under 10,000. */
static char *put_number(char *out, int32_t number, char after)
{
    if (number >= 1000)
        *out++ = (char)('0' + number / 1000);
    if (number >= 100)
        *out++ = (char)('0' + number / 100 % 10);
    if (number >= 10)
        *out++ = (char)('0' + number / 10 % 10);
    *out++ = (char)('0' + number % 10);
    *out++ = after;
    return out;
}

/* `first` is 30 for the foreground and 40 for the background. */
static char *put_colour(char *out, int32_t first, int32_t colour)
{
    if (colour < 16)
        return put_number(out,
                          colour == COLOUR_DEFAULT ? first + 9
                          : colour < 8             ? first + colour
                                                   : first + 52 + colour,
                          ';');
    return put_number(put_number(put_number(out, first + 8, ';'), 5, ';'), colour, ';');
}

void writer_pen(struct writer *writer, struct pen pen)
{
    struct pen set = writer->set;
    char *const start = buffer_reserve(writer->out, LONGEST_SEQUENCE);
    if (!start)
        return;
    char *end = put_introducer(start);
    if ((set.bold && !pen.bold) || (set.reverse && !pen.reverse)) {
        end = put_number(end, 0, ';');
        set = reset_pen;
    }
    if (pen.bold && !set.bold)
        end = put_number(end, 1, ';');
    if (pen.reverse && !set.reverse)
        end = put_number(end, 7, ';');
    if (pen.foreground != set.foreground)
        end = put_colour(end, 30, pen.foreground);
    if (pen.background != set.background)
        end = put_colour(end, 40, pen.background);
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

/* `single` is a character that takes one step, or 0. */
static char *put_steps(char *out, int32_t count, char single, char final)
{
    if (count == 0 || (single != 0 && count <= 3)) {
        for (; count > 0; count--)
            *out++ = single;
        return out;
    }
    out = put_introducer(out);
    if (count > 1)
        return put_number(out, count, final);
    *out++ = final;
    return out;
}

static char *put_place(char *out, int32_t row, int32_t column)
{
    if (column == 0)
        return put_steps(out, row + 1, 0, 'H');
    return put_number(put_number(put_introducer(out), row + 1, ';'), column + 1, 'H');
}

static char *put_way(char *out, const struct writer *writer, int32_t row, int32_t column)
{
    const int32_t down = row - writer->row, right = column - writer->column;
    out = down >= 0 ? put_steps(out, down, '\n', 'B') : put_steps(out, -down, 0, 'A');
    if (column == 0 && right < 0)
        return put_steps(out, 1, '\r', 0);
    return right >= 0 ? put_steps(out, right, 0, 'C') : put_steps(out, -right, '\b', 'D');
}

void writer_move(struct writer *writer, int32_t row, int32_t column)
{
    char *const start = buffer_reserve(writer->out, LONGEST_SEQUENCE);
    if (!start)
        return;
    char place[LONGEST_SEQUENCE / 2];
    size_t length =
        writer->row == PLACE_UNKNOWN ? SIZE_MAX : (size_t)(put_way(start, writer, row, column) - start);
    if (length > (size_t)(put_place(place, row, column) - place))
        length = (size_t)(put_place(start, row, column) - start);
    writer->out->length += length;
    writer->row = row;
    writer->column = column;
}

static void put_character(struct writer *writer, uint32_t character)
{
    char *end = buffer_reserve(writer->out, UTF8_MAX + 1);
    if (end)
        writer->out->length += utf8_encode(character, end);
    writer_advance(writer, 1);
}

void writer_glyph(struct writer *writer, struct pen pen, uint32_t glyph)
{
    writer_pen(writer, pen);
    put_character(writer, glyph);
}

/* With half blocks never as full blocks, which would save a twentieth of the output but show seams in many
 * fonts. */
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
    char *end = buffer_reserve(writer->out, count);
    for (size_t i = 0; end && i < count; i++)
        end[i] = ' ';
    writer->out->length += end ? count : 0;
    writer_advance(writer, (int32_t)count);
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

void writer_dots(struct writer *writer, struct pen pen, uint8_t pattern)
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
    writer_glyph(writer, pen, character);
    /* This is a sample of octants, to which the terminal may give any width. */
    if (character >= ASTRAL && !writer->octants && writer->row != PLACE_UNKNOWN) {
        const int32_t row = writer->row;
        writer->row = PLACE_UNKNOWN;
        writer_move(writer, row, writer->column);
    }
}
