#include "term/filter.h"

#include "base/text.h"
#include "gfx/resolve.h"
#include "term/dialect.h"

#include <string.h>
#include <wchar.h>

enum { ESC = 27, SHIFT_IN = 15, MAX_PARAMETERS = 16, MOST_REPEATS = 10000 };

struct sequence {
    int32_t parameters[MAX_PARAMETERS];
    size_t count, length;
    bool standard; /* no private or intermediate bytes */
    char final;
};

void filter_init(struct filter *filter, int16_t white, int16_t black)
{
    const struct pen plain = {.foreground = white, .background = black};
    *filter = (struct filter){.wanted = plain, .plain = plain, .fold = {1, DIALECT_FAR}};
    filter->writer = (struct writer){.set = {.foreground = COLOUR_DEFAULT, .background = COLOUR_DEFAULT},
                                     .row = PLACE_UNKNOWN,
                                     .black = black};
}

static void apply_attribute(struct filter *filter, int32_t code)
{
    struct pen *pen = &filter->wanted;
    if (code == 0)
        *pen = filter->plain;
    else if (code == 39)
        pen->foreground = filter->plain.foreground;
    else if (code == 49)
        pen->background = filter->plain.background;
    else if (code == 1 || code == 22)
        pen->bold = code == 1;
    else if (code == 4 || code == 24)
        pen->dots = code == 4;
    else if (code == 7 || code == 27)
        pen->reverse = code == 7;
    else if (code >= 30 && code <= 49)
        *(code < 40 ? &pen->foreground : &pen->background) = (int16_t)(code % 10);
    else if (code >= 90 && code <= 107)
        *(code < 100 ? &pen->foreground : &pen->background) = (int16_t)(8 + code % 10);
}

static void apply_attributes(struct filter *filter, const struct sequence *sequence)
{
    struct pen *pen = &filter->wanted;
    for (size_t i = 0; i < sequence->count; i++) {
        const int32_t code = sequence->parameters[i];
        if ((code == 38 || code == 48) && i + 2 < sequence->count) {
            i += 2;
            *(code == 38 ? &pen->foreground : &pen->background) = (int16_t)(sequence->parameters[i] % 256);
        } else {
            apply_attribute(filter, code);
        }
    }
}

static struct sequence read_sequence(const char *bytes, size_t length)
{
    struct sequence sequence = {.count = 1, .length = 2, .standard = true};
    while (sequence.length < length && sequence.final == '\0') {
        const char byte = bytes[sequence.length++];
        int32_t *parameter = &sequence.parameters[sequence.count - 1];
        if (byte >= '0' && byte <= '9')
            *parameter = *parameter > MOST_REPEATS ? *parameter : *parameter * 10 + (byte - '0');
        else if (byte == ';' || byte == ':')
            sequence.count += sequence.count < MAX_PARAMETERS;
        else if (byte >= '@')
            sequence.final = byte;
        else
            sequence.standard = false;
    }
    return sequence;
}

static void put_move(struct filter *filter, int32_t row, int32_t column)
{
    const int32_t start = row % filter->fold.pieces * filter->fold.width;
    filter->row = row / filter->fold.pieces;
    filter->column = start + column;
    filter->piece_end = min_of(start + filter->fold.width, filter->writer.columns);
    if (filter->column < filter->piece_end)
        writer_move(&filter->writer, filter->row, filter->column);
}

/* Only blanks are ever written to a spare column. */
static void put_blanks(struct filter *filter, int32_t count)
{
    const int32_t shown = filter->pairs ? min_of(count, filter->piece_end - filter->column) : count;
    if (shown > 0)
        writer_blanks(&filter->writer, filter->wanted, (size_t)shown);
    filter->column += count;
}

static size_t put_sequence(struct filter *filter, const char *bytes, size_t length, char previous)
{
    struct writer *writer = &filter->writer;
    const struct sequence sequence = read_sequence(bytes, length);
    if (sequence.standard && sequence.final == 'm') {
        apply_attributes(filter, &sequence);
    } else if (sequence.standard && sequence.final == 'b' && previous == ' ') {
        writer_blanks(writer, filter->wanted, (size_t)sequence.parameters[0]);
    } else if (sequence.standard && sequence.final == 'b') {
        for (int32_t i = 0; i < sequence.parameters[0]; i++)
            buffer_add(writer->out, &previous, 1);
    } else {
        if (strchr("JKX@PLMST", sequence.final))
            writer_paper(writer, filter->wanted);
        if (sequence.final != 'K' && sequence.final != 'X')
            writer->row = PLACE_UNKNOWN;
        buffer_add(writer->out, bytes, sequence.length);
        /* Clearing the screen, which leaves the cursor in its first cell. */
        if (filter->pairs && sequence.final == 'J')
            put_move(filter, 0, 0);
    }
    return sequence.length;
}

