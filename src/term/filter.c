#include "term/filter.h"

#include <string.h>

enum { ESC = 27, SHIFT_IN = 15, MAX_PARAMETERS = 16, BLOCK_BYTES = 3, MOST_REPEATS = 10000 };

static const char upper_half[] = "▀", lower_half[] = "▄";
static const struct pen reset_pen = {COLOUR_DEFAULT, COLOUR_DEFAULT, false, false};

struct sequence {
    int32_t parameters[MAX_PARAMETERS];
    size_t count, length;
    bool standard; /* no private or intermediate bytes */
    char final;
};

void filter_init(struct filter *filter, int32_t white, int32_t black)
{
    const struct pen plain = {white, black, false, false};
    *filter = (struct filter){.wanted = plain, .set = reset_pen, .plain = plain};
}

void filter_reset_terminal(struct filter *filter, struct buffer *out)
{
    buffer_add_text(out, "\033[m");
    filter->set = reset_pen;
}

static char *put_number(char *out, int32_t number)
{
    if (number >= 100)
        *out++ = (char)('0' + number / 100);
    if (number >= 10)
        *out++ = (char)('0' + number / 10 % 10);
    *out++ = (char)('0' + number % 10);
    *out++ = ';';
    return out;
}

/* `first` is 30 for the foreground and 40 for the background. */
static char *put_colour(char *out, int32_t first, int32_t colour)
{
    if (colour < 16)
        return put_number(out, colour == COLOUR_DEFAULT ? first + 9
                               : colour < 8             ? first + colour
                                                        : first + 52 + colour);
    return put_number(put_number(put_number(out, first + 8), 5), colour);
}

static void set_pen(struct filter *filter, struct pen pen, struct buffer *out)
{
    char text[48] = {ESC, '['};
    char *end = text + 2;
    if ((filter->set.bold && !pen.bold) || (filter->set.reverse && !pen.reverse)) {
        end = put_number(end, 0);
        filter->set = reset_pen;
    }
    if (pen.bold && !filter->set.bold)
        end = put_number(end, 1);
    if (pen.reverse && !filter->set.reverse)
        end = put_number(end, 7);
    if (pen.foreground != filter->set.foreground)
        end = put_colour(end, 30, pen.foreground);
    if (pen.background != filter->set.background)
        end = put_colour(end, 40, pen.background);
    filter->set = pen;
    if (end > text + 2) {
        end[-1] = 'm';
        buffer_add(out, text, (size_t)(end - text));
    }
}

/* Blanks and erasures show no foreground, unless reversed. */
static void set_background(struct filter *filter, struct buffer *out)
{
    struct pen pen = filter->wanted;
    if (!pen.reverse && !filter->set.reverse) {
        pen.foreground = filter->set.foreground;
        pen.bold = filter->set.bold;
    }
    set_pen(filter, pen, out);
}

static bool may_swap_colours(const struct filter *filter)
{
    const struct pen *pen = &filter->wanted;
    return !pen->bold && !pen->reverse && pen->foreground != COLOUR_DEFAULT &&
           pen->background != COLOUR_DEFAULT;
}

/* Never as full blocks, which would save a twentieth of the output but show seams in many fonts. */
static void put_blanks(struct filter *filter, size_t count, struct buffer *out)
{
    set_background(filter, out);
    char *end = buffer_reserve(out, count);
    if (end) {
        memset(end, ' ', count);
        out->length += count;
    }
}

static int32_t changes_for(const struct filter *filter, int32_t foreground, int32_t background)
{
    return (filter->set.foreground != foreground) + (filter->set.background != background);
}

/* Black stays the background, for the reason in shading.c. */
static void put_halves(struct filter *filter, struct buffer *out)
{
    const int32_t top = filter->wanted.foreground;
    const int32_t bottom = filter->wanted.background;
    const bool swap = bottom != filter->plain.background &&
                      changes_for(filter, bottom, top) < changes_for(filter, top, bottom);
    set_pen(filter, swap ? (struct pen){bottom, top, false, false} : filter->wanted, out);
    buffer_add(out, swap ? lower_half : upper_half, BLOCK_BYTES);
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
        *(code < 40 ? &pen->foreground : &pen->background) = code % 10;
    else if (code >= 90 && code <= 107)
        *(code < 100 ? &pen->foreground : &pen->background) = 8 + code % 10;
}

static void apply_attributes(struct filter *filter, const struct sequence *sequence)
{
    struct pen *pen = &filter->wanted;
    for (size_t i = 0; i < sequence->count; i++) {
        const int32_t code = sequence->parameters[i];
        if ((code == 38 || code == 48) && i + 2 < sequence->count) {
            i += 2;
            *(code == 38 ? &pen->foreground : &pen->background) = sequence->parameters[i] % 256;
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

static size_t put_sequence(struct filter *filter, const char *bytes, size_t length, char previous,
                           struct buffer *out)
{
    const struct sequence sequence = read_sequence(bytes, length);
    if (sequence.standard && sequence.final == 'm') {
        apply_attributes(filter, &sequence);
    } else if (sequence.standard && sequence.final == 'b' && previous == ' ') {
        put_blanks(filter, (size_t)sequence.parameters[0], out);
    } else if (sequence.standard && sequence.final == 'b') {
        for (int32_t i = 0; i < sequence.parameters[0]; i++)
            buffer_add(out, &previous, 1);
    } else {
        if (strchr("JKX@PLMST", sequence.final))
            set_background(filter, out);
        buffer_add(out, bytes, sequence.length);
    }
    return sequence.length;
}

static bool starts_with(const char *bytes, size_t length, const char *start)
{
    return length >= strlen(start) && memcmp(bytes, start, strlen(start)) == 0;
}

/* Returns how many bytes it took. curses repeats only characters of one byte, the `previous` one. */
static size_t put_next(struct filter *filter, const char *bytes, size_t length, char previous,
                       struct buffer *out)
{
    size_t taken = 1;
    if (starts_with(bytes, length, "\033["))
        return put_sequence(filter, bytes, length, previous, out);
    /* The alternate character set is never entered, so it need not be left. */
    if (starts_with(bytes, length, "\033(B") || bytes[0] == SHIFT_IN)
        return bytes[0] == ESC ? 3 : 1;
    if (starts_with(bytes, length, upper_half) && may_swap_colours(filter)) {
        put_halves(filter, out);
        return BLOCK_BYTES;
    }
    if (bytes[0] == ' ') {
        while (taken < length && bytes[taken] == ' ')
            taken++;
        put_blanks(filter, taken, out);
        return taken;
    }
    if (bytes[0] == ESC)
        taken += length > 1;
    /* A line feed, and the indexes ESC D, E and M, may scroll in a line of the background. */
    if (bytes[0] == '\n' || (taken == 2 && strchr("DEM", bytes[1])))
        set_background(filter, out);
    else if ((uint8_t)bytes[0] > ' ')
        set_pen(filter, filter->wanted, out);
    buffer_add(out, bytes, taken);
    return taken;
}

void filter_run(struct filter *filter, const char *bytes, size_t length, struct buffer *out)
{
    for (size_t at = 0; at < length;)
        at += put_next(filter, bytes + at, length - at, bytes[at - (at > 0)], out);
}
