#include "term/cursor.h"

#include "base/numbers.h"
#include "term/decimal.h"

#include <string.h>

enum { MOVE_SIZE = 32, MOST_SINGLE_STEPS = 3 };

void cursor_advance(struct cursor *cursor, int32_t cells)
{
    cursor->column += cells;
    /* Terminals differ in where the last column leaves the cursor. */
    if (cursor->column >= cursor->columns) {
        cursor->row = ROW_UNKNOWN;
        cursor->column = 0;
    }
}

void cursor_follow_sequence(struct cursor *cursor, char final, int32_t count)
{
    if (final == 'C')
        cursor->column += count;
    else if (final == 'D')
        cursor->column -= count;
    else if (final == 'G' || final == '`')
        cursor->column = count - 1;
    else if (final == 'd' && cursor->row != ROW_UNKNOWN)
        cursor->row = count - 1;
    else if ((final == 'A' || final == 'B') && cursor->row != ROW_UNKNOWN)
        cursor->row += final == 'A' ? -count : count;
    /* Erasing and scrolling move nothing. Adding or deleting a line may go to its first column. */
    else if (!strchr("KXST", final) && !((final == 'L' || final == 'M') && cursor->column == 0))
        cursor->row = ROW_UNKNOWN;
}

void cursor_follow_control(struct cursor *cursor, char control, int32_t rows)
{
    if (control == '\r')
        cursor->column = 0;
    else if (control == '\b')
        cursor->column--;
    else if ((control == '\n' || control == 'M') && cursor->row != ROW_UNKNOWN)
        cursor->row = clamp(cursor->row + (control == 'M' ? -1 : 1), 0, rows - 1);
    else
        cursor->row = ROW_UNKNOWN;
}

/* `single` is a character that takes one step, or 0. Returns the end of what it wrote. */
static char *put_steps(char *out, int32_t count, char single, char final)
{
    if (count == 0 || (single != 0 && count <= MOST_SINGLE_STEPS))
        return (char *)memset(out, single, (size_t)count) + count;
    out = stpcpy(out, "\033[");
    if (count > 1)
        return put_decimal(out, count, final);
    *out = final;
    return out + 1;
}

static char *put_absolute(char *out, int32_t row, int32_t column)
{
    if (column == 0)
        return put_steps(out, row + 1, 0, 'H');
    return put_decimal(put_decimal(stpcpy(out, "\033["), row + 1, ';'), column + 1, 'H');
}

static char *put_relative(char *out, const struct cursor *cursor, int32_t row, int32_t column)
{
    const int32_t down = row - cursor->row, right = column - cursor->column;
    out = down >= 0 ? put_steps(out, down, '\n', 'B') : put_steps(out, -down, 0, 'A');
    if (column == 0 && right < 0)
        return put_steps(out, 1, '\r', 0);
    return right >= 0 ? put_steps(out, right, 0, 'C') : put_steps(out, -right, '\b', 'D');
}

void cursor_move(struct cursor *cursor, int32_t row, int32_t column, struct buffer *out)
{
    char absolute[MOVE_SIZE], relative[MOVE_SIZE];
    const size_t absolute_length = (size_t)(put_absolute(absolute, row, column) - absolute);
    const size_t relative_length = cursor->row == ROW_UNKNOWN || cursor->in_doubt
                                       ? SIZE_MAX
                                       : (size_t)(put_relative(relative, cursor, row, column) - relative);
    if (relative_length <= absolute_length)
        buffer_add(out, relative, relative_length);
    else
        buffer_add(out, absolute, absolute_length);
    cursor->row = row;
    cursor->column = column;
    cursor->in_doubt = false;
}

void cursor_realign(const struct cursor *cursor, struct buffer *out)
{
    char move[MOVE_SIZE] = "\r";
    if (cursor->column > 0)
        buffer_add(out, move, (size_t)(put_steps(move + 1, cursor->column, 0, 'C') - move));
}
