/*
 * A run's result, to be copied. No terminal says whether it has set the clipboard, and many do not. So the
 * text is also shown for selecting: at the left edge, on a page that is still and leaves the mouse alone.
 */
#include "profile/share.h"
#include "ui/pages/pages.h"

#include <stdlib.h>
#include <string.h>

struct share_texts {
    struct share_text usual, plain;
};

static bool share_key(struct ui *ui, const struct key_event *key)
{
    if (key->key != K_ENTER || key->stroke != STROKE_PRESS)
        return false;
    ui_cue(ui, SOUND_MENU_BACK);
    page_pop(ui);
    return true;
}

/* Returns the rows that it takes; with no canvas, only that. */
static int32_t draw_text(struct canvas *canvas, struct rect box, struct share_text share)
{
    int32_t rows = 0;
    char *rest = NULL;
    for (char *line = strtok_r(share.whole, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
        rows += paragraph_draw(canvas, (struct rect){0, box.y + rows, box.width, box.height - rows},
                               INK_WHITE, INK_BLACK, line);
    return rows;
}

static void draw_share(struct ui *ui, struct canvas *canvas)
{
    const struct share_texts *texts = page_state(ui);
    const struct share_text *share = canvas->look.ascii || MB_CUR_MAX == 1 ? &texts->plain : &texts->usual;
    struct rect box = {0, 0, canvas->columns, canvas->rows - 1};
    const int32_t spare = box.height - draw_text(NULL, box, *share);
    box.y = paragraph_draw(canvas, (struct rect){0, 0, box.width, spare}, INK_FROST, INK_BLACK,
                           "Your terminal was asked to copy this. If pasting fails, select it with the "
                           "mouse. It is also printed when you leave.");
    box.y += box.y < spare;
    draw_text(canvas, box, *share);
    footer_draw(canvas, "A friend runs the last line, or pastes it on the title screen · Esc goes back",
                "Enter or Esc goes back");
}

static const struct page share_page = {
    .state_size = sizeof(struct share_texts),
    .frees_mouse = true,
    .draw = draw_share,
    .key = share_key,
};

void page_share(struct ui *ui, const struct play *play, struct par *par)
{
    struct share_texts *texts = page_push(ui, &share_page);
    if (!texts)
        return;
    *texts = (struct share_texts){share_text(play, par, false), share_text(play, par, true)};
    ui_copy(ui, &texts->usual);
    ui_set_parting_words(ui, MB_CUR_MAX == 1 ? &texts->plain : &texts->usual);
}
