#include "term/inquiry.h"

#include "base/numbers.h"
#include "term/pacer.h"
#include "term/pixels/protocol.h"

#include <stdio.h>
#include <string.h>

/* Beside the pacer's cells, and below the first row, where a reply would read as F3. */
enum { FIRST_ROW = 1, COLUMN = TAG_COLUMNS + 1, WIDEST = 3 };

_Static_assert(COLUMN + WIDEST < INQUIRY_COLUMNS && FIRST_ROW + PROBE_COUNT <= INQUIRY_ROWS, "they fit");

/*
 * The letter takes one cell only in UTF-8. The block cannot be the test of that: in Latin-1 its last two
 * bytes are controls, and one of them would protect the screen from being cleared.
 */
static const char *const samples[PROBE_COUNT] = {[PROBE_LETTER] = "ñ", [PROBE_BLOCK] = "▀"};

void inquiry_name(struct inquiry *inquiry, const char *name)
{
    inquiry->identified = true;
    inquiry->tmux = strncmp(name, "tmux ", strlen("tmux ")) == 0;
    inquiry->may_be_xterm |= strncmp(name, "XTerm(", strlen("XTerm(")) == 0;
    inquiry->named = true;
    inquiry->traits = traits_of_terminal(name);
}

void inquiry_attributes(struct inquiry *inquiry, uint32_t kind, uint32_t version)
{
    /* GNU screen before 4.2, which macOS ships, was mostly built without 256 colours. */
    enum { XTERM = 41, TMUX = 'T', GNU_SCREEN = 'S', FIRST_COLOURFUL_SCREEN = 40200 };
    inquiry->may_be_xterm |= kind == XTERM || kind == TMUX || kind == GNU_SCREEN;
    inquiry->identified = true;
    inquiry->tmux = kind == TMUX;
    inquiry->gnu_screen = kind == GNU_SCREEN;
    inquiry->few_colours = kind == GNU_SCREEN && version < FIRST_COLOURFUL_SCREEN;
}

bool inquiry_cursor(struct inquiry *inquiry, int32_t row, int32_t column)
{
    const int32_t probe = row - FIRST_ROW, width = column - COLUMN;
    if (probe < 0 || probe >= PROBE_COUNT || width < 1 || width > WIDEST ||
        inquiry->widths[probe] != WIDTH_ASKED)
        return false;
    inquiry->widths[probe] = width == 1 ? WIDTH_ONE_CELL : WIDTH_MORE;
    return true;
}

static bool ask(struct inquiry *inquiry, enum probe probe, struct buffer *out)
{
    if (inquiry->widths[probe] != WIDTH_UNASKED)
        return false;
    char question[48];
    /* Concealed, for a terminal that shows a frame before its end. */
    snprintf(question, sizeof question, "\033[%d;%dH\033[8m%s\033[6n", FIRST_ROW + (int)probe + 1, COLUMN + 1,
             samples[probe]);
    buffer_add_text(out, question);
    inquiry->widths[probe] = WIDTH_ASKED;
    return true;
}

bool inquiry_measure(struct inquiry *inquiry, bool utf8, struct buffer *out)
{
    const bool asked = ask(inquiry, PROBE_LETTER, out);
    return ((utf8 || inquiry->widths[PROBE_LETTER] == WIDTH_ONE_CELL) && ask(inquiry, PROBE_BLOCK, out)) ||
           asked;
}

void inquiry_ask_graphics(struct inquiry *inquiry, struct buffer *out)
{
    if (!inquiry->named || inquiry->traits & TRAIT_NO_PIXELS)
        return;
    if (inquiry->graphics == GRAPHICS_UNASKED) {
        buffer_add_text(out, GRAPHICS_QUESTION);
        inquiry->graphics = GRAPHICS_ASKED;
    } else if (inquiry->graphics != GRAPHICS_GRANTED) {
        return;
    }
    if (!inquiry->cell_asked)
        buffer_add_text(out, CELL_SIZE_QUESTION);
    inquiry->cell_asked = true;
}

void inquiry_graphics(struct inquiry *inquiry, bool granted)
{
    if (inquiry->graphics == GRAPHICS_ASKED)
        inquiry->graphics = granted ? GRAPHICS_GRANTED : GRAPHICS_REFUSED;
}

/* st does not identify itself. But it is seen to take UTF-8, which no hardware terminal does. */
bool inquiry_allows_256_colours(const struct inquiry *inquiry)
{
    return (inquiry->identified || inquiry->widths[PROBE_LETTER] == WIDTH_ONE_CELL) && !inquiry->few_colours;
}

bool inquiry_allows_blocks(const struct inquiry *inquiry, bool utf8)
{
    const enum width letter = inquiry->widths[PROBE_LETTER], block = inquiry->widths[PROBE_BLOCK];
    return letter != WIDTH_MORE && block != WIDTH_MORE && (utf8 || block == WIDTH_ONE_CELL);
}
