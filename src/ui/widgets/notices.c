#include "ui/widgets/notices.h"

#include "ui/widgets/widgets.h"

enum { AT_ONCE = 2, SHOWN_FOR = 6000000, MOST_LINES = 4 };

static void take_incoming(struct notices *notices)
{
    for (size_t i = 0; i < notices->incoming.count; i++) {
        const char *text = notices->incoming.list[i].text;
        const bool diverts = notices->divert && notices->incoming.name_files[i];
        if (diverts && problems_add_once(&notices->diverted, text))
            notices->divert(text);
        problems_add_once(&notices->known,
                          diverts ? "Some things cannot be loaded or saved now. The host has been told."
                                  : text);
    }
    notices->incoming.count = notices->incoming.left_out = 0;
}

bool notices_update(struct notices *notices, int64_t now)
{
    const size_t first = notices->first;
    const size_t end = notices->end;
    take_incoming(notices);
    if (now >= notices->until)
        notices->first = notices->end;
    while (notices->end < notices->known.count && notices->end - notices->first < AT_ONCE) {
        notices->end++;
        notices->until = now + SHOWN_FOR;
    }
    return first != notices->first || end != notices->end;
}

int64_t notices_deadline(const struct notices *notices)
{
    if (notices->incoming.count > 0)
        return 0;
    return notices->first < notices->end ? notices->until : INT64_MAX;
}

void notices_draw(const struct notices *notices, struct canvas *canvas, struct rect cells)
{
    const enum ink paper = look_is_rich(canvas->look) ? INK_MAROON : INK_BLACK;
    for (size_t i = notices->first; i < notices->end; i++) {
        const char *text = notices->known.list[i].text;
        struct rect lines = {cells.x + 2, cells.y, cells.width - 3, MOST_LINES};
        lines.height = paragraph_draw(NULL, lines, INK_WHITE, paper, text);
        canvas_erase(canvas, (struct rect){cells.x, cells.y, cells.width, lines.height}, paper);
        canvas_glyph(canvas, cells.x, cells.y, '!', INK_YELLOW, paper);
        cells.y += paragraph_draw(canvas, lines, INK_WHITE, paper, text);
    }
}

void notices_draw_in_turns(const struct notices *notices, struct canvas *canvas, struct rect cells,
                           int64_t now)
{
    const enum ink paper = look_is_rich(canvas->look) ? INK_MAROON : INK_BLACK;
    struct rect lines = {cells.x, cells.y, cells.width, INT16_MAX};
    int32_t rows = 0;
    for (size_t i = notices->first; i < notices->end; i++)
        rows += paragraph_draw(NULL, lines, INK_WHITE, paper, notices->known.list[i].text);
    if (rows == 0)
        return;
    const int32_t turns = (rows + cells.height - 1) / cells.height;
    const int32_t shown_for = (int32_t)(SHOWN_FOR - (notices->until - now));
    lines.y -= clamp(scale(turns, shown_for, SHOWN_FOR), 0, turns - 1) * cells.height;
    cells.height = min_of(cells.height, rows);
    canvas_erase(canvas, cells, paper);
    canvas_clip(canvas, cells_to_pixels(cells));
    for (size_t i = notices->first; i < notices->end; i++)
        lines.y += paragraph_draw(canvas, lines, INK_WHITE, paper, notices->known.list[i].text);
    canvas_unclip(canvas);
}

void notices_print(struct notices *notices, FILE *out)
{
    take_incoming(notices);
    for (size_t i = 0; i < notices->known.count; i++)
        fprintf(out, "megamania: %s\n", notices->known.list[i].text);
}