static void put_stand_in(struct filter *filter, uint32_t character)
{
    const uint32_t code = character - STAND_IN_PEN;
    filter->column++;
    if (filter->pairs && character == STAND_IN_COVERED) {
        writer_move(&filter->writer, filter->row, min_of(filter->column, filter->writer.columns - 1));
        return;
    }
    if (filter->pairs && code < 2 * STAND_IN_PENS) {
        const struct pen pen = filter->pairs->pens[code / 2];
        if (pen.dots)
            writer_dots(&filter->writer, pen, code % 2 ? PATTERN_LOWER_HALF : PATTERN_UPPER_HALF);
        else
            writer_blanks(&filter->writer, pen, 1);
        return;
    }
    writer_dots(&filter->writer, filter->wanted,
                character == U'▀'   ? PATTERN_UPPER_HALF
                : character == U'▄' ? PATTERN_LOWER_HALF
                                    : (uint8_t)(character - STAND_IN_PATTERN));
}

static void put_shorthand(struct filter *filter, char letter)
{
    const struct shade *shade = shorthand_read(filter->shorthand, letter);
    filter->column++;
    if (shade->pen.dots)
        writer_dots(&filter->writer, shade->pen, shade->pattern);
    else if (shade->glyph == ' ')
        writer_blanks(&filter->writer, shade->pen, 1);
    else
        writer_glyph(&filter->writer, shade->pen, shade->glyph);
}

/* Each of these returns how many bytes it took. curses repeats only characters of one byte, the `previous`
 * one. */

static size_t put_control(struct filter *filter, const char *bytes, size_t length, char previous)
{
    const bool escape = bytes[0] == ESC && length > 1;
    if (escape && bytes[1] == '[')
        return put_sequence(filter, bytes, length, previous);
    /* The alternate character set is never entered, so it need not be left. */
    if ((escape && length > 2 && bytes[1] == '(' && bytes[2] == 'B') || bytes[0] == SHIFT_IN)
        return escape ? 3 : 1;
    /* A line feed, and the indexes ESC D, E and M, may scroll in a line of the background. */
    if (bytes[0] == '\n' || (escape && strchr("DEM", bytes[1])))
        writer_paper(&filter->writer, filter->wanted);
    filter->writer.row = PLACE_UNKNOWN;
    buffer_add(filter->writer.out, bytes, escape ? 2 : 1);
    return escape ? 2 : 1;
}

static size_t put_character(struct filter *filter, const char *bytes, size_t length)
{
    const uint8_t *code = (const uint8_t *)bytes;
    size_t size = 1;
    while (size < length && code[0] >= 0x80 && (code[size] & 0xc0) == 0x80)
        size++;
    const uint32_t character =
        size == 3 ? (code[0] & 15U) << 12 | (code[1] & 63U) << 6 | (code[2] & 63U) : code[0];
    struct writer *writer = &filter->writer;
    if (filter->wanted.dots) {
        put_stand_in(filter, character);
        return size;
    }
    writer_pen(writer, filter->wanted);
    buffer_add(writer->out, bytes, size);
    /* Beyond Latin-1, lines and blocks, a character may be of any width. */
    if (code[0] <= 0xc3 || (character >= U'─' && character <= U'▟')) {
        writer_advance(writer, 1);
        filter->column++;
    } else {
        char text[UTF8_MAX + 1] = "";
        const char *start = memcpy(text, bytes, size < UTF8_MAX ? size : UTF8_MAX);
        writer->row = PLACE_UNKNOWN;
        filter->column += max_of(0, wcwidth((wchar_t)utf8_next(&start)));
    }
    return size;
}

static size_t put_next(struct filter *filter, const char *bytes, size_t length, char previous)
{
    const size_t number = DIALECT_NUMBER_BYTES;
    if (filter->shorthand && filter->wanted.dots && bytes[0] >= SHORTHAND_FIRST && bytes[0] <= '~') {
        put_shorthand(filter, bytes[0]);
        return 1;
    }
    if (bytes[0] == DIALECT_PAIR && filter->pairs && length > number) {
        filter->wanted = filter->pairs->pens[dialect_number(bytes + 1) % MAX_PAIRS];
        return 1 + number;
    }
    if (bytes[0] == DIALECT_MOVE && filter->pairs && length > 2 * number) {
        put_move(filter, dialect_number(bytes + 1), dialect_number(bytes + 1 + number));
        return 1 + 2 * number;
    }
    if (bytes[0] == DIALECT_NEAR_MOVE && filter->pairs && length > 3) {
        put_move(filter, (uint8_t)bytes[1] - 1, (uint8_t)bytes[3] - 1);
        return 4;
    }
    if (bytes[0] != ' ')
        return (uint8_t)bytes[0] < ' ' ? put_control(filter, bytes, length, previous)
                                       : put_character(filter, bytes, length);
    size_t count = 1;
    while (count < length && bytes[count] == ' ')
        count++;
    put_blanks(filter, (int32_t)count);
    return count;
}

void filter_run(struct filter *filter, const char *bytes, size_t length, struct buffer *out)
{
    filter->writer.out = out;
    /* Something else may have written to the terminal since the last frame. */
    filter->writer.row = PLACE_UNKNOWN;
    for (size_t at = 0; at < length;)
        at += put_next(filter, bytes + at, length - at, bytes[at - (at > 0)]);
}
