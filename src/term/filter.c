#include "term/filter.h"

#include "base/numbers.h"
#include "base/text.h"
#include "term/octants.h"

#include <stdio.h>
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
    *filter = (struct filter){.wanted = plain, .plain = plain, .cursor = {.row = ROW_UNKNOWN}};
    writer_init(&filter->writer, black);
}

void filter_reset(struct filter *filter, struct buffer *out)
{
    filter->writer.out = out;
    writer_reset(&filter->writer);
    /* curses scrolls as if its screen were the whole terminal, which may be taller. And where it cannot erase
     * in colour, it paints from the first cell, and may believe that the cursor is there. */
    char start[32];
    snprintf(start, sizeof start, "\033[1;%dr\033[H", filter->rows);
    buffer_add_text(out, start);
    filter->cursor.row = filter->cursor.column = 0;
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

static void put_blanks(struct filter *filter, int32_t count)
{
    writer_blanks(&filter->writer, filter->wanted, (size_t)count);
    cursor_advance(&filter->cursor, count);
}

/* curses repeats only characters of one byte. */
static void put_repeats(struct filter *filter, char character, int32_t count)
{
    if (character == ' ') {
        put_blanks(filter, count);
        return;
    }
    for (int32_t i = 0; i < count; i++)
        buffer_add(filter->writer.out, &character, 1);
    cursor_advance(&filter->cursor, count);
}

/* A function that is given `bytes` returns how many it took. `previous` is the byte before them. */

static size_t put_sequence(struct filter *filter, const char *bytes, size_t length, char previous)
{
    const struct sequence sequence = read_sequence(bytes, length);
    const int32_t first = max_of(1, sequence.parameters[0]), second = max_of(1, sequence.parameters[1]);
    if (sequence.standard && sequence.final == 'm') {
        apply_attributes(filter, &sequence);
    } else if (sequence.standard && sequence.final == 'b') {
        put_repeats(filter, previous, first);
    } else if (sequence.standard && sequence.final == 'H') {
        cursor_move(&filter->cursor, first - 1, second - 1, filter->writer.out);
    } else {
        /* These erase, insert or scroll, and fill the gap with the background. */
        if (strchr("JKX@PLMST", sequence.final))
            writer_paper(&filter->writer, filter->wanted);
        filter->scrolled |= strchr("LMSTr", sequence.final) != NULL;
        cursor_follow_sequence(&filter->cursor, sequence.final, first);
        buffer_add(filter->writer.out, bytes, sequence.length);
    }
    return sequence.length;
}

static size_t put_control(struct filter *filter, const char *bytes, size_t length, char previous)
{
    const bool escape = bytes[0] == ESC && length > 1;
    if (escape && bytes[1] == '[')
        return put_sequence(filter, bytes, length, previous);
    /* The alternate character set is never entered, so it need not be left. */
    if ((escape && length > 2 && bytes[1] == '(' && bytes[2] == 'B') || bytes[0] == SHIFT_IN)
        return escape ? 3 : 1;
    if (escape && bytes[1] == '7')
        filter->saved = filter->cursor;
    if (escape && (bytes[1] == '7' || bytes[1] == '8') && filter->saved.row != ROW_UNKNOWN) {
        cursor_move(&filter->cursor, filter->saved.row, filter->saved.column, filter->writer.out);
        return 2;
    }
    /* A line feed, and the indexes ESC D, E and M, may scroll in a line of the background. */
    if (bytes[0] == '\n' || (escape && strchr("DEM", bytes[1])))
        writer_paper(&filter->writer, filter->wanted);
    filter->scrolled |= escape ? strchr("DEM", bytes[1]) != NULL
                               : bytes[0] == '\n' && (filter->cursor.row == ROW_UNKNOWN ||
                                                      filter->cursor.row == filter->rows - 1);
    cursor_follow_control(&filter->cursor, bytes[escape], filter->rows);
    buffer_add(filter->writer.out, bytes, escape ? 2 : 1);
    return escape ? 2 : 1;
}

/* The character that the bytes begin with, or 0 if there are none. `size` becomes its length. */
static uint32_t read_character(const char *bytes, size_t length, size_t *size)
{
    char text[UTF8_MAX + 1] = "";
    const char *end = memcpy(text, bytes, length < UTF8_MAX ? length : UTF8_MAX);
    const uint32_t character = utf8_next(&end);
    *size = (size_t)(end - text);
    return character;
}

static void put_dots(struct filter *filter, uint8_t pattern)
{
    const uint32_t sent = writer_dots(&filter->writer, filter->wanted, pattern);
    cursor_advance(&filter->cursor, 1);
    /* An octant in a picture of half blocks is a sample, to which the terminal may give any width. */
    if (sent >= FIRST_OCTANT && !filter->writer.octants)
        cursor_realign(&filter->cursor, filter->writer.out);
}

static size_t put_character(struct filter *filter, const char *bytes, size_t length)
{
    size_t size = 0, mark_size = 0;
    const uint32_t character = read_character(bytes, length, &size);
    if (is_braille(character) && read_character(bytes + size, length - size, &mark_size) != TEXT_MARK) {
        put_dots(filter, (uint8_t)(character - FIRST_BRAILLE));
        return size;
    }
    writer_pen(&filter->writer, filter->wanted);
    buffer_add(filter->writer.out, bytes, size);
    cursor_advance(&filter->cursor, max_of(0, wcwidth((wchar_t)character)));
    /* Beyond Latin-1, lines and blocks, the terminal may disagree about a character's width. */
    if (character > U'ÿ' && (character < U'─' || character > U'▟'))
        filter->cursor.row = ROW_UNKNOWN;
    return size + mark_size;
}

static size_t put_next(struct filter *filter, const char *bytes, size_t length, char previous)
{
    if ((uint8_t)bytes[0] < ' ')
        return put_control(filter, bytes, length, previous);
    if (bytes[0] != ' ')
        return put_character(filter, bytes, length);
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
    filter->cursor.in_doubt = true;
    filter->scrolled = false;
    for (size_t at = 0; at < length;)
        at += put_next(filter, bytes + at, length - at, bytes[at - (at > 0)]);
}
