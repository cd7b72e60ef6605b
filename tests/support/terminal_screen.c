/* The screen as cells and as text. */
#include "support/terminal_parts.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

/* libvterm's mark for the right half of a wide character. */
#define WIDE_TAIL UINT32_MAX

static int32_t colour_number(const VTermColor *colour)
{
    if (colour->type & VTERM_COLOR_DEFAULT_MASK)
        return DEFAULT_COLOUR;
    return VTERM_COLOR_IS_INDEXED(colour) ? colour->indexed.idx : DIRECT_COLOUR;
}

struct terminal_area terminal_whole(const struct terminal *terminal)
{
    return (struct terminal_area){0, 0, terminal->columns - 1, terminal->rows - 1};
}

struct terminal_cell terminal_cell(const struct terminal *terminal, int32_t column, int32_t row)
{
    VTermScreenCell cell;
    if (!vterm_screen_get_cell(terminal->screen, (VTermPos){row, column}, &cell))
        return (struct terminal_cell){' ', DEFAULT_COLOUR, DEFAULT_COLOUR, false, false};
    return (struct terminal_cell){
        .character = cell.chars[0] == 0 ? ' ' : cell.chars[0],
        .foreground = colour_number(cell.attrs.reverse ? &cell.bg : &cell.fg),
        .background = colour_number(cell.attrs.reverse ? &cell.fg : &cell.bg),
        .bold = cell.attrs.bold,
        .reverse = cell.attrs.reverse,
    };
}

int32_t terminal_pixel(const struct terminal *terminal, int32_t x, int32_t y)
{
    const struct terminal_cell cell = terminal_cell(terminal, x, y / 2);
    const bool inked = cell.character == U'█' || cell.character == (y % 2 ? U'▄' : U'▀');
    return inked ? cell.foreground : cell.background;
}

void terminal_forget_text(struct terminal *terminal)
{
    free(terminal->text);
    terminal->text = NULL;
}

const char *terminal_text(struct terminal *terminal)
{
    if (terminal->text)
        return terminal->text;
    char *end = terminal->text =
        malloc((size_t)terminal->rows * ((size_t)terminal->columns * UTF8_MAX + 1) + 1);
    for (int32_t row = 0; row < terminal->rows; row++) {
        for (int32_t column = 0; column < terminal->columns; column++) {
            const uint32_t character = terminal_cell(terminal, column, row).character;
            if (character != WIDE_TAIL)
                end += utf8_encode(character, end);
        }
        *end++ = '\n';
    }
    *end = '\0';
    return terminal->text;
}

bool terminal_shows(struct terminal *terminal, const char *text)
{
    return strstr(terminal_text(terminal), text) != NULL;
}

struct sighting terminal_find_text(struct terminal *terminal, const char *text)
{
    const char *at = terminal_text(terminal), *found = strstr(at, text);
    if (!found)
        return (struct sighting){0};
    int32_t left = 0, row = 0, width = 0;
    while (at < found) {
        const bool line_ends = utf8_next(&at) == '\n';
        row += line_ends;
        left = line_ends ? 0 : left + 1;
        left += terminal_cell(terminal, left, row).character == WIDE_TAIL;
    }
    while (utf8_next(&text) != 0)
        width++;
    return (struct sighting){1, {left, row, left + width - 1, row}, left + width / 2, row};
}

static bool is_in_number(const struct terminal *terminal, int32_t column, int32_t row)
{
    const uint32_t character = terminal_cell(terminal, column, row).character;
    return character == '-' || (character >= '0' && character <= '9');
}

/* The first number that touches those columns. */
static int32_t number_within(const struct terminal *terminal, int32_t left, int32_t right, int32_t row)
{
    while (left <= right && !is_in_number(terminal, left, row))
        left++;
    if (left > right)
        return NO_NUMBER;
    while (is_in_number(terminal, left - 1, row))
        left--;
    char digits[16] = "";
    for (size_t i = 0; i + 1 < sizeof digits && is_in_number(terminal, left, row); i++)
        digits[i] = (char)terminal_cell(terminal, left++, row).character;
    int32_t number = NO_NUMBER;
    text_to_integer(digits, -INT32_MAX, INT32_MAX, &number);
    return number;
}

int32_t terminal_number(struct terminal *terminal, const char *label)
{
    const struct sighting seen = terminal_find_text(terminal, label);
    if (seen.count == 0)
        return NO_NUMBER;
    int32_t after = seen.area.right + 1;
    while (after < seen.area.right + 10 && terminal_cell(terminal, after, seen.row).character == ' ')
        after++;
    const int32_t beside = number_within(terminal, after, after, seen.row);
    return beside != NO_NUMBER ? beside : number_within(terminal, seen.area.left, after, seen.row + 1);
}

int32_t terminal_score(struct terminal *terminal)
{
    return terminal_number(terminal, "SCORE");
}
