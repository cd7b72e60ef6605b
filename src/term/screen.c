#include "term/screen.h"

#include "term/composer.h"
#include "term/shading.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#define NCURSES_WIDECHAR 1
#include <curses.h>

/* ncurses' older interface, which macOS ships, has 256 pairs, whatever the entry and COLOR_PAIRS say. */
static int32_t usable_pairs(void)
{
    enum { FEW_PAIRS = 256 };
    const int16_t beyond = FEW_PAIRS;
    cchar_t character;
    wchar_t text[CCHARW_MAX + 1];
    attr_t attributes = 0;
    int16_t kept = 0;
    if (init_pair(beyond, COLOR_BLACK, COLOR_BLACK) == OK &&
        setcchar(&character, L"?", A_NORMAL, beyond, NULL) == OK)
        getcchar(&character, text, &attributes, &kept, NULL);
    return min_of(COLOR_PAIRS, kept == beyond ? MAX_PAIRS : FEW_PAIRS);
}

static void start_curses(struct screen *screen, bool dialect)
{
    struct look *look = &screen->look;
    typeahead(-1);
    idcok(stdscr, FALSE);
    if (dialect || look->depth != DEPTH_MONO) {
        start_color();
        screen->pair_limit = usable_pairs();
    }
    if (look->depth == DEPTH_256 && screen->pair_limit < PAIRS_FOR_256)
        look->depth = DEPTH_16;
    filter_init(&screen->filter, shade_colour(look->depth, INK_WHITE), shade_paper(*look, INK_BLACK));
    screen->filter.pairs = dialect ? &screen->pairs : NULL;
    /* With fewer colours, cells that differ may look the same, and must not be sent again. */
    screen->filter.shorthand = screen->dialect.folded && look->depth == DEPTH_256 ? &screen->shorthand : NULL;
    composer_start(screen);
    /* Until it has come back from endwin once, ncurses flushes at every cursor move. */
    refresh();
    endwin();
}

static bool open_for(struct screen *screen, struct terminfo terminfo, struct look look, bool near)
{
    screen_close(screen);
    screen->dialect = (struct dialect){near, terminfo.wraps_late && composer_has_stand_ins(&terminfo)};
    screen->terminfo = terminfo;
    screen->look = look;
    if (!scratch_open(&screen->scratch))
        return false;
    /* The size comes from the terminal, never from these. use_env(FALSE) would fail on entries that give
     * none. */
    unsetenv("LINES");
    unsetenv("COLUMNS");
    FILE *file = screen->scratch.file;
    void *dialect = terminfo.ansi ? dialect_open(&terminfo, screen->dialect, file) : NULL;
    screen->curses = dialect ? dialect : newterm(terminfo.name, file, file);
    if (!screen->curses) {
        errno = ENOMEM;
        return false;
    }
    screen->dialect.folded &= dialect != NULL;
    start_curses(screen, dialect != NULL);
    /* Setting up is the tty's job, so those bytes are dropped; the filter learns from them what curses has
     * set. */
    struct buffer dropped = {.bytes = NULL};
    const bool updated = screen_update(screen, 0, 0, &dropped);
    buffer_free(&dropped);
    return updated;
}

bool screen_open(struct screen *screen, const struct terminfo *terminfo, struct look look)
{
    return open_for(screen, *terminfo, look, true);
}

void screen_close(struct screen *screen)
{
    if (!screen->scratch.file)
        return;
    if (screen->curses) {
        endwin();
        delscreen(screen->curses);
    }
    scratch_close(&screen->scratch);
    picture_free(&screen->shown);
    shorthand_free(&screen->shorthand);
    memset(screen, 0, sizeof *screen);
}

bool screen_resize(struct screen *screen, struct tty_size terminal, struct tty_size canvas)
{
    struct fold fold = screen->dialect.folded ? fold_for(terminal, DIALECT_NEAR) : fold_none(terminal);
    const bool near =
        max_of(fold.width + screen->dialect.folded, fold.pieces * terminal.rows) <= DIALECT_NEAR;
    if (near != screen->dialect.near && !open_for(screen, screen->terminfo, screen->look, near))
        return false;
    if (!near && screen->dialect.folded)
        fold = fold_for(terminal, DIALECT_FAR);
    screen->filter.fold = fold;
    screen->left = (terminal.columns - canvas.columns) / 2;
    screen->top = (terminal.rows - canvas.rows) / 2;
    screen->repaint = true;
    screen->filter.writer.columns = terminal.columns;
    if (resize_term(fold.pieces * terminal.rows, fold.width + screen->dialect.folded) != OK ||
        !picture_resize(&screen->shown, canvas.columns, canvas.rows) ||
        !shorthand_resize(&screen->shorthand,
                          (size_t)screen->shown.planes.columns * (size_t)screen->shown.planes.rows))
        return false;
    werase(newscr);
    return true;
}

bool screen_put(struct screen *screen, const struct canvas *canvas)
{
    screen->look.lite = canvas->look.lite;
    screen->filter.writer.octants = canvas->split > 0;
    return picture_update(&screen->shown, canvas, composer_put, screen) || screen->repaint;
}

bool screen_update(struct screen *screen, int32_t cursor_row, int32_t cursor_column, struct buffer *out)
{
    if (screen->repaint)
        clearok(curscr, TRUE);
    const struct place cursor = fold_place(screen->filter.fold, cursor_row, cursor_column);
    wmove(newscr, cursor.row, cursor.column);
    doupdate();
    shorthand_note_update(&screen->shorthand);
    if (!scratch_collect(&screen->scratch))
        return false;
    struct buffer *written = &screen->scratch.written;
    screen->filter.writer.out = out;
    if (screen->repaint && screen->terminfo.ansi)
        writer_reset(&screen->filter.writer);
    screen->repaint = false;
    if (screen->terminfo.ansi)
        filter_run(&screen->filter, written->bytes, written->length, out);
    else if (written->length > 0)
        buffer_add(out, written->bytes, written->length);
    written->length = 0;
    return true;
}
